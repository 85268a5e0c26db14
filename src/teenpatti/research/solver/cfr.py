"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019)."""

import math
import time
from collections.abc import Iterator

import numpy as np

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.bots.actions import move_made
from teenpatti.bots.base import MixedBot
from teenpatti.game.round.view import View
from teenpatti.research.solver.game import Game, Node, outside_the_game
from teenpatti.research.solver.kernels import Doubles, Tree, learn
from teenpatti.research.solver.response import winnings

# After iteration t, positive regrets keep t^α / (t^α + 1) and negative ones t^β / (t^β + 1),
# and the iteration counts t^γ towards the average.
# The paper's 1.5, 0 and 2 need 50% more iterations.
ALPHA, BETA, GAMMA = 1.5, -0.5, 6.0


class Solution(MixedBot):
    """The average strategy so far. It is also a bot that plays its own game.

    The game's true value to the first to act, in boots a round, lies within `bounds`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.iterations = 0
        self.seconds = 0.0
        self.bounds = (-math.inf, math.inf)
        self._tree = _flatten(game)
        self._regrets = np.zeros(self._tree.start[-1], np.float32)
        self._average = np.zeros(self._tree.start[-1], np.float32)

    @property
    def exploitability(self) -> float:
        """The mean of what the two exact best responses win."""
        return max(0.0, (self.bounds[1] - self.bounds[0]) / 2)

    @property
    def value(self) -> float:
        """Boots a round to the first to act, when both play this strategy."""
        return winnings(self.game, self.strategy, 0, exploit=False)

    def strategy(self, node: Node) -> Doubles:
        """The chance of each move with each of `game.hands`, as [move, hand]; one column when blind."""
        start, end = self._tree.start[node.index : node.index + 2]
        played = self._average[start:end].reshape(len(node.moves), -1).astype(np.float64)
        played += 1e-300  # an even mix for hands that never came here
        played /= played.sum(axis=0)
        return played

    def reach(self, node: Node) -> Doubles:
        """For each hand of the player to act, the chance that their own moves lead here."""
        reach, above = np.ones(self.game.width(node, node.seat)), self.game.root
        for move in _moves(node.round.view()):
            place = above.moves.index(move)
            if above.seat == node.seat:
                reach *= self.strategy(above)[place]
            above = self.game.follow([move], above)
        return reach

    def probabilities(self, view: View) -> dict[str, float]:
        game = self.game
        node = game.follow(_moves(view))
        if (view.rules, view.variation, len(view.players)) != (game.rules, game.variation, 2):
            raise outside_the_game()
        if view.you is None or view.offers != node.round.offers():
            raise outside_the_game()
        try:
            hand = game.hands.index(view.cards[view.you]) if view.players[view.you].seen else 0
        except KeyError:
            raise outside_the_game() from None
        return dict(zip(node.moves, self.strategy(node)[:, hand].tolist(), strict=True))

    def _iterate(self) -> None:
        self.iterations += 1
        t = float(self.iterations)
        keep = t**ALPHA / (t**ALPHA + 1), t**BETA / (t**BETA + 1)
        weight = (t / 1000) ** GAMMA  # scaled to stay within single precision
        for seat in (0, 1):
            learn(self._tree, self.game.hands.overlaps, self._regrets, self._average, seat, *keep, weight)


def solve(game: Game, target: float = 0.001, *, seconds: float | None = None) -> Solution:
    """Improve a strategy until its exploitability is at most `target` boots a round, or time is up."""
    *_, solution = improve(game, target, seconds=seconds)
    return solution


def improve(game: Game, target: float = 0.001, *, seconds: float | None = None) -> Iterator[Solution]:
    """`solve` step by step: the same solution each time that it has been measured again."""
    for name, number in (("target", target), ("seconds", seconds)):
        if number is not None and not number > 0:
            raise RulesError(
                "bad_option", say("{name} is a number above 0, not {number}.", name=name, number=number)
            )
    began = time.perf_counter()
    deadline = began + (seconds or math.inf)
    solution = Solution(game)
    # A small game runs longer before it is first measured, since there the extra digits cost nothing.
    due = min(max(10, 5_000_000 // len(solution._regrets)), 500)
    while True:
        solution._iterate()
        if solution.iterations < due and time.perf_counter() < deadline:
            continue
        solution.bounds = (-winnings(game, solution.strategy, 1), winnings(game, solution.strategy, 0))
        solution.seconds = time.perf_counter() - began
        yield solution
        if solution.exploitability <= target or began + solution.seconds >= deadline:
            return
        # Measuring costs several iterations, so go to where the target is likely to be met.
        growth = math.sqrt(solution.exploitability / target)
        due = math.ceil(solution.iterations * min(max(growth, 1.03), 1.5))


def _moves(view: View) -> list[str]:
    """The moves so far, each of which must have been made in turn."""
    moves, seat = [], (view.dealer + 1) % 2
    for step in view.history:
        if step.seat != seat:
            raise outside_the_game()
        moves.append(move_made(step))
        seat ^= step.move != "look"
    return moves


def _flatten(game: Game) -> Tree:
    nodes = game.nodes
    seat = np.array([node.seat for node in nodes], np.int64)
    widths = np.array([(game.width(node, 0), game.width(node, 1)) for node in nodes], np.int64)
    moves = np.array([len(node.moves) for node in nodes], np.int64)
    children = [child for node in nodes for child in node.children]
    nothing = np.zeros((2, 3))
    return Tree(
        seat,
        widths,
        start=np.append(0, np.cumsum(moves * widths[np.arange(len(nodes)), seat])),
        first=np.append(0, np.cumsum(moves)),
        child=np.array([child.index if isinstance(child, Node) else -1 for child in children], np.int64),
        gains=np.array([nothing if isinstance(child, Node) else child for child in children]),
        depth=1 + max(len(node.round.history) for node in nodes),
        most_moves=int(moves.max()),
    )
