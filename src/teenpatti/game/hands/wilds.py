"""Which cards are wild, and what they stand for."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from teenpatti.game.cards import DECK, JOKER, RANKS, Card, Cards, is_red
from teenpatti.game.hands.ranking import ranker
from teenpatti.game.plan import Ranking, Wilds
from teenpatti.game.rules import A23


@lru_cache(maxsize=1024)
def wild_for_all(wilds: Wilds, board: Cards) -> frozenset[Card]:
    """The cards that are wild in everyone's hand."""
    found = {*wilds.cards}
    for shared, shown in zip(wilds.from_board, board, strict=False):
        if shown == JOKER:  # it has no rank, suit or colour
            continue
        if shared == "rank":
            found.update(card for card in DECK if card[0] == shown[0])
        elif shared == "suit":
            found.update(card for card in DECK if card[1] == shown[1])
        elif shared == "colour":
            found.update(card for card in DECK if is_red(card) == is_red(shown))
    return frozenset(found)


def wild_for_holder(wilds: Wilds, cards: Cards, pool: Cards) -> list[Card]:
    """The cards of a player's `pool` that their own `cards` make wild."""
    held = [card for card in cards if card != JOKER]
    if wilds.own == "none" or not held:
        return []
    if wilds.own == "odd_colour":
        colours = [is_red(card) for card in held]
        return [card for card in held if colours.count(is_red(card)) == 1 < len(held) - 1]
    rank = (min if wilds.own == "lowest" else max)((card[0] for card in held), key=RANKS.index)
    return [card for card in pool if card[0] == rank and card != JOKER]


def joinings(wilds: Wilds, natural: Cards, most: int) -> Iterator[tuple[Cards, tuple[Cards, ...]]]:
    """Each way to join up to `most` pairs into wilds: the cards that are left, and the pairs."""
    yield natural, ()
    for pair in combinations(natural, 2) if most > 0 else ():
        if may_join(wilds.joins, pair[0][0], pair[1][0]):
            rest = tuple(card for card in natural if card not in pair)
            yield from ((left, (pair, *others)) for left, others in joinings(wilds, rest, most - 1))


def may_join(joins: frozenset[int], one: str, other: str) -> bool:
    """Whether two ranks are the right distance apart, with the ace high or low."""
    return any(abs(order.index(one) - order.index(other)) in joins for order in (RANKS, "A" + RANKS))


@lru_cache(maxsize=8192)
def best_stand_ins(natural: Cards, ranking: Ranking, a23: A23) -> tuple[int, Cards]:
    """The strength of the best hand that wilds make with these cards, and what the wilds stand for."""
    rank = ranker(ranking, a23)
    spare = [card for card in reversed(DECK) if card not in natural]
    added = max(combinations(spare, ranking.size - len(natural)), key=lambda extra: rank(*natural, *extra))
    return rank(*natural, *added), added
