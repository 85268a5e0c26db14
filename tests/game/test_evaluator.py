"""The three evaluators (`evaluate`, `scorer` and `score_hands`) against counts and a brute force."""

import random
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from teenpatti import DECK, VARIATIONS, CardError, Rules, evaluate, scorer
from teenpatti.bots.batch import score_hands
from tests.game.brute_force import KINDS, best_key, key
from tests.game.random_games import random_custom_variation

INDEX = {card: index for index, card in enumerate((*DECK, "Jo"))}


@pytest.mark.parametrize(
    ("variation", "counts"),
    [("standard", [52, 48, 720, 1096, 3744, 16440]), ("ak47", [5780, 716, 2292, 1924, 6528, 4860])],
)
def test_category_counts(variation, counts):
    found = Counter(evaluate(cards, variation=variation).category for cards in combinations(DECK, 3))
    assert [found[kind] for kind in reversed(KINDS)] == counts


def test_there_are_741_strengths():
    score = scorer()
    assert {score(*cards) for cards in combinations(DECK, 3)} == set(range(741))


def check_against_brute_force(hands, variation, board, a23):
    game = {"variation": variation, "board": board, "rules": Rules(a23=a23)}
    score = scorer(**game)
    strengths = [score(*cards) for cards in hands]
    assert score_hands([[INDEX[card] for card in cards] for cards in hands], **game).tolist() == strengths
    keys = [best_key(cards, variation, board, a23) for cards in hands]
    for lower, higher in pairwise(sorted(set(zip(keys, strengths, strict=True)))):
        assert lower[0] < higher[0] and lower[1] < higher[1]
    for index in range(0, len(hands), len(hands) // 50):
        hand = evaluate(hands[index], **game)
        assert hand.strength == strengths[index]
        not_bust, expected = keys[index]
        assert len(set(hand.plays_as)) == min(3, variation.pool)
        assert key(hand.plays_as, variation.order, a23, variation.top_run) == expected
        assert hand.category == (None if variation.order == "999" else KINDS[abs(expected[0])])
        assert hand.bust != not_bust


def deal_hands(rng, variation, sample=None):
    deck = rng.sample(DECK + ("Jo",) * variation.printed_jokers, len(DECK) + variation.printed_jokers)
    board, rest = deck[: variation.board], deck[variation.board :]
    if sample:
        return [rng.sample(rest, variation.cards) for _ in range(sample)], board
    return list(combinations(rest, variation.cards)), board


@pytest.mark.parametrize("name", VARIATIONS)
def test_every_hand_of_a_built_in_variation(name):
    variation = VARIATIONS[name]
    sample = 10_000 if variation.cards > 3 else None
    if name not in list(VARIATIONS)[:13] and variation.cards > 2:  # the brute force is slow
        sample = 1500
    hands, board = deal_hands(random.Random(name), variation, sample)
    check_against_brute_force(hands, variation, board, "second")


@pytest.mark.parametrize("a23", ["highest", "lowest"])
def test_every_hand_with_a23_elsewhere(a23):
    check_against_brute_force(list(combinations(DECK, 3)), VARIATIONS["standard"], [], a23)


def test_custom_variations():
    rng = random.Random(1)
    for _ in range(120):
        variation = random_custom_variation(rng)
        hands, board = deal_hands(rng, variation, 100)
        check_against_brute_force(hands, variation, board, rng.choice(["highest", "second"]))


def test_an_array_holds_no_more_jokers_than_the_deck():
    assert score_hands([52, 52, 51], variation="printed-jokers") == 740
    for cards in ([[0, 1, 2], [52, 52, 52]], [[52, 52, 0], [7, 7, 52]]):
        with pytest.raises(CardError) as caught:
            score_hands(cards, variation="printed-jokers")
        assert caught.value.code == "duplicate_card"


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int64, np.uint64])
def test_an_array_keeps_its_shape(dtype):
    cards = np.arange(48, dtype=dtype).reshape(2, 8, 3)
    expected = [[evaluate([DECK[index] for index in hand]).strength for hand in row] for row in cards]
    assert score_hands(cards).tolist() == expected
    assert score_hands(cards[1, 2]) == expected[1][2]
    assert score_hands(cards[:0]).shape == (0, 8)


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ([[0, 1, 52]], "bad_card"),
        ([[0, 1, -1]], "bad_card"),
        ([[0, 1, 258]], "bad_card"),
        ([[0.0, 1.0, 2.5]], "bad_card"),
        ([["As", "Kd", "2c"]], "bad_card"),
        ([[0, 1]], "bad_hand"),
        ([[0, 1, 2], [3, 4]], "bad_hand"),
        (7, "bad_hand"),
        ([[0, 1, 2], [5, 4, 5]], "duplicate_card"),
        ([[0, 1, INDEX["7d"]]], "duplicate_card"),
    ],
)
def test_a_bad_array_gets_no_score(cards, code):
    with pytest.raises(CardError) as caught:
        score_hands(cards, variation="joker", board="7d")
    assert caught.value.code == code
