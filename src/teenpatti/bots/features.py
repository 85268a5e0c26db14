"""The inputs of the expert's network. Amounts are ratios, so any size of boot or stack will do."""

from collections.abc import MutableSequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import ACCEPT, COMPARE, RAISE
from teenpatti.bots.spot import ALL_SEEN, NEVER, Spot, Tallies, Tally, can, neighbour, price, unlimited

Floats: TypeAlias = NDArray[np.float32]

# Most decisions turn on the top of the range, so the steps are finest there.
_KNOTS = np.array([0, 0.15, 0.3, 0.45, 0.58, 0.7, 0.8, 0.88, 0.94, 0.975, 0.992, 1], np.float32)
_FROM, _WIDTHS = _KNOTS[:-1].copy(), np.diff(_KNOTS)

_TRAITS = 17
_TABLE = 32
PUBLIC = _TABLE + 5 * _TRAITS
INPUTS = PUBLIC + len(_FROM)


def hand_features(strength: Any) -> Floats:
    """A seen hand's strength, or a column of them, as how far it has passed through each of 11 ranges."""
    gauges: Floats = np.minimum(np.maximum((strength - _FROM) / _WIDTHS, 0), 1) - 0.5
    return gauges


def public_features(spot: Spot, seats: Tallies, out: MutableSequence[float]) -> None:
    """Write what everyone knows into `out`, which must hold zeros.

    In order: the table, you, the next bettor, the one before, then the rivals' highest and mean traits.
    """
    you = seats[spot.you]
    after, before = neighbour(spot, seats, spot.you, 1), neighbour(spot, seats, spot.you, -1)
    most, mean = _TABLE + 3 * _TRAITS, _TABLE + 4 * _TRAITS
    rivals = bettors = waiting = lap = 0
    for place in range(spot.players):
        rivals += seats[place].live and place != spot.you
    for place in range(spot.players):
        seat = seats[place]
        if not seat.live:
            continue
        if seat.betting:
            bettors += 1
            waiting += seat.bets == 0
            lap += price(spot, seat)
        for index, trait in enumerate(traits(spot, seat, you)):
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
    for index, value in enumerate(
        table_features(spot, you, rivals, bettors, waiting, lap) + rule_features(spot)
    ):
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
