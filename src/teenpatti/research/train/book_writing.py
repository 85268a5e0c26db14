"""Writing the expert's book: the solver's play in two-player `friendly` games.

Until someone looks nobody knows anything, so minimax over the duels that looks start settles those turns.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import COMPARE, LOOK, RAISE, STAY
from teenpatti.bots.book import BANDS, WIDTH, Book, BookPosition
from teenpatti.research.train.duels import BLIND, LOOKER, Duel

POT_LIMITS = tuple(range(3, 51))  # in boots
_CLOSE = 0.02  # stakes between a duel's bounds, once it is solved
_CALLER_WEIGHT = 0.05
_LEANING_ITERATIONS = 400

Pages: TypeAlias = dict[bytes, NDArray[np.uint8]]
Turn: TypeAlias = tuple[BookPosition, bool]  # and whether it is the book's turn, not its rival's


def write_book(pot_limits: Sequence[int], advance: Callable[[float], None] = lambda share: None) -> Book:
    """Limits share the positions that they have in common. `advance` is told each share of work done."""
    duel, turns = cache(Duel), dict[Turn, int]()
    for limit in pot_limits:
        turns = _solve(BookPosition(2.0, limit - 2), duel) | turns
        advance(limit**6 / sum(each**6 for each in pot_limits))
    # The rival's turns get pages too, for the coach. Where a position is both, the book's own come last.
    pages: Pages = {}
    for position, ours in sorted(turns, key=lambda turn: turn[1]):
        pages |= _pages(position, duel(position), ours, turns[position, ours])
    lines = np.array(list(pages), np.bytes_)
    order = np.argsort(lines)
    return Book(lines[order], np.array(list(pages.values()))[order])


def _solve(start: BookPosition, duel: Callable[[BookPosition], Duel]) -> dict[Turn, int]:
    """`_blind_turns`, once every duel that they can lead to is solved."""
    while True:
        turns = _blind_turns(start, duel)
        met = [duel(position) for (position, ours), choice in turns.items() if choice == LOOK or not ours]
        rough = [each for each in met if each.high - each.low > _CLOSE]
        if not rough:
            return turns
        for each in rough:
            each.improve(each.iterations // 4)


def _blind_turns(start: BookPosition, duel: Callable[[BookPosition], Duel]) -> dict[Turn, int]:
    """The best choice in each position that the book can come to from either seat."""

    @cache
    def best(position: BookPosition, ours: bool) -> tuple[float, int]:
        """To the player to act. A duel that isn't solved yet is taken to turn out well for the book."""
        values = {COMPARE: -0.5, LOOK: duel(position).high if ours else duel(position).low}
        for choice, stakes in ((STAY, 1), (RAISE, 2)):
            if (after := position.after(stakes)).room > 0:
                values[choice] = -stakes * (0.5 + best(after, not ours)[0])
        choice = max(values, key=values.__getitem__)
        return values[choice], choice

    turns: dict[Turn, int] = {}
    waiting = [(start, True), (start, False)]
    while waiting:
        position, ours = turn = waiting.pop()
        if position.room > 0 and turn not in turns:
            turns[turn] = best(*turn)[1]
            bets = ((STAY, 1), (RAISE, 2))
            waiting += [(position.after(n), not ours) for bet, n in bets if bet == turns[turn] or not ours]
    return turns


def _pages(position: BookPosition, duel: Duel, ours: bool, choice: int) -> Pages:
    first = np.zeros((WIDTH, BANDS), np.uint8)
    first[choice] = 255
    after: list[tuple[tuple[int, ...], NDArray[np.uint8]]] = []
    if not ours:
        after += [*duel.pages(BLIND, duel), *duel.pages(LOOKER, duel)]
    elif choice == LOOK:
        after += duel.pages(LOOKER, duel.lean_on_callers(_CALLER_WEIGHT, _LEANING_ITERATIONS))
    return {position.line(()): first} | {position.line((LOOK, *line)): page for line, page in after}
