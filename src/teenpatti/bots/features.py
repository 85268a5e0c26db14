"""The inputs of the expert's network. Amounts are ratios, so any size of boot or stack will do."""

from collections.abc import MutableSequence
from math import log1p
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import ACCEPT, COMPARE, RAISE
from teenpatti.bots.spot import (
    ALL_SEEN,
    NEVER,
    NO_LIMIT,
    Spot,
    Tallies,
    Tally,
    can,
    neighbour,
    price,
    unlimited,
)

Floats: TypeAlias = NDArray[np.float32]

# Most decisions turn on the top of the range, so the steps are finest there.
_KNOTS = np.array([0, 0.15, 0.3, 0.45, 0.58, 0.7, 0.8, 0.88, 0.94, 0.975, 0.992, 1], np.float32)
_FROM, _WIDTHS = _KNOTS[:-1].copy(), np.diff(_KNOTS)

# The shares of hands at which the gauges for the two ends, and for ties, are half full.
_HALVES = np.array([0.004, 0.04, 0.015, 0.1, 0.05], np.float32)
_OF_BETTER, _OF_WORSE, _OF_EQUAL = np.eye(3, dtype=np.float32).repeat([2, 2, 1], axis=1)

_TRAITS = 22
_TABLE = 49
PUBLIC = _TABLE + 5 * _TRAITS
INPUTS = PUBLIC + len(_FROM) + len(_HALVES)

# Release 1's networks read the first inputs of each block: the table's, five of traits, and the hand's.
_STARTS = (0, *range(_TABLE, PUBLIC + 1, _TRAITS))
FIRST_INPUTS = [
    start + at for start, size in zip(_STARTS, (32, *[17] * 5, 11), strict=True) for at in range(size)
]


def hand_features(strength: Any) -> Floats:
    """A seen hand's strength, or a column of them, as how far it has passed through each of 11 ranges."""
    gauges: Floats = np.minimum(np.maximum((strength - _FROM) / _WIDTHS, 0), 1) - 0.5
    return gauges


def end_features(strength: Any, tied: Any, high_low: bool) -> Floats:
    """How few hands beat a seen one, how few it beats if that counts, and how many tie with it."""
    better, worse = 1 - strength - tied / 2, strength - tied / 2
    shares = np.maximum(better * _OF_BETTER + worse * _OF_WORSE + tied * _OF_EQUAL, 0)
    gauges: Floats = np.abs(_HALVES / (shares + _HALVES) - _OF_EQUAL) * (1 - _OF_WORSE * (1 - high_low))
    return gauges


def public_features(spot: Spot, seats: Tallies, out: MutableSequence[float]) -> None:
    """Write what everyone knows into `out`, which must hold zeros.

    In order: the table, you, the next bettor, the one before, then the rivals' highest and mean traits.
    """
    you = seats[spot.you]
    after, before = neighbour(spot, seats, spot.you, 1), neighbour(spot, seats, spot.you, -1)
    most, mean = _TABLE + 3 * _TRAITS, _TABLE + 4 * _TRAITS
    rivals = bettors = waiting = lap = 0
    highest = second = 0.0
    for place in range(spot.players):
        if seats[place].live and place != spot.you:
            rivals += 1
            highest, second = max(highest, seats[place].shown), max(second, min(highest, seats[place].shown))
    for place in range(spot.players):
        seat = seats[place]
        if not seat.live:
            continue
        if seat.betting:
            bettors += 1
            waiting += seat.bets == 0
            lap += price(spot, seat)
        shown = 0.0 if place == spot.you else seat.shown
        for index, trait in enumerate(traits(spot, seat, you) + party_traits(spot, seat, shown, highest)):
            if place == spot.you:
                out[_TABLE + index] = trait
                continue
            if place == after:
                out[_TABLE + _TRAITS + index] = trait
            if place == before:
                out[_TABLE + 2 * _TRAITS + index] = trait
            if trait > out[most + index]:
                out[most + index] = trait
            out[mean + index] += trait / rivals
    table = table_features(spot, you, rivals, bettors, waiting, lap) + rule_features(spot)
    for index, value in enumerate(table + depth_features(spot, you) + party_features(spot, second)):
        out[index] = value


def squash(amount: float, half: float) -> float:
    """An amount squeezed into 0 to 1, so that `half` comes to a half."""
    return amount / (amount + half)


def traits(spot: Spot, seat: Tally, you: Tally) -> tuple[float, ...]:
    """One player's betting so far, and how long their points will last beside yours."""
    # Who runs out of points first decides a round with no limit, and a seen player runs out twice as fast.
    turns, your_turns = seat.points / price(spot, seat), you.points / price(spot, you)
    raised_to = max(spot.top / price(spot, you), 1.0)
    return (
        1.0 * seat.seen,
        squash(seat.bets - seat.seen_bets, 2.0),
        squash(seat.blind_raises, 1.5),
        squash(seat.seen_bets, 2.0),
        squash(seat.seen_raises, 1.0),
        squash(seat.contested, 1.5),
        1.0 * seat.just_raised,
        squash(seat.risked, 0.6),
        squash(seat.asked, 1.0),
        squash(seat.refused, 1.0),
        squash(seat.beat, 1.0),
        seat.paid / spot.pot,
        1 - squash(turns, 4.0),
        1.0 * (turns < raised_to),
        1.0 * (int(turns) >= int(your_turns)),
        1.0 * (int(turns / raised_to) >= int(your_turns / raised_to)),
        squash(turns + 0.25, your_turns + 0.25),
    )


def party_traits(spot: Spot, seat: Tally, shown: float, highest: float) -> tuple[float, ...]:
    """With cards on foreheads, the bets of whoever has the `highest` say something different of yours."""
    blind_bets_left = max(spot.blind_limit - seat.bets, 0)
    return (
        (spot.may_look and not seat.seen and spot.blind_limit != NO_LIMIT) / (1.0 + blind_bets_left),
        spot.board_shifts * squash(seat.fresh, 1.0),
        1.0 * seat.swapped,
        shown,
        (0 < shown == highest) * squash(1 + seat.bets + 2 * seat.blind_raises, 2.0),
    )


def table_features(
    spot: Spot, you: Tally, rivals: int, bettors: int, waiting: int, lap: int
) -> tuple[float, ...]:
    cost, room, bets_left = price(spot, you), spot.pot_limit - spot.pot, spot.bet_limit - spot.bets
    blind = not you.seen
    return (
        1.0 * (bettors == 2),
        1.0 * (bettors == 3),
        squash(rivals - 1, 3.0),
        squash(spot.players - 2, 3.0),
        squash(rivals + 1 - bettors, 1.0),
        squash(waiting, 3.0),
        2 * squash(cost, spot.pot),
        squash(spot.pot, 12.0 * spot.boot),
        squash(spot.stake - spot.boot, 2.0 * spot.boot),
        squash(spot.bets, 6.0),
        1.0 * unlimited(spot),
        spot.pot / spot.pot_limit,
        1 - squash(room, 2.0 * lap),
        1.0 * (cost >= room or bets_left == 1),
        1.0 * (spot.top >= room),
        1.0 * (lap >= room or bets_left <= bettors),
        1.0 * (lap * spot.top / cost >= room),
        1 - squash(bets_left, 2.0 * bettors),
        max(spot.top / cost - 1, 0.0),
        1.0 * can(spot, RAISE),
        1.0 * can(spot, COMPARE),
        1.0 * can(spot, ACCEPT),
        1.0 * (you.points < 2 * cost),
        blind * (4 * spot.strength - 2),
    )


def rule_features(spot: Spot) -> tuple[float, ...]:
    return (
        max(spot.stake / spot.stake_limit, 1 / (1 + spot.raise_limit - spot.raises)),
        1 / (1 + max(spot.blind_limit - spot.bets / spot.players, 0.0)),
        1 / (1 + spot.refusal_limit),
        1.0 * spot.any_raise,
        1.0 * (spot.sideshow == NEVER),
        1.0 * (spot.sideshow == ALL_SEEN),
        1.0 * (not spot.seen_shows_blind),
        1.0 * (not spot.all_in),
    )


def depth_features(spot: Spot, you: Tally) -> tuple[float, ...]:
    """How many bets deep the round is and may yet be, on a scale that tells big limits apart."""
    cost = price(spot, you)
    room = min((spot.pot_limit - spot.pot) / cost, spot.bet_limit - spot.bets, 400.0)
    return (
        log1p(spot.pot / cost) / 2 - 1,
        log1p(room) / 2 - 1.5,
        log1p(min(you.points / cost, 400.0)) / 2 - 1.5,
        log1p(min(spot.stake_limit / spot.stake, 64.0)) / 2 - log1p(64.0) / 2,
    )


def party_features(spot: Spot, second_highest: float) -> tuple[float, ...]:
    swaps = spot.swap_price != NO_LIMIT
    return (
        1.0 * spot.high_low,
        1.0 * (not spot.may_look),
        1.0 * spot.board_shifts,
        1.0 * swaps,
        swaps * squash(spot.swap_price, spot.pot),
        1.0 * (not spot.asker_loses),
        squash(spot.ties, 0.04),
        squash(spot.perfect, 0.05),
        1.0 * spot.on_forehead,
        spot.on_forehead * 2 * squash(spot.strength, 0.2),
        spot.on_forehead * squash(spot.strength * spot.pot, spot.stake),
        spot.high_low * 2 * spot.weakness,
        second_highest,
    )
