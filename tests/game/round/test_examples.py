"""The example hand that goes with a variation's announcement."""

import random

from teenpatti import VARIATIONS, Rules, evaluate
from teenpatti.game.hands.hand_words import hand_name
from teenpatti.game.plan import Wilds
from teenpatti.game.text.example import example_hand
from teenpatti.game.variations import plan_of
from tests.game.random_games import random_variation


def judged(variation, a23="second"):
    example = example_hand(variation, a23)
    return example, evaluate(example.cards, variation=variation, board=example.board, rules=Rules(a23=a23))


def test_an_example_is_a_hand_that_could_be_dealt_and_is_named_truly():
    rng = random.Random(1)
    for variation in (*VARIATIONS.values(), *(random_variation(rng) for _ in range(15))):
        example, hand = judged(variation, rng.choice(["highest", "second", "lowest"]))
        assert (example.plays_as, example.name) == (hand.plays_as, hand_name(hand))


def test_an_example_shows_what_is_special_about_its_game():
    for variation in VARIATIONS.values():
        wilds = plan_of(variation).wilds
        has_wilds = wilds != Wilds(from_board=("none",) * variation.board)
        example, hand = judged(variation)
        assert (len(example.stand_ins), hand.cards != hand.plays_as) == (has_wilds, has_wilds), variation.name
    assert judged(VARIATIONS["bust"])[1].bust
    assert judged(VARIATIONS["235"])[1].top_run
