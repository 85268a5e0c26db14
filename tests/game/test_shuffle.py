"""The real dealing code is fair, by a test that a classic bad shuffle fails."""

import random
from collections import Counter

from teenpatti import DECK, Round, Variation

WHOLE_DECK = Variation("Whole deck", cards=5, board=2, wild_board="rank")
DEALS = 2000
FREEDOM = 51**2


def bias(seed):
    """Chi-square of which card lands where, in standard deviations from what a fair shuffle gives."""
    landed = Counter()
    for _ in range(DEALS):
        round = Round.deal([9] * 10, variation=WHOLE_DECK, seed=seed)
        landed.update(enumerate(sum(round.cards, round.board)))
    expected = DEALS / 52
    squares = sum((landed[place, card] - expected) ** 2 / expected for place in range(52) for card in DECK)
    # A deal fills each place with a different card, which inflates the sum by 52/51.
    return (squares * 51 / 52 - FREEDOM) / (2 * FREEDOM) ** 0.5


class SwapsWithAnyCard(random.Random):
    def sample(self, deck, count):
        deck = list(deck)
        for place in range(len(deck)):
            other = self.randrange(len(deck))
            deck[place], deck[other] = deck[other], deck[place]
        return deck[:count]


def test_the_deal_is_fair():
    # Unseeded, as at a table. A fair shuffle strays this far less than once in a billion runs.
    assert abs(bias(None)) < 7


def test_a_biased_shuffle_is_caught():
    assert bias(SwapsWithAnyCard(1)) > 7


def test_an_unseeded_deal_draws_only_on_the_operating_system(monkeypatch):
    assert Round.deal([9] * 6).cards != Round.deal([9] * 6).cards
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda self, bits: 0)
    assert Round.deal([9] * 6).cards == Round.deal([9] * 6).cards


def test_a_seed_repeats_its_deal():
    assert Round.deal([9] * 6, seed=0) == Round.deal([9] * 6, seed=0) != Round.deal([9] * 6, seed=1)


def test_cards_go_one_at_a_time_from_the_dealers_left_and_then_to_the_board():
    class Unshuffled(random.Random):
        def sample(self, deck, count):
            return deck[:count]

    round = Round.deal([9] * 3, variation="joker", dealer=0, seed=Unshuffled())
    assert round.cards == (DECK[2:9:3], DECK[0:9:3], DECK[1:9:3]) and round.board == (DECK[9],)
