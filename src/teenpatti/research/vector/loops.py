"""The compiled loops. Each takes one `CardRules` in an array, and the rows of the rounds that it works on."""

from collections.abc import MutableSequence, Sequence
from typing import Any

from teenpatti.bots.batch import Strengths
from teenpatti.research.compiled import compiled
from teenpatti.research.vector.betting import offer
from teenpatti.research.vector.hands import strength
from teenpatti.research.vector.observing import ObservationLayout, observe
from teenpatti.research.vector.rounds import act, deal, mark_legal
from teenpatti.research.vector.state import CHAAL, BettingPlayers, CardRound, CardRules

NEW_DEAL = -1  # in place of an action

# Nothing here allocates, so Numba needn't count references. Inlining saves a quarter of a step's time.
_loop = compiled(nogil=True, _nrt=False, forceinline=True)


@_loop
def step_all(
    game: Sequence[CardRules],
    table: Strengths,
    rounds: Sequence[CardRound],
    seats: Sequence[BettingPlayers],
    actions: Sequence[int],
    legal: Sequence[MutableSequence[bool]],
    rewards: Any,
    done: MutableSequence[bool],
) -> None:
    """`rewards` and `done` must hold zeros."""
    rules = game[0]
    for index in range(len(rounds)):
        round, players = rounds[index], seats[index]
        if actions[index] != NEW_DEAL:
            act(rules, table, round, players, actions[index])
        if round.over:
            done[index] = True
            for seat in range(round.players):
                rewards[index, seat] = (players[seat].won - players[seat].paid) / rules.boot
        if round.over or actions[index] == NEW_DEAL:
            deal(rules, round, players)
        offer(rules, round, players)
        mark_legal(rules, round, legal[index])


@_loop
def observe_all(
    game: Sequence[CardRules],
    layout: ObservationLayout,
    rounds: Sequence[CardRound],
    seats: Sequence[BettingPlayers],
    out: Sequence[MutableSequence[float]],
) -> None:
    for index in range(len(rounds)):
        observe(game[0], layout, rounds[index], seats[index], out[index])


@_loop
def score_all(
    game: Sequence[CardRules],
    table: Strengths,
    rounds: Sequence[CardRound],
    seats: Sequence[BettingPlayers],
    out: MutableSequence[int],
) -> None:
    for index in range(len(rounds)):
        round = rounds[index]
        out[index] = strength(game[0], table, round, round.you) if seats[index][round.you].seen else -1


@_loop
def pick_all(legal: Any, draws: Sequence[float], out: MutableSequence[int]) -> None:
    """The legal action that each draw, from 0 to 1, falls on."""
    for index in range(len(legal)):
        count = picked = 0
        for action in range(legal.shape[1]):
            count += legal[index, action]
        left = int(draws[index] * count)
        for action in range(legal.shape[1]):
            left -= legal[index, action]
            picked += left >= 0
            if action > CHAAL and left < 0:  # stopping any sooner costs more in mispredicted branches
                break
        out[index] = picked
