"""Solved two-player games, which the expert looks up as a chess engine looks up an endgame.

In a long round between two players small mistakes cost a lot, and the network makes too many.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import COMPARE, LOOK, RAISE, STAY
from teenpatti.game.round.view import View

BANDS = 60
EDGES = 1 - np.linspace(1, 0, BANDS + 1) ** 1.6  # of standing; the bands are narrowest at the top
WIDTH = COMPARE + 1  # two players never answer a sideshow


class Book(NamedTuple):
    """Sorted `lines` of play, and their `chances` as [line, choice, band], in 255ths.

    A band is a range of standings. Its chances are all 0 if the solver never gets there with such a hand.
    """

    lines: NDArray[np.bytes_]
    chances: NDArray[np.uint8]


class BookPosition(NamedTuple):
    """A turn with both players blind: the pot, and the room under its limit, both in stakes.

    Nothing else matters to the play from there, so many games and openings share a position.
    """

    pot: float
    room: int

    def after(self, stakes: int) -> "BookPosition":
        """After a blind bet of one stake, or a raise to two."""
        return BookPosition(self.pot / stakes + 1, -(-self.room // stakes) - 1)

    def line(self, choices: Iterable[int]) -> bytes:
        """The book's key for the decision that these choices lead to."""
        return f"{self.room}/{self.pot:g}:{''.join(map(str, choices))}".encode()


def look_up(book: Book, view: View) -> NDArray[np.uint8] | None:
    """[choice, band] for the viewer's decision, if the book has it."""
    for line in lines_of(view):
        place = np.searchsorted(book.lines, line)
        if place < len(book.lines) and book.lines[place] == line:
            page: NDArray[np.uint8] = book.chances[place]
            return page
    return None


def lines_of(view: View) -> tuple[bytes, ...]:
    """A decision's keys: its line since the last `BookPosition`, and the whole line, which release 1 used."""
    if (choices := _choices_so_far(view)) is None or view.rules.pot_limit is None:
        return ()
    limit = -(-view.rules.pot_limit // view.rules.boot)
    position, blind = BookPosition(2.0, limit - 2), [*choices, LOOK].index(LOOK)
    for choice in choices[:blind]:
        position = position.after(1 + (choice == RAISE))
    return position.line(choices[blind:]), f"{limit}:{''.join(map(str, choices))}".encode()


def _choices_so_far(view: View) -> list[int] | None:
    """None unless two players are betting by the `friendly` preset's rules."""
    rules = view.rules
    if (
        len(view.players) > 2
        or rules.pot_limit is None
        or view.variation.face_up
        or view.variation.looking != "at_own"
    ):
        return None
    limits = (rules.bet_limit, rules.stake_limit, rules.raise_limit, rules.blind_limit)
    if rules.raises != "double" or not rules.seen_shows_blind or limits != (None,) * len(limits):
        return None
    if any(player.points + player.paid < rules.pot_limit for player in view.players):
        return None
    # The solver's players look only on their own turn, so an early look counts from then.
    choices, looked = [], set()
    for step in view.history:
        if step.move == "swap":  # the pot is no longer the book's
            return None
        if step.move == "chaal":
            if step.seen and step.seat not in looked:
                looked.add(step.seat)
                choices.append(LOOK)
            choices.append(RAISE if step.raised else STAY)
    if view.you is not None and view.players[view.you].seen and view.you not in looked:
        choices.append(LOOK)
    return choices
