"""Scoring arrays of hands with NumPy."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from teenpatti.base.errors import CardError
from teenpatti.base.phrase import say
from teenpatti.game.cards import DECK, SUITS, refuse_repeats
from teenpatti.game.hands.best_hand import read_board
from teenpatti.game.hands.ranking import ranker
from teenpatti.game.hands.wilds import wild_for_all
from teenpatti.game.plan import Ranking
from teenpatti.game.rules import A23, FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike, plan_of

__all__ = ["score_hands"]

Strengths: TypeAlias = NDArray[np.int16]
Indexes: TypeAlias = NDArray[np.uint8]

_WILD = len(DECK)  # one more card, which every wild card is turned into
_SIDE = _WILD + 1
_CHUNK = 16_384  # hands at a time, so that the working arrays stay in the processor's cache


def score_hands(
    cards: ArrayLike,
    *,
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
) -> Strengths:
    """Score many hands at once, as `evaluate(...).strength` would.

    Args:
        cards: An array of indexes into `DECK`, whose last axis holds one hand's cards.
        variation: A built-in variation's name, or a `Variation`.
        board: The cards in the middle, if the variation has any.
        rules: The house rules; `friendly` by default.

    Returns:
        The strengths, in the shape of the other axes. The greater strength wins.

    Raises:
        CardError: If an index isn't a card, a card is repeated, or a hand or the board is the wrong size.
        RulesError: If there is no such variation.

    >>> hands = [[DECK.index(card) for card in hand.split()] for hand in ("As Ah Ad", "5s 3h 2d")]
    >>> score_hands(hands).tolist()
    [740, 0]
    """
    chosen = Variation.of(variation)
    shown = read_board(board, chosen)
    hands, plan = _read_hands(cards, chosen), plan_of(chosen)
    table = _table(plan.ranking, (rules or FRIENDLY).a23)
    on_board = [DECK.index(card) for card in shown]
    wilds = wild_for_all(plan.wilds, shown)
    as_played = np.array([_WILD if card in wilds else at for at, card in enumerate(DECK)], np.uint8)

    rows = hands.reshape(-1, chosen.cards)
    strengths = np.empty(len(rows), np.int16)
    for start in range(0, len(rows), _CHUNK):
        held = _columns(rows[start : start + _CHUNK], on_board)
        pool = held
        if chosen.shared_board:
            pool = np.vstack([held, *(np.full(held.shape[1], card, np.uint8) for card in on_board)])
        played = as_played.take(pool) if wilds else pool
        if chosen.wild_own != "none":
            own = held.min(axis=0) if chosen.wild_own == "lowest" else held.max(axis=0)
            played = np.where(pool // len(SUITS) == own // len(SUITS), np.uint8(_WILD), played)
        strengths[start : start + _CHUNK] = _best_three(played, table)
    return strengths.reshape(hands.shape[:-1])


def _read_hands(cards: ArrayLike, variation: Variation) -> NDArray[np.integer]:
    try:
        hands = np.asarray(cards)
    except ValueError:  # rows of different lengths
        hands = np.empty(0)
    if hands.shape[-1:] != (variation.cards,):
        details = {"name": variation.name, "needed": variation.cards}
        raise CardError("bad_hand", say("Give {needed} cards for each hand in {name}.", **details))
    if hands.dtype.kind not in "iu":
        raise _not_indexes()
    return hands


def _columns(rows: NDArray[np.integer], on_board: list[int]) -> Indexes:
    """Checked hands, turned so that each row holds one card of every hand."""
    if rows.min() < 0 or rows.max() >= len(DECK):
        raise _not_indexes()
    held = rows.T.astype(np.uint8, order="C")
    for place, column in enumerate(held):
        for other in (*held[:place], *on_board):
            if (repeated := column == other).any():
                refuse_repeats([DECK[column[repeated.argmax()]]] * 2)
    return held


def _not_indexes() -> CardError:
    return CardError("bad_card", say("Cards in an array are indexes into DECK: whole numbers from 0 to 51."))


def _best_three(played: Indexes, table: Strengths) -> Strengths:
    best = np.zeros(played.shape[1], np.int16)
    for a, b, c in combinations(played.astype(np.int32), 3):
        np.maximum(best, table.take((a * _SIDE + b) * _SIDE + c), out=best)
    return best


@cache
def _table(ranking: Ranking, a23: A23) -> Strengths:
    """The strength of any three cards in any order, where `_WILD` is the best card not already there."""
    rank = ranker(ranking, a23)
    table = np.full((_SIDE,) * 3, -1, np.int16)
    trios = np.array(list(combinations(range(len(DECK)), 3))).T
    strengths = np.array([rank(*trio) for trio in combinations(DECK, 3)])
    for places in permutations(trios):
        table[places] = strengths
    table[_WILD] = table.max(axis=0)
    table[:, _WILD] = table.max(axis=1)
    table[:, :, _WILD] = table.max(axis=2)
    return table.ravel()
