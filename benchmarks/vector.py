"""`VectorEnv` in random legal play, beside OpenSpiel's C++ Leduc poker. About forty seconds.

Each step reads the masks, picks a legal action for every round and plays it; deals and showdowns are
included. Leduc is played from Python, as in `engine`, and makes no observations.
"""

import os
import time
from collections.abc import Callable

import pyspiel

from benchmarks.engine import SEATS, leduc_round
from benchmarks.load.peers import race, timed
from teenpatti import VARIATIONS, Rules
from teenpatti.research.vector import VectorEnv

SIZE = 2048
LARGE = 32_768


def stepping(size: int = SIZE, observe: bool = False, threads: int | None = 1, **game) -> Callable[[], int]:
    env = VectorEnv(size, SEATS, seed=1, threads=threads, **game)

    def work() -> int:
        if observe:
            env.observe()
        env.legal()
        env.step(env.random_actions())
        return size

    for _ in range(30):  # compiles, and spreads the rounds over their stages
        work()
    return work


def by_the_clock(work: Callable[[], int]) -> float:
    done, began = 0, time.perf_counter()
    while (taken := time.perf_counter() - began) < 1:
        done += work()
    return done / taken


def main() -> None:
    leducs = {
        f"OpenSpiel’s Leduc from Python, {seats} seats": pyspiel.load_game("leduc_poker", {"players": seats})
        for seats in (SEATS, 2)
    }
    ours = {
        "VectorEnv": stepping(),
        "VectorEnv with observations": stepping(observe=True),
        "VectorEnv, classic rules": stepping(rules=Rules.preset("classic")),
    }
    print(f"{SIZE:,} rounds of {SEATS} seats, on one core:")
    rivals = ours | {name: lambda game=game: leduc_round(game) for name, game in leducs.items()}
    rates = race({name: timed(work) for name, work in rivals.items()}, "actions")
    leduc = max(rates[name] for name in leducs)
    for name in ours:
        print(f"{rates[name] / leduc:.1f} times the faster Leduc: {name}")

    games = {name: timed(stepping(variation=name), 0.2)() for name in VARIATIONS}
    slowest = min(games, key=games.__getitem__)
    ratio = games[slowest] / leduc
    print(f"{ratio:.1f} times the faster Leduc, at {games[slowest]:,.0f}: the slowest variation, {slowest}")

    print(f"{LARGE:,} rounds, by the clock:")
    for name, observe in (("without observations", False), ("with observations", True)):
        one, every = (by_the_clock(stepping(LARGE, observe, threads)) for threads in (1, None))
        print(f"{one:15,.0f} actions a second on one core, {every:,.0f} on {os.cpu_count()}, {name}")
