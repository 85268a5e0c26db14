from itertools import combinations

import numpy as np
import pytest

from teenpatti import DECK, MoveError, Rules, Variation, scorer
from teenpatti.research.solver import Game, best_responses, exploitability, solve
from teenpatti.research.solver.kernels import face
from tests.research.brute_force import Quirky, best_response


def deck_of(ranks, suits):
    return [rank + suit for rank in ranks for suit in suits]


@pytest.mark.parametrize(
    ("deck", "rules", "variation", "points"),
    [
        (deck_of("A23K", "sh"), Rules(bet_limit=3, raise_limit=1), "standard", 1000),
        (deck_of("A23", "shd"), Rules.preset("classic", bet_limit=2, raise_limit=0), "muflis", 1000),
        (deck_of("92", "shdc"), Rules.preset("classic", bet_limit=2, boot=2, tie="split"), "standard", 1000),
        (deck_of("A793", "sh"), Rules(pot_limit=None, blind_limit=1, tie="split"), "ak47", 4),
        (deck_of("A93", "shd"), Rules(pot_limit=4), Variation("two wild", cards=4, wild_own="lowest"), 1000),
    ],
)
def test_the_best_response_equals_a_brute_force(deck, rules, variation, points):
    game = Game(rules, variation, points=points, deck=deck)
    settings = {"rules": rules, "variation": variation, "points": points, "size": game.variation.cards}
    expected = [best_response(Quirky(), seat, deck, **settings) for seat in (0, 1)]
    assert best_responses(Quirky(), game) == pytest.approx(expected, abs=1e-12)


def test_a_brute_force_cannot_beat_the_solution_by_more_than_its_bounds():
    deck, rules = deck_of("AK72", "sh"), Rules(bet_limit=3, raise_limit=1)
    solution = solve(Game(rules, deck=deck), 1e-4)
    first, second = (best_response(solution, seat, deck, rules=rules) for seat in (0, 1))
    assert solution.bounds == pytest.approx((-second, first), abs=1e-12)
    assert (first + second) / 2 <= 1e-4


@pytest.mark.parametrize("variation", ["standard", "ak47", "999"])
def test_card_removal_is_exact_on_the_full_deck(variation):
    hands = Game(Rules(bet_limit=1), variation).hands
    assert len(hands) == 1755
    assert hands.chances.sum() == pytest.approx(1)
    rng = np.random.default_rng(1)
    reach, rivals = rng.random(len(hands)), np.empty((3, len(hands)))
    face(hands.overlaps, reach, rivals)

    every, score = list(combinations(DECK, 3)), scorer(variation=variation)
    strengths = np.array([score(*cards) for cards in every])
    reaches = reach[[hands.index(cards) for cards in every]]
    masks = np.array([sum(1 << DECK.index(card) for card in cards) for cards in every], np.int64)
    for place in range(0, len(hands), 10):
        cards = hands.cards[place]
        apart = masks & masks[every.index(cards)] == 0
        order = np.sign(strengths[apart] - score(*cards)) + 1
        assert rivals[:, place] == pytest.approx(np.bincount(order, reaches[apart], 3) / 18424, abs=1e-12)


class QuirkyAtOnce(Quirky):
    def probabilities(self, view):
        assert not view.players[view.you].seen
        return super().probabilities(view)

    def probabilities_by_strength(self, view, strengths):
        assert view.hand() is None
        mixes = [self._mix(view, strength) for strength in strengths]
        return {move: np.array([mix[move] for mix in mixes]) for move in view.legal_moves()}


def test_asking_for_all_hands_at_once_equals_asking_for_each():
    game = Game(Rules(bet_limit=2))
    assert best_responses(QuirkyAtOnce(), game) == best_responses(Quirky(), game)


class Always:
    def __init__(self, answer):
        self.answer = answer

    def probabilities(self, view):
        return self.answer


def test_a_bot_that_always_packs_loses_its_boot():
    assert exploitability(
        Always({"pack": 1, "chaal 99": 0}), Game(Rules(boot=5, bet_limit=3))
    ) == pytest.approx(1)


@pytest.mark.parametrize(
    ("answer", "code", "words"),
    [
        ({"chaal 99": 1}, "illegal_move", "plays 'chaal 99' at .* can play: look, pack, chaal"),
        ({"pack": 0.5}, "bad_probabilities", "add up to 1"),
        ({}, "bad_probabilities", "add up to 1"),
        ({"pack": 2, "show": -1}, "bad_probabilities", "at least 0"),
        ({"pack": float("nan")}, "bad_probabilities", "add up to 1"),
    ],
)
def test_a_bot_with_impossible_probabilities_is_refused(answer, code, words):
    with pytest.raises(MoveError, match=words) as caught:
        exploitability(Always(answer), Game(Rules(bet_limit=1)))
    assert caught.value.code == code
