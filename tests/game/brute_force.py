"""The rules for hands, written as plainly as they can be. It shares no logic with the engine."""

from functools import cache
from itertools import combinations

VALUES = {rank: value for value, rank in enumerate("23456789TJQKA", 2)}
CARDS = [rank + suit for rank in VALUES for suit in "shdc"]
RED = {"h": True, "d": True, "s": False, "c": False}
KINDS = ["high_card", "pair", "colour", "sequence", "pure_sequence", "trail"]
DIGITS = {"A": 1, "T": 0, "J": 0, "Q": 0, "K": 0} | {str(n): n for n in range(2, 10)}


def plain_key(three, a23, top_run=""):
    if len(three) == 1:
        return KINDS.index("high_card"), VALUES[three[0][0]]
    high, middle, low = sorted((VALUES[card[0]] for card in three), reverse=True)
    one_suit = three[0][1] == three[1][1] == three[2][1]
    if high == low:
        return KINDS.index("trail"), high
    if sorted(card[0] for card in three) == sorted(top_run):
        return KINDS.index("pure_sequence" if one_suit else "sequence"), 99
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


def key(three, order, a23, top_run=""):
    """Greater wins."""
    if order == "999":
        return tuple(sorted((DIGITS[card[0]] for card in three), reverse=True))
    plain = plain_key(three, a23, top_run)
    return tuple(-part for part in plain) if order == "lowest" else plain


@cache
def best_with_wilds(naturals, size, *ranking):
    """Try every other card in the place of each missing one."""
    if len(naturals) == size:
        return key(tuple(naturals), *ranking)
    return max(best_with_wilds(naturals | {card}, size, *ranking) for card in CARDS if card not in naturals)


def board_with_roles(variation, board):
    roles = variation.board_roles.split() or [variation.wild_board] * len(board)
    return [(card, role) for card, role in zip(board, roles, strict=True) if card != "Jo"]


def is_wild(card, cards, variation, board):
    if card == "Jo" or card in variation.wild_cards.split() or card[0] in variation.wild_ranks:
        return True
    if card[1] in variation.wild_suits or (
        variation.wild_suit != "none" and card[1] == variation.wild_suit[0]
    ):
        return True
    for shown, role in board_with_roles(variation, board):
        same = {
            "rank": card[0] == shown[0],
            "suit": card[1] == shown[1],
            "colour": RED[card[1]] == RED[shown[1]],
        }
        if same.get(role):
            return True
    own = [held for held in cards if held != "Jo"]
    if variation.wild_own == "odd_colour":
        others = [held for held in own if held != card]
        return card in own and len(others) >= 2 and all(RED[held[1]] != RED[card[1]] for held in others)
    ranks = sorted((held[0] for held in own), key=VALUES.get)
    return bool(own) and card[0] == {"lowest": ranks[0], "highest": ranks[-1], "none": ""}[variation.wild_own]


def may_join(one, other, joins):
    if "Jo" in (one, other):
        return False
    values = [[VALUES[card[0]], 1 if card[0] == "A" else VALUES[card[0]]] for card in (one, other)]
    names = {0: "bliss", 1: "kiss", 2: "miss"}
    return any(names.get(abs(a - b)) in joins.split("_") for a in values[0] for b in values[1])


def pools(pool, joins):
    """The cards as they are, and after any joins, each of which leaves a joker."""
    yield pool
    for one, other in combinations(pool, 2):
        if len(pool) > 3 and may_join(one, other, joins):
            yield from pools([*(card for card in pool if card not in (one, other)), "Jo"], joins)


def is_bust(cards, variation, board):
    ranks = [
        *variation.bust_ranks,
        *(card[0] for card, role in board_with_roles(variation, board) if role == "bust"),
    ]
    return any(card != "Jo" and card[0] in ranks for card in cards)


def hand_key(cards, variation, board, a23):
    """The best three that the cards can make, or the one card, whether or not they are bust."""
    pool = [*cards, *(board if variation.shared_board else ()), *["Jo"] * variation.imaginary_jokers]
    wild = {card for card in (*pool, "Jo") if is_wild(card, cards, variation, board)}
    size, ranking = min(3, len(pool)), (variation.order, a23, variation.top_run)
    return max(
        best_with_wilds(frozenset(three) - wild, size, *ranking)
        for joined in pools(pool, variation.joins)
        for three in combinations(joined, size)
    )


def best_key(cards, variation, board, a23):
    """Greater wins."""
    return not is_bust(cards, variation, board), hand_key(cards, variation, board, a23)
