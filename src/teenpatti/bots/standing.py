"""Where a hand stands among all the hands that could have been dealt."""

import random
from bisect import bisect_left, bisect_right
from functools import lru_cache

from teenpatti.game.cards import DECK, Cards
from teenpatti.game.hands import best_hand
from teenpatti.game.rules import A23
from teenpatti.game.variations import Variation
from teenpatti.game.view import View


def standing(view: View) -> float | None:
    """The share of hands that yours beats, counting a tie as half; None while you are blind."""
    hand = view.hand()
    if hand is None:
        return None
    field = _field(view.variation, view.board, view.rules.a23)
    return (bisect_left(field, hand.strength) + bisect_right(field, hand.strength)) / (2 * len(field))


@lru_cache(maxsize=256)
def _field(variation: Variation, board: Cards, a23: A23) -> list[int]:
    rng, deck = random.Random(0), [card for card in DECK if card not in board]
    hands = [tuple(rng.sample(deck, variation.cards)) for _ in range(1000)]
    return sorted(best_hand(cards, variation, board, a23).strength for cards in hands)
