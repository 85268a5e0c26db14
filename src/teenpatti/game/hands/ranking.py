"""The order of hands that have no wild cards."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from teenpatti.game.cards import DECK, JOKER, RANKS, Card, Cards
from teenpatti.game.plan import Order, Ranking
from teenpatti.game.rules import A23

Ranker: TypeAlias = Callable[..., int]


class Category(StrEnum):
    """The kinds of hand, best first."""

    TRAIL = "trail"
    PURE_SEQUENCE = "pure_sequence"
    SEQUENCE = "sequence"
    COLOUR = "colour"
    PAIR = "pair"
    HIGH_CARD = "high_card"


@cache
def shape(ranks: str, suited: bool, top_run: str = "") -> tuple[Category, str]:
    """The category of three ranks, and the ranks in the order that they count: "773", "AKQ", "A23"."""
    ordered = "".join(sorted(ranks, key=lambda rank: (ranks.count(rank), RANKS.index(rank)), reverse=True))
    if ordered[0] == ordered[1]:
        return Category.TRAIL if ordered[1] == ordered[2] else Category.PAIR, ordered
    if ordered in ("A32", top_run) or ordered[::-1] in RANKS:
        return Category.PURE_SEQUENCE if suited else Category.SEQUENCE, ordered.replace("A32", "A23")
    return Category.COLOUR if suited else Category.HIGH_CARD, ordered


def category_of(cards: Cards, ranking: Ranking) -> Category | None:
    """The kind of hand that the cards which play make. There are no kinds in 999."""
    if ranking.order == "999":
        return None
    if ranking.size == 1:
        return Category.HIGH_CARD
    a, b, c = cards
    return shape(a[0] + b[0] + c[0], a[1] == b[1] == c[1], ranking.top_run)[0]


def digit(rank: str) -> int:
    """A rank's worth in 999."""
    return 1 if rank == "A" else int(rank) if rank.isdigit() else 0


# Two bits a rank, so that a sum names three ranks whatever their order.
_RANK_BITS = {card: 4 ** RANKS.index(card[0]) for card in DECK}
_A23_KEY = {"highest": (len(RANKS),), "second": (RANKS.index("A"),), "lowest": (0,)}


@lru_cache(maxsize=256)
def ranker(ranking: Ranking, a23: A23) -> Ranker:
    """A function from the cards that play to their strength. Greater wins, whatever the order.

    `JOKER` counts as whichever card makes the hand strongest.
    """
    if ranking.size == 1:
        ranks = RANKS[::-1] if ranking.order == "lowest" else RANKS
        return lambda card: len(ranks) - 1 if card == JOKER else ranks.index(card[0])
    table = strength_table(ranking.order, ranking.top_run, a23)
    return lambda a, b, c: table[a][b][c]


@lru_cache(maxsize=64)
def strength_table(order: Order, top_run: str, a23: A23) -> dict[Card, dict[Card, dict[Card, int]]]:
    """The strength of any three cards, as `table[a][b][c]`. Any of them may be `JOKER`."""
    shapes = [("".join(ranks), False) for ranks in combinations_with_replacement(RANKS, 3)]
    shapes += [(ranks, True) for ranks, _ in shapes if len(set(ranks)) == 3]
    if order == "999":
        strengths = {s: int("".join(sorted((str(digit(r)) for r in s[0]), reverse=True))) for s in shapes}
    else:
        shapes.sort(key=lambda s: _sort_key(*shape(*s, top_run), top_run, a23), reverse=order == "lowest")
        strengths = {s: strength for strength, s in enumerate(shapes)}
    mixed: dict[int, int] = {}
    suited: dict[int, int] = {}
    for (ranks, one_suit), strength in strengths.items():
        (suited if one_suit else mixed)[sum(_RANK_BITS[rank + "s"] for rank in ranks)] = strength

    @cache
    def with_third(two_ranks: int, suit: str | None) -> dict[Card, int]:
        """Each third card's strength, for all the first two that have these ranks and share this suit."""
        return _with_joker(
            {
                c: (suited if c[1] == suit else mixed).get(two_ranks + bits, -1)
                for c, bits in _RANK_BITS.items()
            }
        )

    table = {
        a: {
            b: with_third(_RANK_BITS[a] + _RANK_BITS[b], a[1] if a[1] == b[1] else None)
            for b in DECK
            if b != a
        }
        for a in DECK
    }
    # The order of the cards doesn't matter, so a joker in any place is looked up in the last.
    for rows in table.values():
        rows[JOKER] = _with_joker({b: row[JOKER] for b, row in rows.items()})
    table[JOKER] = {a: table[a][JOKER] for a in DECK}
    table[JOKER][JOKER] = _with_joker({a: table[a][JOKER][JOKER] for a in DECK})
    return table


def _with_joker(strengths: dict[Card, int]) -> dict[Card, int]:
    return strengths | {JOKER: max(strengths.values())}


def _sort_key(category: Category, ranks: str, top_run: str, a23: A23) -> tuple[int, ...]:
    within = _A23_KEY[a23] if ranks == "A23" else tuple(map(RANKS.index, ranks))
    return (-list(Category).index(category), ranks == top_run.replace("A32", "A23"), *within)
