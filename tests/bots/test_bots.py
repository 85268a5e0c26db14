import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from teenpatti import VARIATIONS, Round, Rules, TeenPattiError
from teenpatti.bots import BOTS, LEVELS, RIVALS, load_bot, make_bot
from teenpatti.game.round.dealing import MOST_POINTS
from tests.game.random_games import may_know, random_deal, random_states, redealt, with_swaps_named


def play_out(round, bot, rng):
    while not round.over:
        round = round.play(bot.choose(round.view(round.to_act), rng))
    return round


@pytest.fixture(scope="module")
def turns():
    """Decisions under random rules and variations, some after looks and leaves out of turn."""
    rng = random.Random(2)
    return [state for _ in range(90) for state in random_states(rng) if not state.over]


@pytest.mark.parametrize("name", BOTS)
def test_every_move_that_a_bot_might_make_is_legal(name, turns):
    bot = make_bot(name)
    for round in turns:
        mix = bot.probabilities(round.view(round.to_act))
        assert set(mix) <= with_swaps_named(round.view(round.to_act))
        assert min(mix.values()) > 0
        assert sum(mix.values()) == pytest.approx(1)


@pytest.mark.parametrize("name", ["threshold", "equity", "beginner", "steady", "expert"])
def test_cards_that_a_bot_cannot_see_change_nothing(name, turns):
    bot, rng = make_bot(name), random.Random(3)
    for round in turns[::4]:
        view = round.view(round.to_act)
        other = redealt(rng, round, may_know(round, view.you))
        assert make_bot(name).probabilities(other.view(view.you)) == bot.probabilities(view)


class LaterRules(Rules, frozen=True, kw_only=True):
    """House rules with some that the bots have never met."""

    sideshow_limit: int | None = None
    look_limit: int | None = 3
    dealer_pays: bool = True


@pytest.mark.parametrize("name", BOTS)
def test_a_new_house_rule_needs_no_change_to_a_bot(name, turns):
    bot = make_bot(name)
    for round in turns[::10]:
        view = round.view(round.to_act)
        later = replace(view, rules=LaterRules(**view.rules.to_dict()))
        assert bot.probabilities(later) == bot.probabilities(view)


@pytest.mark.parametrize("name", [*LEVELS, *list(RIVALS)[:-1]])
def test_a_table_of_one_level_finishes_its_rounds(name):
    bot, rng = make_bot(name), random.Random(4)
    deals = [random_deal(rng) for _ in range(25)]
    deals += [Round.deal([100] * 5, variation=variation, seed=rng) for variation in VARIATIONS]
    deals += [Round.deal([MOST_POINTS] * seats, rules=Rules.preset("classic"), seed=rng) for seats in (2, 5)]
    assert max(len(play_out(round, bot, rng).history) for round in deals) < 1000


@pytest.mark.parametrize("name", ["steady", "expert"])
def test_it_plays_blind_raises_bluffs_and_uses_sideshows(name):
    bots, rng, done = [make_bot(name), make_bot("beginner")] * 2, random.Random(5), set()
    for deal in range(400):
        round = Round.deal([100] * 4, dealer=deal % 4, seed=rng)
        while not round.over:
            round = round.play(bots[round.to_act].choose(round.view(round.to_act), rng))
        for step in (step for step in round.history if step.seat % 2 == 0):
            weak = round.view(step.seat).hand().strength < 150  # a king high or worse
            done.add((step.move, "seen" * step.seen + " raise" * step.raised))
            done |= {"bluff"} if step.move == "chaal" and step.seen and weak else set()
    assert done >= {("chaal", ""), ("chaal", "seen raise"), "bluff", ("sideshow", "seen"), ("show", "seen")}
    assert done >= {("accept", ""), ("refuse", ""), ("pack", "")}


@pytest.mark.parametrize("name", ["threshold", "equity", "beginner", "steady", "expert"])
@pytest.mark.parametrize("seats", [2, 3, 6, 10])
def test_a_hand_is_judged_by_the_variation(name, seats):
    def packs(cards, variation):
        round = Round.with_cards([100] * seats, [*[None] * (seats - 1), cards], variation=variation)
        for move in ["look", "chaal 4", *["pack"] * (seats - 2), "look"]:
            round = round.play(move)
        return make_bot(name).probabilities(round.view(seats - 1)).get("pack", 0)

    assert packs("As Ah Ad", "standard") == packs("5s 3h 2d", "muflis") == 0
    assert min(packs("As Ah Ad", "muflis"), packs("5s 3h 2d", "standard")) > 0.6


def test_levels_and_loose_spellings_name_bots():
    assert [type(make_bot(name)).__name__ for name in ("Easy", "medium", " EXPERT")] == [
        "Beginner",
        "Steady",
        "Expert",
    ]


@pytest.mark.parametrize("name", ["exprt", "", "teenpatti.bots.simple:Caller", None])
def test_make_bot_knows_only_the_built_in_names(name):
    with pytest.raises(TeenPattiError, match="There is no bot") as caught:
        make_bot(name)
    assert caught.value.code == "unknown_bot"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no_such_module:Bot", "no_such_module"),
        ("json:Missing", "Missing"),
        ("json:JSONEncoder", "choose"),
        (":", ""),
    ],
)
def test_load_bot_says_why_a_class_will_not_do(name, cause):
    with pytest.raises(TeenPattiError, match=cause or "could not be loaded") as caught:
        load_bot(name)
    assert caught.value.code == "bad_bot"


def test_the_package_loads_no_numpy_and_the_expert_no_numba():
    script = """
import random, sys, teenpatti, teenpatti.bots
assert "numpy" not in sys.modules
teenpatti.bots.make_bot("expert").choose(teenpatti.Round.deal([9, 9, 9]).view(0), random.Random())
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
