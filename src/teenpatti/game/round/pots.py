"""Side pots, and who is paid what."""

from collections.abc import Sequence
from typing import Literal

from teenpatti.game.round.state import Outcome, Player, Pot, Seats


def split_pot(players: Sequence[Player], total: int) -> tuple[Pot, ...]:
    """The main pot, then the side pots. Each is open to fewer seats than the one before."""
    reach = {
        seat: total if player.all_in_pot is None else player.all_in_pot
        for seat, player in enumerate(players)
        if player.status != "packed"
    }
    pots, below = [], 0
    for level in sorted(set(reach.values())):
        pots.append(Pot(level - below, tuple([seat for seat in reach if reach[seat] >= level])))
        below = level
    return tuple(pots)


def best_of(seats: Seats, outcome: Outcome) -> Seats:
    """Those of `seats` that rank highest, or none if the outcome mentions none of them."""
    for group in outcome:
        if best := tuple(seat for seat in group if seat in seats):
            return best
    return ()


def award(
    pots: Sequence[Pot], outcome: Outcome, ends: Sequence[Literal["best", "worst"]], loses_ties: int | None
) -> tuple[Pot, ...]:
    """Cut each pot into a part for each end of the order that wins, and name its winners."""
    awarded = []
    for pot in pots:
        each, odd = divmod(pot.points, len(ends))
        for place, end in enumerate(ends):
            tied = best_of(pot.seats, outcome if end == "best" else outcome[::-1])
            winners = tuple(seat for seat in tied if seat != loses_ties) or tied
            awarded.append(Pot(each + (place < odd), pot.seats, winners, end if len(ends) > 1 else None))
    return tuple(awarded)


def shares(pots: Sequence[Pot], dealer: int, count: int) -> list[int]:
    """Each seat's winnings. Pots with the same winners are added up before they are divided."""
    totals: dict[Seats, int] = {}
    for pot in pots:
        totals[pot.winners] = totals.get(pot.winners, 0) + pot.points
    won = [0] * count
    for winners, points in totals.items():
        each, odd = divmod(points, len(winners))
        for place, seat in enumerate(sorted(winners, key=lambda seat: (seat - dealer - 1) % count)):
            won[seat] += each + (place < odd)
    return won
