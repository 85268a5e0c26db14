"""What the bots that judge their cards do where a plan changes the play: swaps, no looking, two winners."""

from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import COMPARE, LOOK, stay, top_raise
from teenpatti.bots.base import Mix, blend, own_seat
from teenpatti.bots.batch import all_but, indexes_of, score_hands
from teenpatti.bots.spot import Spot, Tallies, can, price, read, unlimited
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
    """Whether this game is too far from the usual one for a bot's usual rules of thumb."""
    return has_low_half(view) or not plan_of(view.variation).moves.look


def swap_move(view: View) -> str | None:
    """The best swap, if one is worth its price when everyone then bets once more."""
    you = own_seat(view)
    if view.offer("swap") is None or HIDDEN in view.cards[you] + view.board:
        return None
    cards, (spot, seats) = view.cards[you], read(view)
    standings = rival_hands(view.variation, view.rules.a23, view.board, ()).standings

    def value(hands: NDArray[np.uint8], cost: int) -> Chances:
        ranks = standings[score_hands(hands, variation=view.variation, board=view.board, rules=view.rules)]
        return worth_after_paying(spot, seats, ranks, cost)

    held, unseen = indexes_of(cards), all_but(sum(view.cards, view.board), view.variation)
    swapped = np.tile(held, (len(cards), len(unseen), 1))
    for place in range(len(cards)):
        swapped[place, :, place] = unseen
    values = value(swapped, spot.swap_price).mean(axis=1)
    wanted = can_afford_swap(spot, seats) and values.max() > value(held, 0)
    return f"swap {cards[values.argmax()]}" if wanted else None


def by_pot_odds(view: View) -> Mix:
    """Stay in while the share of the pot that it expects is worth the price."""
    spot, seats = read(view)
    spot.strength, spot.weakness = ends_on_forehead(view) or (strength(view, blockers=True), 0.0)
    return by_share(view, spot, seats, expected_share(spot, seats))


def by_share(view: View, spot: Spot, seats: Tallies, share: float) -> Mix:
    """`by_pot_odds`, for a hand that expects this share."""
    moves = ("look", "pack", stay(view), top_raise(view), "show")
    return blend(*zip(moves, decide_by_share(spot, seats, share), strict=True))


# The trainer compiles the rest.


def can_afford_swap(spot: Spot, seats: Tallies) -> bool:
    return spot.all_in or seats[spot.you].points - spot.swap_price >= 2 * spot.stake


def worth_after_paying(spot: Spot, seats: Tallies, standings: Chances, cost: int) -> Chances:
    """What seen hands are worth if everyone bets once more. They can always pack."""
    pot = spot.pot + cost
    for place in range(spot.players):
        pot += 2 * spot.stake * seats[place].betting
    worth: Chances = np.maximum(share_with(spot, seats, standings) * pot - 2 * spot.stake, 0) - cost
    return worth


def decide_by_share(spot: Spot, seats: Tallies, share: float) -> tuple[float, ...]:
    """A weight for each choice up to `COMPARE`."""
    you, look = seats[spot.you], can(spot, LOOK)
    if look and (not spot.top or spot.stake > 4 * spot.boot):
        return (1.0, 0.0, 0.0, 0.0, 0.0)
    cost, lap, bettors = min(price(spot, you), you.points), 0, 0
    for place in range(spot.players):
        lap += price(spot, seats[place]) * seats[place].betting
        bettors += seats[place].betting
    show, curious = can(spot, COMPARE) and bettors == 2 + spot.high_low, _CURIOSITY * look
    last = show or cost == you.points
    if share * (spot.pot + (cost if last else lap * _LAPS)) < (cost if last else cost * _LAPS):
        return (1.0, 0.0, 0.0, 0.0, 0.0) if look else (0.0, 1 - _BLUFF, _BLUFF, 0.0, 0.0)
    if share > _RAISE_ABOVE * cost / lap and you.bets < _STAMINA:
        return (curious, 0.0, 0.4, 0.6, 0.0)
    if show:
        return (curious, 0.0, (not you.seen) / (1 + you.bets), 0.0, 1.0)
    weary = (cost > 0 and unlimited(spot) and you.bets >= _STAMINA) * (1 - share) / 3
    return (curious, weary, 1 - _BLUFF, _BLUFF * (not you.seen), 0.0)


def expected_share(spot: Spot, seats: Tallies) -> float:
    if spot.on_forehead:
        return share_on_forehead(spot, seats, spot.strength, spot.weakness)
    if seats[spot.you].seen:
        return share_with(spot, seats, spot.strength)
    # An unseen hand has an even share, unless face-up cards say otherwise.
    return (1.0 if spot.high_low else 2 * spot.strength) / (opposition(spot, seats) + 1)


def share_with(spot: Spot, seats: Tallies, chance: Chance) -> Chance:
    """The share of the pot that it expects, from a seen hand with this chance of beating one rival."""
    against = opposition(spot, seats)
    share: Chance = share_of_ends(spot, chance**against, (1 - chance) ** against)
    return share


def share_on_forehead(spot: Spot, seats: Tallies, best: Chance, worst: Chance) -> Chance:
    """The share that it expects when the others can see its cards, which makes their bets bad news."""
    others = bets = 0
    for place in range(spot.players):
        if seats[place].live and place != spot.you:
            others, bets = others + 1, bets + seats[place].bets
    share: Chance = share_of_ends(spot, best, worst) ** (1 + _CAUTION * bets / others)
    return share


def share_of_ends(spot: Spot, best: Chance, worst: Chance) -> Chance:
    """The share of the pot that comes of these chances of the best hand and of the worst."""
    return (best + worst) / 2 if spot.high_low else best


def opposition(spot: Spot, seats: Tallies) -> float:
    total = 0.0
    for place in range(spot.players):
        rival = seats[place]
        if rival.live and place != spot.you:
            total += 1 + _CAUTION * rival.bets * rival.seen
    return total
