"""A solution that leans on common faults, after the restricted Nash response of Johanson and others (2007).

Exact play wins next to nothing from a rival who just keeps calling blind. Playing as if the rival were
now and then a baseline wins far more from such rivals, and gives a perfect one very little.
"""

from collections.abc import Iterator

import numpy as np

from teenpatti.bots.book import EDGES
from teenpatti.bots.dials import KINDS, decide, nearest_legal, tuned
from teenpatti.bots.spot import ACTIONS, STAY, action_of, read
from teenpatti.research.solver import Game, Node, Solution
from teenpatti.research.solver.cfr import ALPHA, BETA, GAMMA
from teenpatti.research.solver.kernels import Floats, learn

LEAN = 0.12  # what a result against the baselines counts for, beside one against a perfect rival

_MIDDLES = (EDGES[:-1] + EDGES[1:]) / 2
_RIVALS = ("caller", "threshold", "equity")


class Leaning(Solution):
    """Only the play of `seat` is of use; its rival is just there to punish it. The hands must be bands."""

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game)
        self._seat = seat
        self._faint = self._tree._replace(gains=self._tree.gains * LEAN)
        # The solver plays in proportion to its regrets, so with these it plays as the baselines do.
        self._habits = np.zeros_like(self._regrets)
        own = []
        for node, made in _walk(game.root, 1 - seat, np.ones((len(_RIVALS), 1))):
            places = np.arange(*self._tree.start[node.index : node.index + 2])
            if made is None:
                own.append(places)
            else:
                self._habits[places] = made.ravel()
        self._own = np.concatenate(own)

    def run(self, iterations: int) -> None:
        overlaps, regrets, own = self.game.hands.overlaps, self._regrets, self._own
        for t in range(1, iterations + 1):
            self._habits[own] = before = regrets[own]
            learn(self._faint, overlaps, self._habits, self._average, self._seat, 1.0, 1.0, 0.0)
            discounts = t**ALPHA / (t**ALPHA + 1), t**BETA / (t**BETA + 1), (t / iterations) ** GAMMA
            learn(self._tree, overlaps, regrets, self._average, self._seat, *discounts)
            regrets[own] += self._habits[own] - before
            learn(self._tree, overlaps, regrets, self._average, 1 - self._seat, *discounts)


def _walk(node: Node, seat: int, reach: Floats) -> Iterator[tuple[Node, Floats | None]]:
    """Each node that the baselines in `seat` come to, and at their own, how often they make each move.

    `reach` is [rival, band], with one column while the seat is blind.
    """
    made = _moves_made(node, reach) if node.seat == seat else None
    yield node, None if made is None else made.sum(axis=1)
    for index, child in enumerate(node.children):
        onward = reach if made is None else made[index]
        if isinstance(child, Node) and onward.any():
            yield from _walk(child, seat, onward)


def _moves_made(node: Node, reach: Floats) -> Floats:
    """[move, rival, band]: the chance of coming here and making the move."""
    view = node.round.view(node.seat)
    spot, seats = read(view)
    if seats[node.seat].seen:
        reach = np.broadcast_to(reach, (len(_RIVALS), len(_MIDDLES)))
    legal = [nearest_legal(spot, action) for action in range(ACTIONS)]
    made = np.zeros((ACTIONS, *reach.shape))
    for rival, band in np.argwhere(reach).tolist():
        name, spot.strength = _RIVALS[rival], float(_MIDDLES[band])
        if name == "caller":
            made[STAY, rival, band] = 1
            continue
        for action, chance in zip(
            legal, decide(tuned()[name][KINDS[0]], name == "equity", spot, seats), strict=True
        ):
            if chance:
                made[action, rival, band] += chance
    return made[[action_of(view, move) for move in node.moves]] * reach
