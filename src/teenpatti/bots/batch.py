"""Scoring arrays of hands with NumPy."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, combinations, permutations, starmap
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from teenpatti.base.errors import CardError
from teenpatti.base.phrase import say, say_count
from teenpatti.game.cards import DECK, JOKER, RANKS, SUITS, Cards, is_red, refuse_repeats
from teenpatti.game.hands.best_hand import NOT_BUST, bust_ranks, can_bust, read_board
from teenpatti.game.hands.ranking import ranker
from teenpatti.game.hands.wilds import may_join, wild_for_all
from teenpatti.game.plan import Plan, Ranking
from teenpatti.game.rules import A23, FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike, plan_of

__all__ = ["score_hands"]

Strengths: TypeAlias = NDArray[np.int16]
Indexes: TypeAlias = NDArray[np.uint8]

CARDS = (*DECK, JOKER)  # by index

_WILD = CARDS.index(JOKER)  # every wild card is turned into this one
_SIDE = len(CARDS)
_COLOURS = np.array([*(1 if is_red(card) else -1 for card in DECK), 0], np.int8)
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
        cards: An array of indexes into `DECK`, whose last axis holds one hand's cards. 52 is a printed joker.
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
    ranking = plan.ranking
    table = strength_table(ranking, (rules or FRIENDLY).a23)
    busts = np.array([*(card[0] in bust_ranks(ranking, shown) for card in DECK), False])

    rows = hands.reshape(-1, chosen.cards)
    strengths = np.empty(len(rows), np.int16)
    for start in range(0, len(rows), _CHUNK):
        held = _columns(rows[start : start + _CHUNK], shown, chosen.printed_jokers)
        best = _best(_as_played(held, plan, shown), table, plan.wilds.joins)
        if can_bust(ranking):
            best[~busts.take(held).any(axis=0)] += NOT_BUST
        strengths[start : start + _CHUNK] = best
    return strengths.reshape(hands.shape[:-1])


def indexes_of(cards: Cards) -> Indexes:
    return np.array([CARDS.index(card) for card in cards], np.uint8)


def all_but(cards: Cards, variation: Variation) -> Indexes:
    """The rest of a variation's deck."""
    jokers = (JOKER,) * (variation.printed_jokers - cards.count(JOKER))
    return indexes_of((*(card for card in DECK if card not in cards), *jokers))


def _read_hands(cards: ArrayLike, variation: Variation) -> NDArray[np.integer]:
    try:
        hands = np.asarray(cards)
    except ValueError:  # rows of different lengths
        hands = np.empty(0)
    if hands.shape[-1:] != (variation.cards,):
        raise CardError(
            "bad_hand",
            say_count(
                "Give {count} card for each hand in {name}.",
                "Give {count} cards for each hand in {name}.",
                variation.cards,
                name=variation.name,
            ),
        )
    if hands.dtype.kind not in "iu":
        raise _not_indexes()
    return hands


def _columns(rows: NDArray[np.integer], board: Cards, jokers: int) -> Indexes:
    """Checked hands, turned so that each row holds one card of every hand."""
    if rows.min() < 0 or rows.max() >= len(CARDS if jokers else DECK):
        raise _not_indexes()
    held, on_board = rows.T.astype(np.uint8, order="C"), indexes_of(board)
    for place, column in enumerate(held):
        for other in (*held[:place], *on_board):
            if (repeated := column == other).any() and (card := column[repeated].min()) != _WILD:
                refuse_repeats([DECK[card]] * 2)
    if jokers:
        refuse_repeats(board + (JOKER,) * int((held == _WILD).sum(axis=0).max()), jokers)
    return held


def _not_indexes() -> CardError:
    return CardError("bad_card", say("Cards in an array are indexes into DECK: whole numbers from 0 to 51."))


def _as_played(held: Indexes, plan: Plan, board: Cards) -> Indexes:
    """All the cards that each player picks from, with the wild ones turned into `_WILD`."""
    wilds, pool = plan.wilds, held
    if extra := (board if plan.dealing.shared_board else ()) + (JOKER,) * wilds.imaginary:
        pool = np.vstack([held, np.tile(indexes_of(extra)[:, None], held.shape[1])])
    played = pool.copy()
    if for_all := wild_for_all(wilds, board):
        played = np.array([_WILD if c in for_all else at for at, c in enumerate(CARDS)], np.uint8).take(pool)
    if wilds.own == "odd_colour":
        colours = _COLOURS.take(held)
        for place, colour in enumerate(colours):
            alone = (colours == colour).sum(axis=0) == 1
            played[place, alone & ((colours == -colour).sum(axis=0) > 1)] = _WILD
    elif wilds.own != "none":
        ranks = (held // len(SUITS)).astype(np.int8)  # a printed joker's comes after the ace, but is no rank
        own = ranks.min(axis=0) if wilds.own == "lowest" else np.where(held == _WILD, -1, ranks).max(axis=0)
        played[pool // len(SUITS) == own] = _WILD
    return played


def _best(played: Indexes, table: Strengths, joins: frozenset[int]) -> Strengths:
    """The strength of the one card, or of the best three after any joins."""
    if len(played) == 1:
        return np.asarray(table[played[0]])
    best, wide = np.zeros(played.shape[1], np.int16), played.astype(np.int32)
    for a, b, c in combinations(wide, 3):
        np.maximum(best, table.take((a * _SIDE + b) * _SIDE + c), out=best)
    for one, other in combinations(range(len(played)), 2) if joins and len(played) > 3 else ():
        hands = np.flatnonzero(_joinable(joins).take(wide[one] * _SIDE + wide[other]))
        joined = np.delete(played, other, axis=0).take(hands, axis=1)
        joined[one] = _WILD
        best[hands] = np.maximum(best[hands], _best(joined, table, joins))
    return best


@cache
def _joinable(joins: frozenset[int]) -> NDArray[np.bool_]:
    """Whether any two cards may join. Joining a wild card would gain nothing."""
    ranks = np.array([[may_join(joins, one, other) for other in RANKS] for one in RANKS])
    return np.pad(ranks.repeat(len(SUITS), axis=0).repeat(len(SUITS), axis=1), (0, 1)).ravel()


def strength_table(ranking: Ranking, a23: A23) -> Strengths:
    """The strength of the cards that play, in any order, where `_WILD` is the best card not already there."""
    return _table(Ranking(ranking.order, ranking.size, ranking.top_run), a23)


@lru_cache(maxsize=32)  # 300 KB each
def _table(ranking: Ranking, a23: A23) -> Strengths:
    rank = ranker(ranking, a23)
    if ranking.size == 1:
        return np.array([*map(rank, DECK), max(map(rank, DECK))], np.int16)
    table = np.full((_SIDE,) * 3, -1, np.int16)
    trios = np.fromiter(chain.from_iterable(combinations(range(len(DECK)), 3)), np.intp).reshape(-1, 3).T
    strengths = np.fromiter(starmap(rank, combinations(DECK, 3)), np.int16)
    for places in permutations(trios):
        table[places] = strengths
    table[_WILD] = table.max(axis=0)
    table[:, _WILD] = table.max(axis=1)
    table[:, :, _WILD] = table.max(axis=2)
    return table.ravel()
