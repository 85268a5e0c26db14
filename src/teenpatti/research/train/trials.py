"""Quick matches in the compiled game, for tuning. Published scores come from the arena instead."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.features import Floats
from teenpatti.game.rules import Rules
from teenpatti.research.train.random_tables import POINTS, as_rounds, blank, set_games, set_rules
from teenpatti.research.train.rollout import REDEALS, learn_from, new_experience
from teenpatti.research.train.selfplay import HIDDEN

# Never read. It has as many layers as a real one, which saves compiling everything twice.
_NO_NETWORK = (np.zeros((1, 1), np.float32),) * (len(HIDDEN) + 1)


class Trial:
    """The same deals and seats every time, so that luck cancels between the players tried on them.

    `game` is a place in `decks.GAMES`.
    """

    def __init__(self, rules: Rules, seats: int, deals: int, seed: int, game: int = 0) -> None:
        self._tables, self._players, self._settings = blank(deals * seats)
        set_rules(self._tables, slice(None), rules)
        self._tables.players = seats
        set_games(self._tables, np.full(deals * seats, game))
        self._players.points = POINTS
        ranks = np.random.default_rng(seed).random((deals, self._players.shape[1]))
        self._players.hand = ranks.repeat(seats, axis=0)
        self._tried = np.arange(deals * seats), np.tile(np.arange(seats), deals)
        self._seats, self._seed = seats, seed

    def gains(
        self, tried: tuple[int, Any], against: tuple[int, Any], layers: Sequence[Floats] = _NO_NETWORK
    ) -> NDArray[np.float64]:
        """Points a round in each deal, for one player against a full table. Each is (style, settings)."""
        tables, players = (
            array.view(np.uint8).copy().view(array.dtype, np.recarray)
            for array in (self._tables, self._players)
        )
        players.style, self._settings[:] = against
        players.style[self._tried], self._settings[self._tried] = tried
        rounds, experience, start = as_rounds(tables, players, self._settings), new_experience(4096), 0
        while start < len(tables):
            start, _ = learn_from(rounds, start, tuple(layers), tuple(layers), experience, self._seed + start)
        gains: NDArray[np.float64] = players.won[self._tried] / REDEALS - players.paid[self._tried]
        return np.asarray(gains.reshape(-1, self._seats).mean(axis=1))
