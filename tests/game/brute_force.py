"""The rules for hands, written as plainly as they can be. It shares no logic with the engine."""

from functools import cache
from itertools import combinations

VALUES = {rank: value for value, rank in enumerate("23456789TJQKA", 2)}
CARDS = [rank + suit for rank in VALUES for suit in "shdc"]
KINDS = ["high_card", "pair", "colour", "sequence", "pure_sequence", "trail"]
DIGITS = {"A": 1, "T": 0, "J": 0, "Q": 0, "K": 0} | {str(n): n for n in range(2, 10)}


def plain_key(three, a23):
    high, middle, low = sorted((VALUES[card[0]] for card in three), reverse=True)
    one_suit = three[0][1] == three[1][1] == three[2][1]
    if high == low:
        return KINDS.index("trail"), high
    if (high, middle, low) == (14, 3, 2):
        top = {"highest": 15, "second": 13.5, "lowest": 3}[a23]
        return KINDS.index("pure_sequence" if one_suit else "sequence"), top
    if high == middle + 1 == low + 2:
        return KINDS.index("pure_sequence" if one_suit else "sequence"), high
    if one_suit:
        return KINDS.index("colour"), high, middle, low
    if high == middle or middle == low:
        return KINDS.index("pair"), middle, low if high == middle else high
    return KINDS.index("high_card"), high, middle, low


def key(three, order, a23):
    """Greater wins."""
    if order == "999":
        return tuple(sorted((DIGITS[card[0]] for card in three), reverse=True))
    return tuple(-part for part in plain_key(three, a23)) if order == "lowest" else plain_key(three, a23)


@cache
def best_with_wilds(naturals, order, a23):
    """Try every other card in the place of each missing one."""
    if len(naturals) == 3:
        return key(tuple(naturals), order, a23)
    return max(best_with_wilds(naturals | {card}, order, a23) for card in CARDS if card not in naturals)


def best_key(cards, variation, board, a23):
    ranks, suits = set(variation.wild_ranks), set()
    if variation.wild_suit != "none":
        suits.add(variation.wild_suit[0])
    if variation.wild_board == "rank":
        ranks.update(card[0] for card in board)
    if variation.wild_board == "suit":
        suits.update(card[1] for card in board)
    if variation.wild_own != "none":
        own = sorted((card[0] for card in cards), key=VALUES.get)
        ranks.add(own[0] if variation.wild_own == "lowest" else own[-1])
    pool = [*cards, *board] if variation.shared_board else cards
    return max(
        best_with_wilds(
            frozenset(c for c in three if c[0] not in ranks and c[1] not in suits), variation.order, a23
        )
        for three in combinations(pool, 3)
    )
