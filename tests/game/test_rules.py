"""House rules, variations and rule files, as people type and save them."""

import random

import pytest

from teenpatti import VARIATIONS, Rules, RulesError, Variation
from teenpatti.game.format.rule_file import LARGEST_FILE, RuleFile
from tests.game.random_games import random_rules, random_variation

FILE = '# Zoë’s rules\npreset = "classic"\nboot = 2\npot_limit = "none"\nvariation = "999"\n'
MEANT = RuleFile(Rules.preset("classic", boot=2), VARIATIONS["999"])


def test_rules_as_people_type_them():
    typed = {"Preset": "CLASSIC", "Ante": "2", "pot limit": 30.0, "Short-Stack": "All In", "betLimit": "None"}
    assert Rules.from_dict(typed) == Rules.preset("classic", boot=2, pot_limit=30, short_stack="all_in")


def test_replace_changes_rules_together_and_never_ignores_a_preset():
    assert Rules().replace(boot=30, pot_limit=200) == Rules(boot=30, pot_limit=200)
    assert Rules().replace(preset="classic", boot=2) == Rules.preset("classic", boot=2)


@pytest.mark.parametrize(
    ("typed", "code", "cause"),
    [
        ({"pot_limt": 30}, "unknown_rule", "Did you mean 'pot_limit'?"),
        ({"boot": 1, "ante": 2}, "unknown_rule", "boot is set twice"),
        ({"preset": "clasic"}, "bad_rule", "Did you mean 'classic'?"),
        ({"boot": 0}, "bad_rule", "from 1 to"),
        ({"boot": True}, "bad_rule", "not True"),
        ({"boot": 1.5}, "bad_rule", "not 1.5"),
        ({"boot": None}, "bad_rule", "not None"),
        ({"pot_limit": "1,000"}, "bad_rule", "not '1,000'"),
        ({"a23": "top"}, "bad_rule", "highest, second, lowest"),
        ({"boot": 25}, "bad_rule", "already reaches the pot limit"),
        ({"boot": 3, "stake_limit": 2}, "bad_rule", "under the boot"),
    ],
)
def test_bad_rules_name_their_cause(typed, code, cause):
    with pytest.raises(RulesError) as caught:
        Rules.from_dict(typed)
    assert caught.value.code == code and cause in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("LowBall", "muflis"),
        ("Best of Four", "four-cards"),
        ("AK-47", "ak47"),
        ("pack_jokers", "pack-jokers"),
    ],
)
def test_variations_as_people_type_them(typed, name):
    assert Variation.of(typed) is VARIATIONS[name]


def test_a_changed_built_in_variation_does_not_pass_for_the_original():
    changed = VARIATIONS["muflis"].replace(wild_ranks="a, k, 4, 7")
    assert changed == Variation("custom", wild_ranks="AK47", order="lowest") and not changed.built_in


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cards": 2}, "3 to 5 cards"),
        ({"cards": 6}, "from 1 to 5"),
        ({"face_up": 3}, "face down"),
        ({"wild_board": "rank"}, "at least one board card"),
        ({"board": 1}, "does nothing"),
        ({"board": 1, "wild_board": "rank", "packs_replace_board": True}, "same number of cards"),
        ({"wild_ranks": "AKQJT98765432"}, "all hands would be equal"),
        ({"wild_ranks": "1"}, "lists ranks"),
        ({"name": "\x1b[2J"}, "a name"),
        ({"wild_rank": "A"}, "Did you mean 'wild_ranks'"),
    ],
)
def test_a_variation_that_makes_no_sense(fields, cause):
    with pytest.raises(RulesError, match=cause) as caught:
        Variation.of({"name": "Ours"} | fields)
    assert caught.value.code == "bad_variation"


def test_a_saved_file_loads_as_it_was():
    rng = random.Random(1)
    awkward = Variation('दादी’s "best" \\ game # 🃏', cards=4)
    for variation in (None, awkward, *(random_variation(rng) for _ in range(60))):
        saved = RuleFile(random_rules(rng), variation)
        assert RuleFile.parse(saved.to_toml().encode()) == saved


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_as_editors_save_them(encoding, ending):
    assert RuleFile.parse(FILE.replace("\n", ending).encode(encoding)) == MEANT


@pytest.mark.parametrize(
    "text",
    [
        FILE.replace(" ", "\xa0"),
        f"[rules]\n{FILE}",
        'Rules = "Classic"\nANTE = "2"\nVariation = 999',
        'variation = "999"\n[house-rules]\npreset = "classic"\nboot = 2.0',
    ],
)
def test_other_ways_to_write_the_same_file(text):
    assert RuleFile.parse(text) == MEANT


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "sets no rules"),
        (b"boot = 2\na23 = highest", "Line 2, 'a23 = highest'"),
        ("a23 = “highest”".encode(), "straight quotes"),
        (b"boot = 2\nboot = 3\n", "Line 2"),
        (b"boot = 2\n[rules]\nante = 3", "boot is set twice"),
        (b"bot = 2", "Did you mean 'boot'"),
        (b'[variation]\nname = "Ours"\npot_limit = 30', "Move it above"),
        (b"variation = true", "no variation"),
        ("boot = 2\n# Zoë".encode("cp1252"), "Line 2 isn’t UTF-8"),
        pytest.param(b"#" * (LARGEST_FILE + 1), "at most 64 KB", id="large"),
        pytest.param(b"a." * 20_000 + b"a = 1", "Line 1 is over 500", id="dotted"),
        pytest.param(b"boot = " + b"[\n" * 20_000, "lists inside lists", id="nested"),
    ],
)
def test_a_bad_file_names_the_cause(saved, cause):
    with pytest.raises(RulesError) as caught:
        RuleFile.parse(saved)
    assert cause in str(caught.value)
