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
    """A strategy for both seats, as `solve` returns it. It is also a bot that plays its own game.

    Args:
        game: The game. A new solution plays every move evenly.

    Attributes:
        bounds: The game's true value to the first to act, in boots a round, lies between these two.
        iterations: How many iterations have been run.
        seconds: How long they took.

    >>> game = Game(Rules(bet_limit=1))
    >>> solution = solve(game)
    >>> solution.strategy(game.follow(["look"])).shape
    (4, 1755)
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
        """The mean of what the two exact best responses win from it, in boots a round."""
        return max(0.0, (self.bounds[1] - self.bounds[0]) / 2)

    @property
    def value(self) -> float:
        """Boots a round to the first to act, when both play this strategy."""
        return winnings(self.game, self.strategy, 0, exploit=False)

    def strategy(self, node: Node) -> Doubles:
        """Give the chance of each move with each hand.

        Args:
            node: A decision point of this game.

        Returns:
            An array of [move, hand], in the order of `node.moves` and `game.hands`. It has one column
            when the player is blind, and an even mix for a hand that never gets there.
        """
        start, end = self._tree.start[node.index : node.index + 2]
        played = self._average[start:end].reshape(len(node.moves), -1).astype(np.float64)
        played += 1e-300  # an even mix for hands that never came here
        played /= played.sum(axis=0)
        return played

    def reach(self, node: Node) -> Doubles:
        """Give the chance that a player's own moves lead to one of their decision points.

        Args:
            node: A decision point of this game.

        Returns:
            A chance for each of `game.hands`, or just one when the player is blind.
        """
        reach, above = np.ones(self.game.width(node, node.seat)), self.game.root
        for move in _moves(node.round.view()):
            place = above.moves.index(move)
            if above.seat == node.seat:
                reach *= self.strategy(above)[place]
            above = self.game.follow([move], above)
        return reach

    def probabilities(self, view: View) -> dict[str, float]:
        """Say how likely each move is.

        Args:
            view: The view of the seat whose turn it is.

        Returns:
            Legal moves and their chances, which add up to 1.

        Raises:
            RulesError: `outside_game`, if the view isn't a decision in this game.
        """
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
    """Find a strategy that is nearly unbeatable.

    Args:
        game: The game to solve.
        target: The exploitability to stop at, in boots a round.
        seconds: Stop after about this long, even if the target isn't met.

    Raises:
        RulesError: `bad_option`, if `target` or `seconds` isn't above 0.

    >>> solve(Game(Rules(bet_limit=1)), target=0.001).exploitability <= 0.001
    True
    """
    *_, solution = improve(game, target, seconds=seconds)
    return solution


def improve(game: Game, target: float = 0.001, *, seconds: float | None = None) -> Iterator[Solution]:
    """Run `solve` step by step, yielding the same `Solution` each time that it has been measured.

    Args:
        game: The game to solve.
        target: The exploitability to stop at, in boots a round.
        seconds: Stop after about this long, even if the target isn't met.

    Raises:
        RulesError: `bad_option`, if `target` or `seconds` isn't above 0.

    >>> progress = [solution.exploitability for solution in improve(Game(Rules(bet_limit=1)))]
    >>> progress[-1] <= 0.001
    True
    """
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
