"""Solved two-player games, which the expert looks up as a chess engine looks up an endgame.

A long round between two players punishes the smallest slips, and there no network is exact enough.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.spot import COMPARE, LOOK, RAISE, STAY
from teenpatti.game.round.view import View

BANDS = 60
EDGES = 1 - np.linspace(1, 0, BANDS + 1) ** 1.6  # of standing; the bands are narrowest at the top
WIDTH = COMPARE + 1  # two players never answer a sideshow


class Pages(NamedTuple):
    """Sorted `lines` of play, and their `chances` as [line, action, band], in 255ths.

    A band is all 0 where the solver's own play never brings such a hand.
    """

    lines: NDArray[np.bytes_]
    chances: NDArray[np.uint8]


def look_up(pages: Pages, view: View) -> NDArray[np.uint8] | None:
    """[action, band] for the viewer's decision, if the book has it."""
    if (line := line_of(view)) is None:
        return None
    place = np.searchsorted(pages.lines, line)
    return pages.chances[place] if place < len(pages.lines) and pages.lines[place] == line else None


def line_of(view: View) -> bytes | None:
    """The pot limit in boots and the actions so far, in a round that bets as the `friendly` preset does."""
    rules = view.rules
    if len(view.players) > 2 or rules.pot_limit is None or view.variation.face_up:
        return None
    limits = (rules.bet_limit, rules.stake_limit, rules.raise_limit, rules.blind_limit)
    if rules.raises != "double" or not rules.seen_shows_blind or limits != (None,) * len(limits):
        return None
    if any(player.points + player.paid < rules.pot_limit for player in view.players):
        return None
    # The solver's players look only on their own turn, so an early look counts from then.
    actions, looked = [], set()
    for step in view.history:
        if step.move == "chaal":
            if step.seen and step.seat not in looked:
                looked.add(step.seat)
                actions.append(LOOK)
            actions.append(RAISE if step.raised else STAY)
    if view.you is not None and view.players[view.you].seen and view.you not in looked:
        actions.append(LOOK)
    return f"{-(-rules.pot_limit // rules.boot)}:{''.join(map(str, actions))}".encode()
