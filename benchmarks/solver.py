"""The solver beside published results and OpenSpiel's, and the adapters' speed. About three minutes."""

import random
import resource
import sys
import time

import numpy as np
import open_spiel.python.games  # noqa: F401 (registers python_kuhn_poker)
import pyspiel
from open_spiel.python.algorithms import discounted_cfr, expected_game_score, exploitability

from teenpatti import Rules
from teenpatti.research.openspiel_game import load_game
from teenpatti.research.pettingzoo_env import env
from teenpatti.research.solver import Game, Solution, best_responses, solve
from teenpatti.research.solver.response import winnings

CAPPED = Rules.preset("classic", raises="double", bet_limit=8, raise_limit=2)
clock = time.process_time


def report(name: str, rules: Rules, target: float, **settings) -> Solution:
    began, cpu = time.perf_counter(), clock()
    game = Game(rules, **settings)
    solution = solve(game, target)
    taken, cpu = time.perf_counter() - began, clock() - cpu
    low, high = solution.bounds
    print(
        f"{name}: {len(game.nodes):,} decision points, value {solution.value:+.7f} "
        f"({low:+.7f} to {high:+.7f}), exploitability {solution.exploitability:.2g}, "
        f"{solution.iterations} iterations, {taken:.3f} seconds, {cpu:.3f} CPU seconds"
    )
    return solution


def beside_openspiel() -> None:
    """Six cards and two bets, which is about as much as OpenSpiel's Python solver takes in a minute."""
    rules, deck = CAPPED.replace(bet_limit=2, raise_limit=0), "As Ks 2s Ah Kh 2h"
    began = clock()
    game = load_game(2, rules, deck=deck)
    solver = discounted_cfr.DCFRSolver(game)
    for _ in range(10):
        solver.evaluate_and_update_policy()
    policy, taken = solver.average_policy(), clock() - began
    reached = exploitability.exploitability(game, policy)
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    print(f"six cards, OpenSpiel: value {value:+.7f}, exploitability {reached:.2g}, {taken:.2f} CPU seconds")
    began = clock()
    report("six cards, ours", rules, reached, deck=deck)
    print(f"  {taken / (clock() - began):,.0f} times as fast")


class Uniform:
    """Takes every line of play, so it is the slowest kind of bot to measure."""

    def probabilities(self, view, strengths=None):
        moves = view.legal_moves()
        return dict.fromkeys(moves, 1 / len(moves))

    probabilities_by_strength = probabilities


def friendly() -> None:
    solution = report("friendly", Rules(), 0.02, memory=2)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"  peak memory of the process: {peak / 1e9:.2f} GB")
    game = solution.game
    checked = sum(winnings(game, solution.strategy, seat) for seat in (0, 1)) / 2
    print(f"  exploitability {solution.exploitability:.12f}; by a walk of the whole tree, {checked:.12f}")
    began = clock()
    best_responses(Uniform(), game)
    print(f"  both best responses to a bot that takes every line: {clock() - began:.1f} CPU seconds")


def openspiel_moves(game: pyspiel.Game, rounds: int = 1000) -> float:
    rng, moves, began = random.Random(1), 0, clock()
    for _ in range(rounds):
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                moves += 1
            state.apply_action(rng.choice(state.legal_actions()))
    return moves / (clock() - began)


def pettingzoo_moves(rounds: int = 1000) -> float:
    table, rng, moves, began = env(4), random.Random(1), 0, clock()
    for seed in range(rounds):
        table.reset(seed=seed)
        for _ in table.agent_iter():
            observation, _, over, _, _ = table.last()
            table.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"]).tolist()))
            moves += not over
    return moves / (clock() - began)


def main() -> None:
    solve(Game(CAPPED.replace(bet_limit=1)))  # compiles, or loads the compiled code
    report("one bet (published: -0.490775)", CAPPED.replace(bet_limit=1), 1e-7)
    report("eight bets, no raises (published: -0.052877)", CAPPED.replace(raise_limit=0), 1e-4)
    report("eight bets (published: -0.0407 to -0.0394, in 55 minutes elsewhere)", CAPPED, 0.0006)
    friendly()
    beside_openspiel()
    print("Random moves per CPU second, each with an observation, deals included:")
    print(f"  PettingZoo, four players: {pettingzoo_moves():,.0f}")
    print(f"  OpenSpiel, four players: {openspiel_moves(load_game(4)):,.0f}")
    print(
        f"  OpenSpiel's own python_kuhn_poker: {openspiel_moves(pyspiel.load_game('python_kuhn_poker')):,.0f}"
    )
