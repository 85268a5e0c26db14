"""How good some hands were, beside what a fair shuffle deals.

A hand is judged as it was dealt: before any swap, by the first board, and among all hands of its own game.
So whatever the variation, and however it was played, a fair hand beats half of the others on average.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from teenpatti.base.phrase import Phrase
from teenpatti.bots.habits.party import Chances
from teenpatti.bots.standing import STRENGTHS, rival_hands
from teenpatti.game.cards import DECK
from teenpatti.game.hands.best_hand import NOT_BUST, best_hand
from teenpatti.game.hands.hand_words import CATEGORY_NAMES
from teenpatti.game.hands.ranking import Category, category_of, ranker
from teenpatti.game.plan import Ranking
from teenpatti.game.round.dealing import as_dealt
from teenpatti.game.round.round import Round
from teenpatti.game.rules import A23

_TAIL = 0.025  # of fair evenings fall beyond each end of a range
_RARE = 0.01  # of fair evenings, at most, are said not to fit a fair shuffle
_KINDS = list(Category)


class KindCount(Struct, frozen=True):
    """Hands of one kind. At least 95 fair evenings in 100 have from `least` to `most` of them."""

    name: Phrase
    dealt: int
    expected: float
    least: int
    most: int


class Luck(Struct, frozen=True):
    """The hands beat the share `average` of all hands. In 19 fair evenings of 20, `least` to `most`.

    `better_than` is the share of fair evenings with worse cards. It `fits` a fair shuffle unless the
    average or some kind is so far out that under one fair evening in 100 has the like.
    """

    average: float
    least: float
    most: float
    better_than: float
    kinds: list[KindCount]
    fits: bool


class DealtHand(NamedTuple):
    """A hand's `standing` and `kind`, with the standing's `variance` and each kind's chance in its game."""

    standing: float
    variance: float
    kind: int | None
    kind_chances: Chances


def dealt_hand(round: Round, seat: int) -> DealtHand:
    """It reads only that seat's cards and the board, which must be known."""
    plan, board, a23 = round.plan, round.first_board, round.rules.a23
    strength = best_hand(as_dealt(round, seat), plan, board, a23).strength
    hands = rival_hands(round.variation, a23, board, ())
    chances, standings = hands.chances, hands.standings
    if "worst" in plan.winners:  # both ends win, so the good hands are those far from the middle
        _, place = np.unique(abs(standings - 0.5).round(9), return_inverse=True)
        shares = np.bincount(place, chances)
        standings = (np.cumsum(shares) - shares / 2)[place]
    standing, variance = float(standings[strength]), float(chances @ (standings - 0.5) ** 2)
    if plan.ranking.order == "999" or plan.ranking.size == 1:
        return DealtHand(standing, variance, None, np.zeros(len(_KINDS)))
    kinds = _kind_by_strength(plan.ranking, a23)
    kind_chances = np.bincount(kinds, chances, len(_KINDS)).astype(np.float64)
    return DealtHand(standing, variance, int(kinds[strength]), kind_chances)


@lru_cache(maxsize=32)
def _kind_by_strength(ranking: Ranking, a23: A23) -> NDArray[np.intp]:
    """A bust hand keeps its kind."""
    rank, kinds = ranker(ranking, a23), np.zeros(STRENGTHS, np.intp)
    for strength, cards in {rank(*cards): cards for cards in combinations(DECK, 3)}.items():
        kinds[strength::NOT_BUST] = _KINDS.index(category_of(cards, ranking) or Category.HIGH_CARD)
    return kinds


def luck_of(hands: Sequence[DealtHand]) -> Luck:
    """Weigh one hand or more, each from its own shuffle."""
    average = sum(hand.standing for hand in hands) / len(hands)
    spread = sum(hand.variance for hand in hands) ** 0.5 / len(hands)
    # Where every hand of a game is equal, there is no luck in it.
    better_than = NormalDist(0.5, spread).cdf(average) if spread > 1e-9 else 0.5
    margin = min(NormalDist().inv_cdf(1 - _TAIL) * spread, 0.5)
    kinds, tails = [], [min(better_than, 1 - better_than)]
    for kind, category in enumerate(_KINDS):
        chances = [hand.kind_chances[kind] for hand in hands]
        dealt = sum(hand.kind == kind for hand in hands)
        if dealt or any(chances):
            by_count = _chance_of_each_count(chances)
            least, most = np.searchsorted(np.cumsum(by_count), [_TAIL, 1 - _TAIL]).tolist()
            kinds.append(KindCount(CATEGORY_NAMES[category], dealt, float(sum(chances)), least, most))
            tails.append(min(by_count[: dealt + 1].sum(), by_count[dealt:].sum()))
    # Among seven figures one is often odd, so they share the allowance (Bonferroni's correction).
    fits = bool(2 * len(tails) * min(tails) >= _RARE)
    return Luck(average, 0.5 - margin, 0.5 + margin, better_than, kinds, fits)


def _chance_of_each_count(chances: Sequence[float]) -> Chances:
    by_count = np.ones(1)
    for chance in chances:
        by_count = np.convolve(by_count, [1 - chance, chance])
    return by_count
