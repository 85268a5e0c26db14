"""What the bots that judge their cards do where a plan changes the play: swaps, no looking, two winners."""

from typing import TypeAlias, TypeVar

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
Chance = TypeVar("Chance", float, Chances)

_CAUTION = 0.15  # each bet by a rival who knows something counts as this much more opposition
_LAPS = 3  # of betting that it expects to pay for, if it can't ask for a show
_RAISE_ABOVE = 1.5  # times its part of what is bet
_BLUFF = 0.1
_CURIOSITY = 0.25  # the chance of a look, which doubles its price for at most half the pot
_STAMINA = 4  # bets, after which it may give up on a round that nothing else would end


def has_low_half(view: View) -> bool:
    return "worst" in plan_of(view.variation).winners


def plays_by_pot_odds(view: View) -> bool:
    """Whether this game is too far from the usual one for what a bot has learnt."""
    return has_low_half(view) or not plan_of(view.variation).moves.look


def swap_move(view: View) -> str | None:
    """The best swap, if one is worth its price when everyone then bets once more."""
    offer, you = view.offer("swap"), own_seat(view)
    if offer is None or HIDDEN in view.cards[you] + view.board:
        return None
    price, left = 2 * view.stake, view.players[you].points - offer.cost
    if left < price and view.rules.short_stack == "pack":
        return None
    cards, opposition = view.cards[you], _opposition(view)
    standings = rival_hands(view.variation, view.rules.a23, view.board, ()).standings

    def value(hands: NDArray[np.uint8], pot: int) -> Chances:
        ranks = standings[score_hands(hands, variation=view.variation, board=view.board, rules=view.rules)]
        share = _share(view, ranks**opposition, (1 - ranks) ** opposition)
        return np.maximum(share * (pot + price * len(view.bettors)) - price, 0)  # it can always pack

    held, unseen = indexes_of(cards), all_but(sum(view.cards, view.board), view.variation)
    swapped = np.tile(held, (len(cards), len(unseen), 1))
    for place in range(len(cards)):
        swapped[place, :, place] = unseen
    values = value(swapped, view.pot + offer.cost).mean(axis=1) - offer.cost
    return f"swap {cards[values.argmax()]}" if values.max() > value(held, view.pot) else None


def by_pot_odds(view: View) -> Mix:
    """Stay in while the share of the pot that it expects is worth the price."""
    return by_share(view, _expected_share(view))


def by_share(view: View, share: float) -> Mix:
    """`by_pot_odds`, for a hand that expects this share."""
    you, rules, show = view.players[own_seat(view)], view.rules, view.offer("show")
    if view.offer("look") and (not view.offer("chaal") or view.stake > 4 * rules.boot):
        return {"look": 1.0}
    price = min(view.stake * (1 + you.seen), you.points)
    lap = view.stake * sum(1 + view.players[seat].seen for seat in view.bettors)
    paid, pot = (
        (price, view.pot + price) if show or price == you.points else (price * _LAPS, view.pot + lap * _LAPS)
    )
    if share * pot < paid:
        mix = [("look", 1.0)] if view.offer("look") else [("pack", 1 - _BLUFF), (stay(view), _BLUFF)]
    elif share > _RAISE_ABOVE * price / lap and you.bets < _STAMINA:
        mix = [(top_raise(view), 0.6), (stay(view), 0.4)]
    elif show:
        mix = [("show", 1.0), (stay(view), 0 if you.seen else 1 / (1 + you.bets))]
    else:
        endless = price > 0 and rules.pot_limit is None and rules.bet_limit is None
        weary = (1 - share) / 3 if endless and you.bets >= _STAMINA else 0
        mix = [(stay(view), 1 - _BLUFF), (top_raise(view), 0 if you.seen else _BLUFF), ("pack", weary)]
    return blend(*mix, ("look", _CURIOSITY if view.offer("look") else 0))


def _expected_share(view: View) -> float:
    if ends := ends_on_forehead(view):
        return share_on_forehead(view, *ends)
    chance = strength(view, blockers=True)
    if view.hand():
        return share_with(view, chance)
    # An unseen hand has an even share, unless face-up cards say otherwise.
    return (1 if has_low_half(view) else 2 * chance) / (_opposition(view) + 1)


def share_with(view: View, chance: Chance) -> Chance:
    """The share of the pot that it expects, from a seen hand with this chance of beating one rival."""
    opposition = _opposition(view)
    share: Chance = _share(view, chance**opposition, (1 - chance) ** opposition)
    return share


def share_on_forehead(view: View, best: Chance, worst: Chance) -> Chance:
    """The share that it expects when the others can see its cards, which makes their bets bad news."""
    others = rivals(view)
    bets = sum(view.players[seat].bets for seat in others) / len(others)
    share: Chance = _share(view, best, worst) ** (1 + _CAUTION * bets)
    return share


def _share(view: View, best: Chance, worst: Chance) -> Chance:
    """The share of the pot that comes of these chances of the best hand and of the worst."""
    return (best + worst) / 2 if has_low_half(view) else best


def _opposition(view: View) -> float:
    others = [view.players[seat] for seat in rivals(view)]
    return len(others) + _CAUTION * sum(other.bets for other in others if other.seen)
