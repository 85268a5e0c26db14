"""Solved two-player games, which the expert looks up as a chess engine looks up an endgame.

In a long round between two players small mistakes cost a lot, and the network makes too many.
"""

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


def look_up(book: Book, view: View) -> NDArray[np.uint8] | None:
    """[choice, band] for the viewer's decision, if the book has it."""
    if (line := line_of(view)) is None:
        return None
    place = np.searchsorted(book.lines, line)
    return book.chances[place] if place < len(book.lines) and book.lines[place] == line else None


def line_of(view: View) -> bytes | None:
    """The book's key: the pot limit in boots and the choices so far.

    None unless two players are betting by the `friendly` preset's rules.
    """
    rules = view.rules
    if len(view.players) > 2 or rules.pot_limit is None or view.variation.face_up:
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
    return f"{-(-rules.pot_limit // rules.boot)}:{''.join(map(str, choices))}".encode()
