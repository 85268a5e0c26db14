"""The hands of "Which hand wins?"."""

from collections import Counter

import pytest

from teenpatti import Variation, compare
from teenpatti.bots.puzzles.drill import drill
from teenpatti.game.variations import VARIATIONS

OWN = [
    {"name": "Wide", "cards": 2, "board": 3, "shared_board": True, "high_low": True},
    {"name": "Nearly all wild", "wild_ranks": "AKQJT9876543", "high_low": True},
    {"name": "Jokers", "cards": 5, "board": 1, "wild_board": "rank", "printed_jokers": 2, "order": "lowest"},
]


def verdicts(variation, count):
    chosen = Variation.of(variation)
    dealt = [drill(chosen, "second", number) for number in range(count)]
    return [(each, compare(each.hands, variation=chosen, board=each.board)) for each in dealt]


@pytest.mark.parametrize("variation", [*VARIATIONS, *OWN], ids=str)
def test_any_variation_gives_hands_from_one_deck_and_a_question_that_has_an_answer(variation):
    for dealt, verdict in verdicts(variation, 3):
        assert len(dealt.hands) in ((3,) if verdict.low_winners else (2, 3))
        assert dealt.lesson != "any" or variation in OWN
        assert len(verdict.winners) == 1 or len(dealt.hands) == 2 or dealt.lesson == "any"


def test_the_standard_game_has_ties_runs_and_close_hands_and_the_winner_sits_anywhere():
    judged = verdicts("standard", 60)
    assert {verdict.winners for _, verdict in judged} == {(0,), (1,), (2,), (0, 1)}
    reasons = " ".join(str(verdict.reason) for _, verdict in judged)
    for words in ("A-2-3 decides", "exactly equal", "odd card", "middle card", "a sequence beats a colour"):
        assert words in reasons
    assert max(Counter(dealt.lesson for dealt, _ in judged).values()) < 40


@pytest.mark.parametrize("variation", ["ak47", "muflis", "bust", "999"])
def test_a_variation_often_turns_the_result_round(variation):
    turned = [verdict.winners != compare(dealt.hands).winners for dealt, verdict in verdicts(variation, 16)]
    assert sum(turned) >= 4


def test_a_number_is_always_the_same_deal():
    game = Variation.of("joker")
    assert drill(game, "second", 7) == drill(game, "second", 7) != drill(game, "second", 8)
