"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019)."""

import numpy as np

from teenpatti.research.solver.game import Node
from teenpatti.research.solver.kernels import Doubles, Overlaps, Tree, walk

# After iteration t, positive regrets keep t^α / (t^α + 1) and negative ones t^β / (t^β + 1),
# and the iteration counts t^γ towards the average.
# The paper's 1.5, 0 and 2 need 50% more iterations, and predicting the next regret saves none.
ALPHA, BETA, GAMMA = 1.5, -0.5, 6.0


class RegretLearner:
    """Both players' regrets and average strategies in one tree."""

    def __init__(self, tree: Tree, overlaps: Overlaps) -> None:
        self.tree, self.overlaps = tree, overlaps
        self.iterations = 0
        self.regrets = np.zeros(tree.start[-1], np.float32)
        self.average = np.zeros(tree.start[-1], np.float32)

    def iterate(self) -> None:
        self.iterations += 1
        t = float(self.iterations)
        weight = (t / 1000) ** GAMMA  # scaled to stay within single precision
        for seat in (0, 1):
            walk(self.tree, self.overlaps, self.regrets, self.average, seat, False, *discounts(t), weight)

    def bounds(self) -> tuple[float, float]:
        """The least and the most that seat 0 can get, from the best responses to the average strategies."""
        first, second = (
            walk(self.tree, self.overlaps, self.average, self.average, seat, True, 0.0, 0.0, 0.0)
            for seat in (0, 1)
        )
        return -second, first

    def strategy(self, node: Node, index: int) -> Doubles:
        """The average strategy as [move, hand] at a node, which has this index in the tree."""
        tree = self.tree
        places = tree.place[tree.first[index] : tree.first[index + 1]]
        stored = self.average[tree.start[index] : tree.start[index + 1]].reshape(len(places), -1)
        played = np.zeros((len(node.moves), stored.shape[1]))
        played[places] = stored
        played[:, ~stored.any(axis=0)] = 1  # an even mix for hands that never came here
        played /= played.sum(axis=0)
        return played


def discounts(t: float) -> tuple[float, float]:
    """The shares of positive and of negative regrets that are kept after iteration `t`."""
    return t**ALPHA / (t**ALPHA + 1), t**BETA / (t**BETA + 1)
