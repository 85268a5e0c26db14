"""The chance at which staying in breaks even."""

from math import ceil, inf

from teenpatti.bots.base import own_seat
from teenpatti.game.round.view import View

_TURNS = 2  # that you expect to pay for, when you can't end the round with a show
_MATCHED = 0.5  # of the rivals, who pay for another turn when yours is the best hand


def break_even(view: View) -> float:
    """What you expect to pay from here on, as a share of the pot that you would then win."""
    if runs_out(view):
        return 1.0
    seat = own_seat(view)
    points, price = view.players[seat].points, _price(view, seat)
    turns = 1 if view.offer("show") or points <= price else min(_TURNS, _laps_left(view))
    paid = min(price * turns, points)
    return paid / (view.pot + paid + (_lap(view) - price) * (turns - 1) * _MATCHED)


def runs_out(view: View) -> bool:
    """Whether, if everyone stays in, you are the first who must pack for want of points, with no show."""
    if view.rules.short_stack == "all_in" or any(map(view.offer, ("show", "sideshow", "accept"))):
        return False
    turns = {seat: view.players[seat].points // _price(view, seat) for seat in view.bettors}
    yours = turns[own_seat(view)]
    return yours == min(turns.values()) and yours < _laps_left(view)


def _price(view: View, seat: int) -> int:
    return view.stake * (1 + view.players[seat].seen)


def _lap(view: View) -> int:
    return sum(_price(view, seat) for seat in view.bettors)


def _laps_left(view: View) -> float:
    """How many turns you have before a limit makes everyone show, if all stay in."""
    pot_limit, bet_limit = view.rules.pot_limit, view.rules.bet_limit
    bets = sum(player.bets for player in view.players)
    return min(
        inf if pot_limit is None else ceil((pot_limit - view.pot) / _lap(view)),
        inf if bet_limit is None else ceil((bet_limit - bets) / len(view.bettors)),
    )
