"""Solving a game: working on the subgames that matter until the whole is nearly unbeatable."""

import math
import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.bots.actions import move_made
from teenpatti.bots.base import MixedBot
from teenpatti.game.round.view import View
from teenpatti.research.solver.game import Game, Node, outside_the_game
from teenpatti.research.solver.kernels import Doubles
from teenpatti.research.solver.opening import Opening
from teenpatti.research.solver.response import winnings
from teenpatti.research.solver.subgame import Subgame

_THREADS = min(os.cpu_count() or 1, 4)  # each needs scratch memory, and the biggest subgame limits the gain
_SMALL = 100_000  # choices of a move with a hand


class Solution(MixedBot):
    """A strategy for both seats, as `solve` returns it. It is also a bot that plays its own game.

    Args:
        game: The game. A new solution plays every move evenly.

    Attributes:
        bounds: The game's true value to the first to act, in boots a round, lies between these two.
        iterations: How many iterations have been run, in the part of the game that needed most.
        seconds: How long solving took.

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
        self._opening = Opening(game)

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
            when the player is blind, and an even mix for a hand that its own bets never bring there.
        """
        return self._opening.strategy(node)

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


def solve(game: Game, target: float = 0.001, *, seconds: float | None = None) -> Solution:
    """Find a strategy that is nearly unbeatable.

    It stops short of the target if going on would need more than the game's `memory`.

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
    opening = solution._opening
    subgames, at_least = opening.subgames, 0
    if sum(subgame.choices for subgame in subgames) < _SMALL:  # here the extra digits cost nothing
        at_least = 500
        for subgame in subgames:
            subgame.ungroup()
    while True:
        _work_on(subgames, deadline, at_least)
        opening.update()
        solution.bounds = (opening.root.estimate.low, opening.root.estimate.high)
        solution.iterations = max((subgame.iterations for subgame in opening.subgames), default=0)
        solution.seconds = time.perf_counter() - began
        yield solution
        if solution.exploitability <= target or began + solution.seconds >= deadline:
            return
        doubtful = opening.in_doubt(0.99 * target)  # a little less, so that rounding can't leave none
        _ungroup(doubtful, opening.subgames, game.most_choices)
        subgames = [subgame for subgame in doubtful if not subgame.outgrown]
        if not subgames:
            return


def _work_on(subgames: list[Subgame], deadline: float, at_least: int) -> None:
    """Threads share no subgame, so the result doesn't depend on how many there are."""
    stopped = Event()

    def time_is_up() -> bool:
        return stopped.is_set() or time.perf_counter() >= deadline

    slowest_first = sorted(subgames, key=lambda subgame: (subgame.grouped, -subgame.choices))
    with ThreadPoolExecutor(_THREADS, "teenpatti-solver") as pool:
        try:
            list(pool.map(lambda subgame: subgame.improve(time_is_up, at_least), slowest_first))
        finally:
            stopped.set()  # so that Ctrl-C needn't wait


def _ungroup(wanted: list[Subgame], subgames: list[Subgame], most_choices: float) -> None:
    """Move those that have outgrown their groups on to every hand, as far as the memory allows."""
    for subgame in (subgame for subgame in wanted if subgame.outgrown):
        held = sum(other.choices for other in subgames if not other.grouped)
        # Each of the rest still needs room while it is measured.
        rest = [other.choices for other in subgames if other.grouped and other is not subgame]
        if held + subgame.choices + max(rest, default=0) <= most_choices:
            subgame.ungroup()


def _moves(view: View) -> list[str]:
    """The moves so far, each of which must have been made in turn."""
    moves, seat = [], (view.dealer + 1) % 2
    for step in view.history:
        if step.seat != seat:
            raise outside_the_game()
        moves.append(move_made(step))
        seat ^= step.move != "look"
    return moves
