"""What the bots that judge their cards do where a plan changes the play: swaps, no looking, two winners."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import stay, top_raise
from teenpatti.bots.base import Mix, blend, own_seat, rivals
from teenpatti.bots.batch import all_but, indexes_of, score_hands
from teenpatti.bots.standing import ends_on_forehead, rival_hands, strength
from teenpatti.game.cards import HIDDEN
from teenpatti.game.round.view import View
from teenpatti.game.variations import plan_of

Chances: TypeAlias = NDArray[np.float64]

_CAUTION = 0.15  # each bet by a rival who knows something counts as this much more opposition
_RAISE_ABOVE = 1.5  # times a fair share of the pot
_BLUFF = 0.1
_STAMINA = 4  # unseen bets, after which it may give up on a round that nothing else would end


def has_low_half(view: View) -> bool:
    return "worst" in plan_of(view.variation).winners


def worth(view: View, standings: Chances) -> Chances:
    """Where seen hands stand for betting. If the worst hand wins too, the middle is the bottom."""
    return np.abs(2 * standings - 1) if has_low_half(view) else standings


def swap_move(view: View) -> str | None:
    """The best swap, if one is worth its price when everyone then bets once more."""
    offer, you = view.offer("swap"), own_seat(view)
    if offer is None or HIDDEN in view.cards[you] + view.board:
        return None
    price, left = 2 * view.stake, view.players[you].points - offer.cost
    if left < price and view.rules.short_stack == "pack":
        return None
    cards, others = view.cards[you], rivals(view)
    opposition = len(others) + _CAUTION * sum(view.players[s].bets for s in others if view.players[s].seen)
    standings = rival_hands(view.variation, view.rules.a23, view.board, ()).standings

    def value(hands: NDArray[np.uint8], pot: int) -> Chances:
        ranks = standings[score_hands(hands, variation=view.variation, board=view.board, rules=view.rules)]
        share = ranks**opposition
        if has_low_half(view):
            share = (share + (1 - ranks) ** opposition) / 2
        return np.maximum(share * (pot + price * len(view.bettors)) - price, 0)  # it can always pack

    held, unseen = indexes_of(cards), all_but(sum(view.cards, view.board), view.variation)
    swapped = np.tile(held, (len(cards), len(unseen), 1))
    for place in range(len(cards)):
        swapped[place, :, place] = unseen
    values = value(swapped, view.pot + offer.cost).mean(axis=1) - offer.cost
    return f"swap {cards[values.argmax()]}" if values.max() > value(held, view.pot) else None


def without_looking(view: View) -> Mix:
    """Play by the pot odds, where nobody may look at their own cards."""
    you, others, rules = view.players[own_seat(view)], rivals(view), view.rules
    fair = 1 / (len(others) + 1)
    if ends := ends_on_forehead(view):
        # The others can see its cards, so their bets are bad news.
        share = sum(ends) / 2 if has_low_half(view) else ends[0]
        share **= 1 + _CAUTION * sum(view.players[seat].bets for seat in others) / len(others)
    else:
        share = fair if has_low_half(view) else fair * (2 * strength(view)) ** min(len(others), 2)
    price = min(view.stake, you.points)
    if share < price / (view.pot + price):
        return blend(("pack", 1 - _BLUFF), (stay(view), _BLUFF))
    if share > _RAISE_ABOVE * fair and you.bets < _STAMINA:
        return blend((top_raise(view), 0.6), (stay(view), 0.4))
    if view.offer("show"):
        return blend(("show", 1 + you.bets), (stay(view), 1))
    endless = price > 0 and rules.pot_limit is None and rules.bet_limit is None
    weary = (1 - share) / 3 if endless and you.bets >= _STAMINA else 0
    return blend((stay(view), 1 - _BLUFF), (top_raise(view), _BLUFF), ("pack", weary))
