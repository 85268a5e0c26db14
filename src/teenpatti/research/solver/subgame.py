"""What follows the first look: solved on groups of hands, and on every hand once that isn't enough."""

import math
from collections.abc import Callable
from typing import NamedTuple

from teenpatti.research.solver.game import Node
from teenpatti.research.solver.hands import Hands
from teenpatti.research.solver.kernels import Doubles, ungroup
from teenpatti.research.solver.learner import RegretLearner
from teenpatti.research.solver.tree import flatten, laid_out

_FIRST_ITERATIONS = 40


class Estimate(NamedTuple):
    """A value to seat 0. It lies between `low` and `high`, which the two seats' strategies guarantee."""

    low: float
    guess: float
    high: float


class Subgame:
    """Until someone looks nobody knows anything, so what follows can be solved apart from the rest.

    Attributes:
        estimate: Measured on every hand, even while the strategy is learnt on groups.
        outgrown: Whether the groups are now the main source of error.
    """

    def __init__(self, root: Node, hands: Hands) -> None:
        self._hands, self._tree = hands, flatten(root, len(hands))
        self._learner = RegretLearner(laid_out(self._tree, len(hands.grouped.chances)), hands.grouped)
        self.choices = int(self._tree.start[-1])
        self.estimate = Estimate(-math.inf, 0.0, math.inf)
        self.outgrown = False

    @property
    def iterations(self) -> int:
        return self._learner.iterations

    @property
    def grouped(self) -> bool:
        return self._learner.overlaps is not self._hands.overlaps

    def improve(self, time_is_up: Callable[[], bool], at_least: int = 0) -> None:
        """Learn for a while, and measure the result."""
        if self.iterations and time_is_up():
            return
        # Measuring costs as much as one iteration on every hand, or many on groups.
        more = self.iterations // 2 if self.grouped else self.iterations // 20
        for _ in range(max(more + 5 if self.iterations else _FIRST_ITERATIONS, at_least)):
            self._learner.iterate()
            if time_is_up():
                break
        low, high = self._on_every_hand(regrets=False).bounds()
        self.estimate = Estimate(low, (low + high) / 2, high)
        if self.grouped:
            least, most = self._learner.bounds()
            self.outgrown = high - low > 3 * (most - least)

    def ungroup(self) -> None:
        """Carry on with every hand, each starting from what its group has learnt."""
        self._learner, self.outgrown = self._on_every_hand(regrets=True), False

    def strategy(self, node: Node, index: int) -> Doubles:
        played = self._learner.strategy(node, index)
        return (
            played[:, self._hands.groups] if self.grouped and node.round.players[node.seat].seen else played
        )

    def _on_every_hand(self, *, regrets: bool) -> RegretLearner:
        if not self.grouped:
            return self._learner
        coarse, fine = self._learner, RegretLearner(self._tree, self._hands.overlaps)
        fine.iterations = coarse.iterations
        ungroup(coarse.tree, coarse.average, self._hands.groups, fine.tree, fine.average)
        if regrets:
            ungroup(coarse.tree, coarse.regrets, self._hands.groups, fine.tree, fine.regrets)
        return fine
