"""Which cards are wild, and what they stand for."""

from functools import cache, lru_cache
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


def joinings(wilds: Wilds, natural: Cards, most: int) -> list[tuple[Cards, tuple[Cards, ...]]]:
    """Each way to join up to `most` pairs into wilds: the cards that are left, and the pairs.

    A pool has at most five cards, so at most two pairs join.
    """
    ways: list[tuple[Cards, tuple[Cards, ...]]] = [(natural, ())]
    if most <= 0:
        return ways
    joinable = _joinable(wilds.joins)
    pairs = [pair for pair in combinations(natural, 2) if pair in joinable]
    for place, first in enumerate(pairs, 1):
        left = _without(natural, first)
        ways.append((left, (first,)))
        for second in pairs[place:] if most > 1 else ():
            if second[0] in left and second[1] in left:
                ways.append((_without(left, second), (first, second)))
    return ways


def _without(cards: Cards, pair: Cards) -> Cards:
    first, second = cards.index(pair[0]), cards.index(pair[1])
    return cards[:first] + cards[first + 1 : second] + cards[second + 1 :]


@cache
def _joinable(joins: frozenset[int]) -> frozenset[Cards]:
    return frozenset((one, other) for one in DECK for other in DECK if may_join(joins, one[0], other[0]))


def may_join(joins: frozenset[int], one: str, other: str) -> bool:
    """Whether two ranks are the right distance apart, with the ace high or low."""
    return any(abs(order.index(one) - order.index(other)) in joins for order in (RANKS, "A" + RANKS))


@lru_cache(maxsize=8192)
def best_stand_ins(natural: Cards, ranking: Ranking, a23: A23) -> Cards:
    """What the wilds stand for in the best hand that they make with these cards."""
    rank = ranker(ranking, a23)
    spare = [card for card in reversed(DECK) if card not in natural]
    missing = ranking.size - len(natural)
    best = rank(*natural, *[JOKER] * missing)
    return next(added for added in combinations(spare, missing) if rank(*natural, *added) == best)
