"""A seat's `Hand.strength`, as in `game/hands/`. Each round has its own board, and so its own wilds."""

from teenpatti.bots.batch import CARDS, Strengths
from teenpatti.game.cards import DECK, SUITS, is_red
from teenpatti.game.hands.best_hand import NOT_BUST
from teenpatti.research.compiled import jitable
from teenpatti.research.vector.state import NO_OWN, OWN_LOWEST, OWN_ODD_COLOUR, WILD, CardRound, CardRules

_SIDE = len(CARDS)
_SUITS = len(SUITS)
_RED = sum(is_red(card) << index for index, card in enumerate(DECK))


@jitable
def strength(rules: CardRules, table: Strengths, round: CardRound, seat: int) -> int:
    """`table` is the plan's `strength_table`."""
    wild, bust, held = rules.wild_cards, rules.bust_cards, 0
    pool, size = round.pool, rules.cards
    for place in range(size):
        pool[place] = round.cards[seat * size + place]
        held |= (pool[place] != WILD) << pool[place]
    for place in range(rules.board):
        card = round.cards[round.board_at + place]
        wild |= rules.wild_by_board[place][card]
        bust |= rules.bust_by_board[place][card]
        if rules.shared_board:
            pool[size] = card
            size += 1
    if rules.own_wild != NO_OWN:
        wild |= _own_wilds(rules, held)
    for place in range(size + rules.imaginary):
        if place >= size or wild >> pool[place] & 1:
            pool[place] = WILD
    size += rules.imaginary
    if size <= 3:
        best = table[pool[0] if size == 1 else (pool[0] * _SIDE + pool[1]) * _SIDE + pool[2]]
    else:
        best = _best_three(rules, table, round, size)
    return int(best) + NOT_BUST * (rules.can_bust and not held & bust)


@jitable
def _own_wilds(rules: CardRules, held: int) -> int:
    """The cards that these natural ones make wild for their holder."""
    if rules.own_wild == OWN_ODD_COLOUR:
        red, black = held & _RED, held & ~_RED
        several_red, several_black = red & (red - 1) != 0, black & (black - 1) != 0
        return 0 if several_red == several_black else black if several_red else red
    found = 0
    for first in range(0, WILD, _SUITS):
        rank = (1 << _SUITS) - 1 << first
        if held & rank and not (found and rules.own_wild == OWN_LOWEST):
            found = rank
    return found


@jitable
def _best_three(rules: CardRules, table: Strengths, round: CardRound, size: int) -> int:
    """The best three of the pool, after any joins."""
    pool, best = round.pool, 0
    for a in range(size):
        for b in range(a):
            two = (pool[a] * _SIDE + pool[b]) * _SIDE
            for c in range(b):
                best = max(best, table[two + pool[c]])
            if rules.joins[pool[a]] >> pool[b] & 1:
                best = max(best, _best_joined(rules, table, round, size, a, b))
    return best


@jitable
def _best_joined(rules: CardRules, table: Strengths, round: CardRound, size: int, a: int, b: int) -> int:
    """The best hand once the cards at places `a` and `b` are one wild. With five, two more may join."""
    pool, best, joined = round.pool, 0, 1 << a | 1 << b
    for c in range(size):
        for d in range(c):
            if joined & (1 << c | 1 << d):
                continue
            best = max(best, table[(WILD * _SIDE + pool[c]) * _SIDE + pool[d]])
            if size == 5 and rules.joins[pool[c]] >> pool[d] & 1:
                fifth = pool[0 + 1 + 2 + 3 + 4 - a - b - c - d]
                best = max(best, table[(WILD * _SIDE + WILD) * _SIDE + fifth])
    return best
