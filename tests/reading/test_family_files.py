"""A rule file with the evening's settings and several variations."""

import random

import pytest

from teenpatti import VARIATIONS, RuleFile, Rules, RulesError, Variation
from teenpatti.base.phrase import Phrase
from teenpatti.table.settings import Settings, changed_settings
from tests.game.random_games import random_rules, random_variation

NANI = Variation("Nani’s", wild_ranks="72")
MEANT = RuleFile(Rules(boot=2), None, (VARIATIONS["muflis"], NANI), {"rounds": 12, "anticlockwise": True})
BLOCKS = '[[variations]]\nname = "Lowball"\n[[variations]]\nname = "Nani’s"\nwild_ranks = "7, 2"\n'
LIST = 'variations = ["muflis", {name = "Nani’s", wild_ranks = "72"}]\n'


@pytest.mark.parametrize(
    "text",
    [
        f"boot = 2\nrounds = 12\nanticlockwise = true\n{BLOCKS}",
        f'[rules]\nboot = 2\n[Evening]\nRounds = "१२"\nanti-clockwise = "yes"\n{LIST}',
        f"boot = 2\n{BLOCKS}[settings]\nrounds = 12\nanticlockwise = true\n",
    ],
)
def test_ways_to_write_the_same_file(text):
    assert RuleFile.parse(text) == MEANT
    assert hash(RuleFile.parse(text)) == hash(MEANT)


def test_a_hundred_variations_are_saved_and_loaded_in_their_order():
    rng = random.Random(1)
    own = [random_variation(rng).replace(name=f"दादी का खेल {number}") for number in range(69)]
    mixed = [*VARIATIONS.values(), *own, Variation("muflis"), Variation("Plain")]
    rng.shuffle(mixed)
    for games in (mixed[:100], VARIATIONS.values()):
        saved = RuleFile(random_rules(rng), None, tuple(games), {"turn_seconds": None, "coach": True})
        assert RuleFile.parse(saved.to_toml().encode()) == saved


def test_a_file_sets_at_a_table_only_what_it_names():
    before = Settings(variations=(NANI,), variation_choice="random", starting_points=500)

    def loaded(text):
        after = changed_settings(before, RuleFile.parse(text).to_settings(), real_cards=False)
        return [game.name for game in after.variations], after.variation_choice, after.starting_points

    assert loaded("boot = 2") == (["Nani’s"], "random", 500)
    assert loaded('variation = "ak47"') == (["ak47"], "fixed", 500)
    assert loaded(LIST) == (["muflis", "Nani’s"], "dealer", 500)
    assert loaded(f'{LIST}variation_choice = "random"\nstarting_points = 9') == (
        ["muflis", "Nani’s"],
        "random",
        9,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rounds = 0", "rounds is a whole number from 1"),
        ("rounds = 5\n[evening]\nrounds = 6", "rounds is set twice"),
        ("boot = 5\nstarting_points = 4", "can’t pay a boot of 5"),
        ("evening = 3", "on a line of its own"),
        (f'variation = "ak47"\n{LIST}', "not both"),
        ("variations = []", "1 to 100"),
        ("variations = [\n" + '"ak47",\n' * 101 + "]", "1 to 100"),
        ('variations = "ak47"', "List variations as in"),
        ('[variations]\nname = "Ours"', "[[variations]] above each"),
        ('variations = ["ak47", "muflys"]', "Variation 2: There is no variation 'muflys'. Did you mean"),
        (f"{BLOCKS}rounds = 3", "Move it above [[variations]]"),
    ],
)
def test_a_bad_file_names_the_cause(text, cause):
    with pytest.raises(RulesError) as caught:
        RuleFile.parse(text)
    assert cause in str(caught.value)


@pytest.mark.parametrize("line", ["a23 = highest", "boot = 3", 'a23 = "highest', "[rules", "boot 2"])
def test_an_unreadable_line_is_explained_with_no_english_outside_the_phrase(line):
    with pytest.raises(RulesError) as caught:
        RuleFile.parse(f"boot = 2\n{line}\n")
    assert caught.value.phrase == Phrase(caught.value.phrase.text, {"line": 2, "text": repr(line)})
