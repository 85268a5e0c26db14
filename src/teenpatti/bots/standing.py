"""Where a hand stands among the hands that a rival could hold."""

from functools import lru_cache
from itertools import chain, combinations
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.base import own_seat, rivals
from teenpatti.bots.batch import CARDS, indexes_of, score_hands
from teenpatti.game.cards import DECK, HIDDEN, JOKER, Cards
from teenpatti.game.hands.best_hand import NOT_BUST, best_hand, strength_of
from teenpatti.game.round.view import View
from teenpatti.game.rules import A23, Rules
from teenpatti.game.variations import Variation, plan_of

__all__ = ["standing"]

MOST_HANDS = comb(len(DECK), 3)  # sampled when more than three cards are unknown, to keep every call short
STRENGTHS = 2 * NOT_BUST  # more than any `Hand.strength`

_PLACES = {card: place for place, card in enumerate(DECK)}


def _places(cards: Cards) -> list[int]:
    """Where cards are in the deck. Printed jokers are all alike, so they count from the first."""
    jokers = range(len(DECK), len(DECK) + cards.count(JOKER))
    return [*(_PLACES[card] for card in cards if card != JOKER), *jokers]


class RivalHands:
    """Every hand that a rival could hold, given their face-up cards; weakest first, as sets of bits."""

    def __init__(self, variation: Variation, a23: A23, board: Cards, showing: Cards) -> None:
        self._board, dealt = board, _places(board + showing)
        spare = np.array(
            [at for at in range(len(DECK) + variation.printed_jokers) if at not in dealt], np.uint8
        )
        drawn = spare[_choices(len(spare), variation.cards - len(showing))]
        hands = np.hstack([np.tile(indexes_of(showing), (len(drawn), 1)), drawn.clip(max=CARDS.index(JOKER))])
        strengths = score_hands(hands, variation=variation, board=board, rules=Rules(a23=a23))
        bits = np.bitwise_or.reduce(np.uint64(1) << drawn.T.copy())
        self._bits = bits[np.argsort(strengths, kind="stable")]
        counts = np.bincount(strengths, minlength=STRENGTHS)
        self._below = np.append(0, np.cumsum(counts))
        self.chances: NDArray[np.float64] = counts / len(hands)
        self.standings: NDArray[np.float64] = np.cumsum(self.chances) - self.chances / 2
        self.ties, self.perfect = float(self.chances @ self.chances), float(self.chances[strengths.max()])

    def strengths_at(self, standings: NDArray[np.float64]) -> NDArray[np.intp]:
        """The strength of the hand that lies at each standing."""
        places = np.minimum(standings * self._below[-1], self._below[-1] - 1).astype(np.int64)
        strengths: NDArray[np.intp] = np.searchsorted(self._below, places, side="right") - 1
        return strengths

    def beaten_by(self, strength: int, gone: Cards = ()) -> float:
        """The share that this strength beats, a tie being half. Hands with a `gone` card are skipped.

        `gone` includes the face-up cards, but not the board.
        """
        if gone:
            possible = self._possible(gone)
            if count := np.count_nonzero(possible):
                ends = self._below[strength : strength + 2]
                return float(sum(np.count_nonzero(possible[:end]) for end in ends) / (2 * count))
        return float(self.standings[strength])

    def chances_without(self, gone: Cards) -> NDArray[np.float64]:
        """`chances`, among the hands that have no `gone` card."""
        if gone and (possible := self._possible(gone)).any():
            held, chances = np.flatnonzero(self.chances), np.zeros(STRENGTHS)
            chances[held] = np.add.reduceat(possible, self._below[held], dtype=np.int32)
            return chances / np.count_nonzero(possible)
        return self.chances

    def _possible(self, gone: Cards) -> NDArray[np.bool_]:
        bits = np.uint64(sum(1 << at for at in {*_places(self._board + gone)}))
        possible: NDArray[np.bool_] = self._bits & bits == 0
        return possible


rival_hands = lru_cache(maxsize=128)(RivalHands)  # at most 300 KB each


def typical_hands(variation: Variation, a23: A23) -> RivalHands:
    """The hands with an ordinary board, for when the real one isn't known."""
    return rival_hands(variation, a23, ("7s", "Qd", "4c", "9h", "2s")[: variation.board], ())


def hands_dealt(view: View) -> RivalHands:
    """All the hands of the view's round, whatever cards are showing."""
    if HIDDEN in view.board:
        return typical_hands(view.variation, view.rules.a23)
    return rival_hands(view.variation, view.rules.a23, view.board, ())


@lru_cache(maxsize=64)
def _choices(spare: int, count: int) -> NDArray[np.uint8]:
    """Every way to pick `count` of `spare` places, or a fixed sample if there are too many."""
    if count <= 3:
        return np.fromiter(chain.from_iterable(combinations(range(spare), count)), np.uint8).reshape(
            -1, count
        )
    picks = np.sort(np.random.default_rng(0).integers(spare, size=(2 * MOST_HANDS, count), dtype=np.uint8))
    distinct: NDArray[np.uint8] = picks[(picks[:, 1:] != picks[:, :-1]).all(axis=1)]
    return distinct[:MOST_HANDS].copy()


def standing(view: View) -> float | None:
    """Say how good the viewer's hand is, for the round's variation and board.

    Args:
        view: A seat's view.

    Returns:
        The share of all hands that it beats, a tie counting half. None if the viewer doesn't know the hand.

    >>> dealt = Round.with_cards([100, 100], ["9s 9d Kc", None])
    >>> standing(dealt.view(0)) is None
    True
    >>> round(standing(dealt.play("look").view(0)), 2)
    0.85
    """
    if view.you is None or HIDDEN in view.cards[view.you] or HIDDEN in view.board:
        return None
    variation, a23, board = view.variation, view.rules.a23, view.board
    held = strength_of(plan_of(variation), board, a23)(*view.cards[view.you])
    return rival_hands(variation, a23, board, ()).beaten_by(held)


def strength(view: View, *, blockers: bool = False) -> float:
    """Your chance against one rival, before any betting; the geometric mean if their face-up cards differ.

    Cards that you have seen in other hands are left out of the rivals', and with `blockers` your own too.
    """
    you, variation, a23, board = own_seat(view), view.variation, view.rules.a23, view.board
    if HIDDEN in board:
        return 0.5
    known = cards_seen(view)
    showing = [known[seat][: variation.face_up] for seat in rivals(view)]
    if HIDDEN in view.cards[you]:
        if not variation.face_up:
            return 0.5
        yours = rival_hands(variation, a23, board, known[you]).chances
        chances = {up: float(yours @ rival_hands(variation, a23, board, up).standings) for up in set(showing)}
    else:
        elsewhere = [
            cards for seat, cards in enumerate(known) if (blockers or seat != you) and cards != board
        ]
        gone = tuple(chain(*elsewhere))
        held = best_hand(known[you], plan_of(variation), board, a23).strength
        chances = {up: rival_hands(variation, a23, board, up).beaten_by(held, gone) for up in set(showing)}
    return float(prod(chances[up] for up in showing) ** (1 / len(showing)))


def ends_on_forehead(view: View) -> tuple[float, float] | None:
    """Your chances of the best hand and of the worst, a tie being half, if you see all hands but yours."""
    others = [hand.strength if (hand := view.hand(seat)) else None for seat in rivals(view)]
    strengths = [held for held in others if held is not None]
    if not plan_of(view.variation).sight.on_forehead or len(strengths) < len(others):
        return None
    known = cards_seen(view)
    yours = rival_hands(view.variation, view.rules.a23, view.board, known[own_seat(view)])
    gone = tuple(chain(*(cards for cards in known if cards != view.board)))
    return 1 - yours.beaten_by(max(strengths), gone), yours.beaten_by(min(strengths), gone)


def cards_seen(view: View) -> list[Cards]:
    return [tuple([card for card in cards if card != HIDDEN]) for cards in view.cards]
