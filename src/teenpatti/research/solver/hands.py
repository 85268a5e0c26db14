"""The hands that differ by more than the names of their suits: 1,755 of the 22,100."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.game.cards import SUITS, Cards
from teenpatti.game.hands.best_hand import best_hand
from teenpatti.game.rules import A23, FEWEST_PLAYERS
from teenpatti.game.variations import Variation, plan_of
from teenpatti.research.solver.kernels import Overlaps, face

Shape: TypeAlias = tuple[str, ...]

_GROUPS = 64  # at most
_WORTH_GROUPING = 4 * _GROUPS  # hands


class Hands:
    """One example of each hand, weakest first, with its `Hand.strength` and its chance of being dealt.

    Attributes:
        groups: For each hand, its group of nearly equal ones.
        grouped: `overlaps` for the quicker game in which players know only their group.
    """

    def __init__(self, variation: Variation, a23: A23, deck: Cards) -> None:
        _check(variation, deck)
        copies: Counter[Shape] = Counter()
        examples: dict[Shape, Cards] = {}
        for size in range(variation.cards + 1):
            for cards in combinations(deck, size):
                shape = shape_of(cards)
                copies[shape] += 1
                if size == variation.cards:
                    examples.setdefault(shape, cards)
        ranked = sorted(
            (best_hand(cards, plan_of(variation), (), a23).strength, cards) for cards in examples.values()
        )
        self.cards = tuple(cards for _, cards in ranked)
        self.strengths = np.array([strength for strength, _ in ranked], np.int64)
        self._places = {shape_of(cards): place for place, cards in enumerate(self.cards)}
        self.chances = np.array([copies[shape] for shape in self._places]) / comb(len(deck), variation.cards)
        self.overlaps = self._overlaps(copies, len(deck), variation.cards)
        self.groups, self.grouped = _group(self.overlaps)
        self.strengths.flags.writeable = False

    def __len__(self) -> int:
        return len(self.cards)

    def index(self, cards: Cards) -> int:
        """The place of the hand that differs from `cards` only by suits."""
        return self._places[shape_of(cards)]

    def _overlaps(self, copies: Counter[Shape], deck_size: int, held: int) -> Overlaps:
        number = {shape: place for place, shape in enumerate(copies)}
        subsets = [subset for size in range(held + 1) for subset in combinations(range(held), size)]
        parts = np.array(
            [[number[shape_of(cards[i] for i in subset)] for subset in subsets] for cards in self.cards],
            np.uint32,
        )
        counts = np.array(list(copies.values()))[parts]
        signs = np.array([(-1) ** len(subset) for subset in subsets])
        shares = signs * counts[:, -1:] / counts / comb(deck_size - held, held)
        equals = np.append(np.unique(self.strengths, return_index=True)[1], len(self)).astype(np.uint32)
        rivals = np.empty((3, len(self)))
        overlaps = Overlaps(parts, shares, equals, self.chances, rivals, (0,) * len(subsets), len(number))
        face(overlaps, np.ones(len(self)), rivals)
        return overlaps


hands_of = lru_cache(maxsize=8)(Hands)


def _group(overlaps: Overlaps) -> tuple[NDArray[np.int64], Overlaps]:
    """Groups are narrowest at the top, where the big pots are played, and never part equal hands."""
    chances, equals = overlaps.chances, overlaps.equals
    if len(chances) < _WORTH_GROUPING:
        return np.arange(len(chances)), overlaps
    weaker = (np.cumsum(chances) - chances)[equals[:-1]].repeat(np.diff(equals))
    groups = np.unique(np.floor(_GROUPS * (1 - (1 - weaker) ** 0.5)), return_inverse=True)[1]
    return groups, gather(overlaps, groups)


def gather(overlaps: Overlaps, groups: NDArray[np.intp]) -> Overlaps:
    """The same for players who know only which of these groups their hand is in."""
    chances = overlaps.chances
    totals = np.bincount(groups, chances).astype(np.float64)
    # Card removal is averaged over each group. Leaving it out would triple the error.
    between, rivals = np.empty((3, len(totals), len(totals))), np.empty((3, len(chances)))
    for group in range(len(totals)):
        face(overlaps, (groups == group).astype(np.float64), rivals)
        between[:, :, group] = [np.bincount(groups, met * chances) / totals for met in rivals]
    return overlaps._replace(chances=totals, rivals=between.sum(axis=2), between=between)


def shape_of(cards: Iterable[str]) -> Shape:
    """The ranks held in each suit, whichever suits they are."""
    suits = dict.fromkeys(SUITS, "")
    for card in sorted(cards):
        suits[card[1]] += card[0]
    return tuple(sorted(suits.values()))


def _check(variation: Variation, deck: Cards) -> None:
    plan = plan_of(variation)
    wild_ranks = {card[0] for card in plan.wilds.cards}
    if variation.board or variation.face_up:
        reason = say("it has face-up cards, and each way to deal them is a game of its own")
    elif plan.moves.show_between > FEWEST_PLAYERS:
        reason = say("it needs more than two players")
    elif plan.sight.on_forehead:
        reason = say("players see each other’s cards, and the solver has them see only their own")
    elif plan.moves.swap_boots is not None:
        reason = say("a swap changes a hand, and the solver relies on hands staying as dealt")
    elif plan.dealing.printed_jokers:
        reason = say("it has printed jokers, and the solver relies on every card having a rank and a suit")
    elif variation.wild_suit != "none" or variation.wild_suits:
        reason = say("a suit is wild, and the solver relies on all suits being alike")
    elif plan.wilds.own == "odd_colour" or len(plan.wilds.cards) < len(wild_ranks) * len(SUITS):
        reason = say(
            "a card’s suit decides whether it is wild, and the solver relies on all suits being alike"
        )
    elif len(deck) != len({card[0] for card in deck}) * len({card[1] for card in deck}):
        reason = say("the deck doesn’t have the same ranks in every suit")
    elif len(deck) < 2 * variation.cards:
        reason = say("the deck is too small for two hands")
    else:
        return
    raise RulesError(
        "unsolvable", say("The solver can’t take {name}: {reason}.", name=variation.name, reason=reason)
    )
