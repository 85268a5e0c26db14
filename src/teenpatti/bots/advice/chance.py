"""The chance that a hand is the best still in, given how the others have bet.

It asks of each bet how often the expert would have made it with each hand, and applies Bayes' rule.
"""

from itertools import chain
from math import prod
from typing import NamedTuple

import numpy as np

from teenpatti.bots.actions import choice_of, move_for_choice, move_made
from teenpatti.bots.base import own_seat, rivals
from teenpatti.bots.book import BANDS, EDGES
from teenpatti.bots.expert import Expert
from teenpatti.bots.habits.party import Chances, by_share, share_on_forehead
from teenpatti.bots.spot import read
from teenpatti.bots.standing import STRENGTHS, RivalHands, cards_seen, rival_hands
from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.round.moves import Step
from teenpatti.game.round.retracing import STEPS_KEPT
from teenpatti.game.round.round import Round
from teenpatti.game.round.state import points_before
from teenpatti.game.round.view import View
from teenpatti.game.variations import plan_of

_MIDDLES, _WIDTHS = (EDGES[:-1] + EDGES[1:]) / 2, np.diff(EDGES)
_SURPRISE = 0.003  # people make moves that the expert never would, so no hand is ever ruled out


class Ends(NamedTuple):
    """The chances of holding the best hand and the worst. A tie counts half."""

    best: float
    worst: float


class Reading:
    """What one seat can tell from a round's betting, which it plays again with every card face down.

    It weighs only the first `STEPS_KEPT` steps, so that a hint is quick however long the round is.
    """

    def __init__(self, view: View) -> None:
        self._round = Round.with_cards(
            [points_before(player) for player in view.players],
            [None] * len(view.players),
            board=(HIDDEN,) * plan_of(view.variation).dealing.board,
            rules=view.rules,
            variation=view.variation,
            dealer=view.dealer,
        )
        self._expert, self._done = Expert(), 0
        self._fits = np.ones((len(view.players), BANDS))  # how well each band of standing fits a seat's play
        self._worked_out: dict[object, Ends] = {}

    def ends(self, view: View) -> Ends:
        """The viewer's chances. Each view must be later in the round than the one before."""
        if HIDDEN in view.board:
            return Ends(*[1 / (len(rivals(view)) + 1)] * 2)
        for step in view.history[self._done : STEPS_KEPT]:
            self._follow(step, view)
            self._done += 1
        # Late in a long round, turn after turn has the same answer.
        facts = self._done, view.cards, view.board, *rivals(view)
        if facts not in self._worked_out:
            self._worked_out[facts] = self._work_out(view)
        return self._worked_out[facts]

    def _work_out(self, view: View) -> Ends:
        known = cards_seen(view)
        yours = self._holding(view, known, own_seat(view))
        theirs = [self._holding(view, known, seat) for seat in rivals(view)]
        beaten = np.array([np.cumsum(holding) - holding / 2 for holding in theirs]).clip(0, 1)
        best, worst = yours @ beaten.prod(axis=0), yours @ (1 - beaten).prod(axis=0)
        return Ends(min(float(best), 1.0), min(float(worst), 1.0))

    def _follow(self, step: Step, view: View) -> None:
        round = self._round
        if step.move == "beaten":
            assert step.other is not None
            loser = self._fits[step.seat] * _WIDTHS
            self._weigh(step.other, (np.cumsum(loser) - loser / 2) / loser.sum())
            self._round = round.declare([step.other])
            return
        if step.move == "swap":
            self._fits[step.seat] = 1
        elif step.move not in ("look", "leave") and step.seat != view.you:
            if round.plan.sight.on_forehead:
                self._weigh(own_seat(view), self._likelihood_on_forehead(step, view))
            elif round.players[step.seat].seen:
                self._weigh(step.seat, self._likelihood(step))
        self._round = round.play(move_made(step), step.seat)

    def _weigh(self, seat: int, likelihood: Chances) -> None:
        fits = self._fits[seat] * (likelihood + _SURPRISE)
        self._fits[seat] = fits / fits.max()

    def _likelihood(self, step: Step) -> Chances:
        """How often the expert makes this move, with a hand in each band."""
        theirs = self._round.view(step.seat)
        return self._expert.probabilities_by_standing(theirs, _MIDDLES)[_as_the_expert_would(theirs, step)]

    def _likelihood_on_forehead(self, step: Step, view: View) -> Chances:
        """The same where the mover sees every hand but their own, so that the bands are of the viewer's."""
        theirs, standings = self._round.view(step.seat), _hands(view, ()).standings
        seen = [standings[hand.strength] for seat in rivals(theirs) if (hand := view.hand(seat))]
        best, worst = (
            1 - np.maximum(_MIDDLES, max(seen, default=0)),
            np.minimum(_MIDDLES, min(seen, default=1)),
        )
        move, (spot, seats) = _as_the_expert_would(theirs, step), read(theirs)
        shares = share_on_forehead(spot, seats, best, worst).tolist()
        return np.array([by_share(theirs, spot, seats, share).get(move, 0.0) for share in shares])

    def _holding(self, view: View, known: list[Cards], seat: int) -> Chances:
        """The chance that a seat's hand has each strength."""
        if hand := view.hand(seat):
            return np.eye(1, STRENGTHS, hand.strength).ravel()
        showing = [cards[: view.variation.face_up] for cards in known]
        gone = tuple(chain(*(cards for cards in known if cards != view.board)))
        # A player judges a hand by the face-up cards that it is up against.
        against = [showing[other] for other in (own_seat(view), *rivals(view)) if other != seat]
        against = against if view.variation.face_up else against[:1]
        standings = prod(_hands(view, up).standings for up in against) ** (1 / len(against))
        fits = self._fits[seat][np.searchsorted(EDGES[1:-1], standings)]
        weights: Chances = _hands(view, showing[seat]).chances_without(gone) * fits
        return weights / float(weights.sum())


def _hands(view: View, showing: Cards) -> RivalHands:
    return rival_hands(view.variation, view.rules.a23, view.board, showing)


def _as_the_expert_would(view: View, step: Step) -> str:
    """The step's move, with a raise of any size written as the biggest."""
    return move_for_choice(view, choice_of(view, move_made(step)))
