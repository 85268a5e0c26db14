"""Random legal play, beside PokerKit and OpenSpiel's C++ Leduc poker. About twenty seconds.

Each loop deals, then lists the legal moves and plays one at random until the round is over.
Only the players' actions are counted, but the time includes dealing and showdowns.
"""

import random
import tempfile
import time
import timeit
from itertools import cycle

import pyspiel

from benchmarks.load.peers import pip_install, race, timed
from teenpatti import Round

POKERKIT = "pokerkit==0.7.7"
SEATS = 6
rng = random.Random(1)


def teenpatti_round() -> int:
    round, actions = Round.deal([100] * SEATS, seed=rng), 0
    while not round.over:
        round = round.play(rng.choice(round.legal_moves()))
        actions += 1
    return actions


def pokerkit_round() -> int:
    from pokerkit import Automation, FixedLimitTexasHoldem, Mode

    state = FixedLimitTexasHoldem.create_state(
        tuple(Automation), True, 0, (1, 2), 2, 4, 100, SEATS, mode=Mode.TOURNAMENT
    )
    actions = 0
    while state.status:
        moves = (
            (state.can_fold(), state.fold),
            (state.can_check_or_call(), state.check_or_call),
            (state.can_complete_bet_or_raise_to(), state.complete_bet_or_raise_to),
        )
        rng.choice([move for legal, move in moves if legal])()
        actions += 1
    return actions


def leduc_round(game: pyspiel.Game) -> int:
    state, actions = game.new_initial_state(), 0
    while not state.is_terminal():
        actions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return actions


def where_the_time_goes() -> None:
    deals = [Round.deal([100] * SEATS, seed=seed) for seed in range(2)]
    # Two rounds take turns, since the engine keeps the moves of the latest.
    starts = cycle(deals)
    two_left = cycle([start.play("pack").play("pack").play("pack").play("pack") for start in deals])
    parts = {
        "a deal": lambda: Round.deal([100] * SEATS, seed=rng),
        "listing the moves": lambda: next(starts).legal_moves(),
        "a chaal": lambda: next(starts).play("chaal 1"),
        "a show": lambda: next(two_left).play("show"),
    }
    for name, part in parts.items():
        least = min(timeit.repeat(part, timer=time.process_time, number=1000, repeat=20))
        print(f"{least * 1000:.1f} µs at best for {name}")


def main() -> None:
    six, two = (pyspiel.load_game("leduc_poker", {"players": players}) for players in (SEATS, 2))
    with tempfile.TemporaryDirectory() as folder:
        pip_install(POKERKIT, folder)
        rivals = {
            "teenpatti, friendly rules, six seats": teenpatti_round,
            f"{POKERKIT}, fixed-limit hold’em, six seats": pokerkit_round,
            "OpenSpiel’s Leduc from Python, six seats": lambda: leduc_round(six),
            "OpenSpiel’s Leduc from Python, two seats": lambda: leduc_round(two),
        }
        # Many short turns, since a shared core's speed can change by half within a second.
        turns = {name: timed(work, 0.03) for name, work in rivals.items()}
        (_, ours), *peers = race(turns, "actions", rounds=81).items()
    for name, rate in peers:
        print(f"{ours / rate:.2f} times {name}")
    where_the_time_goes()
