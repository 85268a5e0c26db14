"""What follows the first look between two players who bet as in `friendly`, solved on the book's bands."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import CHOICES, COMPARE, STAY, choice_of
from teenpatti.bots.book import BANDS, EDGES, WIDTH, BookPosition
from teenpatti.game.cards import DECK
from teenpatti.game.round.dealing import MOST_POINTS
from teenpatti.game.round.round import Round
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import VARIATIONS
from teenpatti.research.solver import Game, Node
from teenpatti.research.solver.hands import gather, hands_of
from teenpatti.research.solver.kernels import Doubles, Overlaps, walk
from teenpatti.research.solver.learner import GAMMA, RegretLearner, discounts
from teenpatti.research.solver.tree import flatten

LOOKER, BLIND = 0, 1

_RAREST = 5e-3  # a hand that the book's own play brings this seldom is left to the network
_STEPS = 51  # that a chance is rounded to, since finer ones would fill the file with noise


@cache
def bands() -> Overlaps:
    """The standard game's hands, known only by their band of standing."""
    hands = hands_of(VARIATIONS["standard"], FRIENDLY.a23, DECK)
    chances = np.bincount(hands.strengths, hands.chances)
    standings = (np.cumsum(chances) - chances / 2)[hands.strengths]
    return gather(hands.overlaps, np.searchsorted(EDGES[1:-1], standings))


class _Shape(Game):
    """The tree of every duel with this much room, whatever is in the pot. `shares` is what more would add."""

    def __init__(self, room: int) -> None:
        self.nodes = []
        self._grow(Round.with_cards([MOST_POINTS] * 2, rules=Rules(pot_limit=2 + room)).play("look"), {})
        self.choices = [[choice_of(n.round.view(n.seat), move) for move in n.moves] for n in self.nodes]
        self.tree = tree = flatten(self.nodes[0], BANDS)
        self.shares = np.zeros_like(tree.gains)
        for node in self.nodes:
            for move in range(*tree.first[node.index : node.index + 2]):
                if not isinstance(gains := node.children[tree.place[move]], Node):
                    self.shares[move] = gains > 0
                    if gains[0, 0] > gains[0, 1] > gains[0, 2]:
                        self.shares[move, :, 1] = 0.5
                    self.shares[move] -= 1  # counted as won from the start, like the rival's bets


_shape = cache(_Shape)


class Duel(RegretLearner):
    """The player to act in a position looks.

    Attributes:
        low, high: Its value to that player, in stakes beyond half the pot, lies between these.
    """

    def __init__(self, position: BookPosition) -> None:
        self._shape, self._extra = _shape(position.room), position.pot - 2
        tree = self._shape.tree
        super().__init__(tree._replace(gains=tree.gains + self._extra * self._shape.shares), bands())
        self.improve(40)

    def improve(self, iterations: int) -> None:
        for _ in range(iterations):
            self.iterate()
        low, high = self.bounds()
        self.low, self.high = low - self._extra / 2, high + self._extra / 2

    def lean_on_callers(self, weight: float, iterations: int) -> RegretLearner:
        """The looker's restricted Nash response (Johanson and others, 2007) to a rival who calls blind.

        Exact play wins little from such a rival. Counting results against one by `weight` wins far more, and
        gives a perfect rival very little.
        """
        tree, leaning = self.tree, RegretLearner(self.tree, self.overlaps)
        weighted, calling = tree._replace(gains=tree.gains * weight), np.zeros_like(self.regrets)
        own = np.repeat(tree.seat == LOOKER, np.diff(tree.start))
        for node in np.flatnonzero(~tree.seen[:, BLIND] & (tree.seat == BLIND)):
            places = tree.place[tree.first[node] : tree.first[node + 1]]
            choices = [self._shape.choices[node][place] for place in places]
            # Where a call ends the round as a show would, the tree keeps only one of them.
            calling[tree.start[node] + choices.index(STAY if STAY in choices else COMPARE)] = 1
        regrets, average = leaning.regrets, leaning.average
        for t in range(1, iterations + 1):
            calling[own] = before = regrets[own]
            walk(weighted, self.overlaps, calling, average, LOOKER, False, 1.0, 1.0, 0.0)
            shares = *discounts(t), (t / iterations) ** GAMMA
            walk(tree, self.overlaps, regrets, average, LOOKER, False, *shares)
            regrets[own] += calling[own] - before
            walk(tree, self.overlaps, regrets, average, BLIND, False, *shares)
        return leaning

    def pages(self, seat: int, solved: RegretLearner) -> Iterator[tuple[tuple[int, ...], NDArray[np.uint8]]]:
        """A seat's play in `solved`: the choices since the look, and the [choice, band] that follows them."""
        waiting: list[tuple[Node, tuple[int, ...], Doubles]] = [(self._shape.nodes[0], (), np.ones(BANDS))]
        while waiting:
            node, line, reach = waiting.pop()  # `reach` is the chance that its own moves lead here
            wanted, choices, onward = reach > _RAREST, self._shape.choices[node.index], [reach] * CHOICES
            if not wanted.any():
                continue
            if node.seat == seat:
                rounded = np.round(_STEPS * solved.strategy(node, node.index))
                page = np.zeros((WIDTH, BANDS), np.uint8)
                page[choices] = rounded * wanted * (255 // _STEPS)
                yield line, page
                onward = list(reach * rounded / rounded.sum(axis=0))
            for choice, child, arrives in zip(choices, node.children, onward, strict=False):
                if isinstance(child, Node):
                    waiting.append((child, (*line, choice), arrives))
