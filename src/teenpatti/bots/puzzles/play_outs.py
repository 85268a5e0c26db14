"""What each move wins when experts play the round out, thousands of times at once.

The cards stay face down and each hand is only a strength, so play-outs that bet alike share one `Round`.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import CHOICES, choice_of, legal_choices, move_for_choice
from teenpatti.bots.expert import Expert
from teenpatti.bots.puzzles.collection import Position
from teenpatti.bots.standing import rival_hands
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View

Deals: TypeAlias = NDArray[np.int64]  # strengths, as [play-out, seat]
Gains: TypeAlias = NDArray[np.float64]

RAREST_MOVE = 0.01  # what a rival holds is anyone's guess after a move that the expert makes less often


def moves_in(view: View) -> list[str]:
    """A move for each button."""
    return [move_for_choice(view, choice) for choice in range(CHOICES) if legal_choices(view) >> choice & 1]


def draw_deals(position: Position, count: int, rng: np.random.Generator) -> Deals | None:
    """Hands as likely as the betting makes them, or None if it is too unlike the expert's to tell."""
    expert, round = Expert(), position.dealt()
    hands = rival_hands(round.variation, round.rules.a23, round.board, ())
    chances = hands.chances_without(position.cards or ())
    strengths = np.flatnonzero(chances)
    fits = np.tile(chances[strengths], (position.players, 1))
    for move in position.moves:
        view = round.view(seat := _mover(round))
        if seat != position.seat and view.players[seat].seen:
            as_expert = move_for_choice(view, choice_of(view, move))
            fits[seat] *= expert.probabilities_by_strength(view, strengths)[as_expert]
            if fits[seat].sum() < RAREST_MOVE:
                return None
            fits[seat] /= fits[seat].sum()
        round = round.play(move)
    deals: Deals = np.column_stack([rng.choice(strengths, count, p=fit) for fit in fits])
    if hand := round.view(position.seat).hand():
        deals[:, position.seat] = hand.strength
    return deals


def play_out(position: Position, move: str, deals: Deals, rng: np.random.Generator) -> Gains:
    """What the seat wins in each deal after this move, less what it pays from now on."""
    expert, before = Expert(), position.played()
    gains = np.empty(len(deals))
    waiting = [(before.play(move), np.arange(len(deals)))]
    while waiting:
        round, rows = waiting.pop()
        # A seat that has packed has nothing more to win or lose.
        if round.over or round.players[position.seat].status == "packed":
            gains[rows] = round.points[position.seat] - before.points[position.seat]
        else:
            branches = (
                _compared(round, deals[rows]) if round.question else _bet(round, deals[rows], expert, rng)
            )
            waiting += [(after, rows[taken]) for after, taken in branches]
    return gains


def _bet(
    round: Round, deals: Deals, expert: Expert, rng: np.random.Generator
) -> Iterator[tuple[Round, NDArray[np.bool_]]]:
    view = round.view(seat := _mover(round))
    if view.players[seat].seen:
        chances = expert.probabilities_by_strength(view, deals[:, seat])
    else:  # given a hand, the expert would take it for what a blind seat can tell from face-up cards
        chances = {move: np.array([chance]) for move, chance in expert.probabilities(view).items()}
    picks = (np.cumsum([*chances.values()], axis=0)[:-1] <= rng.random(len(deals))).sum(axis=0)
    for place, move in enumerate(chances):
        if (taken := picks == place).any():
            yield round.play(move), taken


def _compared(round: Round, deals: Deals) -> Iterator[tuple[Round, NDArray[np.bool_]]]:
    assert round.question is not None
    seats = np.array(round.question.seats)
    best = deals[:, seats] == deals[:, seats].max(axis=1, keepdims=True)
    outcomes = best @ (1 << seats)
    for outcome in np.unique(outcomes).tolist():
        yield round.declare([seat for seat in seats.tolist() if outcome >> seat & 1]), outcomes == outcome


def _mover(round: Round) -> int:
    assert round.to_act is not None
    return round.to_act
