"""Side pots and ties, as in `game/round/pots.py`. A group of seats has a bit for each."""

from teenpatti.research.compiled import jitable
from teenpatti.research.vector.state import NOBODY, BettingPlayers, BettingRound, BettingRules


@jitable
def award(rules: BettingRules, round: BettingRound, players: BettingPlayers) -> None:
    """Add each pot to its winners' `won`, by the ranks of those who haven't packed.

    Pots that one group wins are added up before they are divided. A group wins each pot from its first
    until one of them can't reach the next, so only the latest best and worst groups need be remembered.
    """
    paid_out = best = worst = for_best = for_worst = 0
    while paid_out < round.pot:
        reach, highest, lowest = _next_pot(round, players, paid_out)
        if rules.asker_loses and round.asker != NOBODY:
            highest = highest & ~(1 << round.asker) or highest
        if highest != best:
            _divide(round, players, best, for_best)
            best, for_best = highest, 0
        if lowest != worst:
            _divide(round, players, worst, for_worst)
            worst, for_worst = lowest, 0
        half = (reach - paid_out) // 2 if rules.high_low else 0
        for_best, for_worst, paid_out = for_best + reach - paid_out - half, for_worst + half, reach
        if best == worst:
            for_best, for_worst = for_best + for_worst, 0
    _divide(round, players, best, for_best)
    _divide(round, players, worst, for_worst)


@jitable
def _next_pot(round: BettingRound, players: BettingPlayers, paid_out: int) -> tuple[int, int, int]:
    """Where the pot that starts at `paid_out` ends, and the best and worst groups that can win it."""
    reach, best, worst, high, low = round.pot, 0, 0, 0.0, 0.0
    for seat in range(round.players):
        player = players[seat]
        if player.live and player.all_in_pot > paid_out:
            reach = min(reach, player.all_in_pot)
            if not best or player.rank > high:
                best, high = 0, player.rank
            if not worst or player.rank < low:
                worst, low = 0, player.rank
            best |= (player.rank == high) << seat
            worst |= (player.rank == low) << seat
    return reach, best, worst


@jitable
def _divide(round: BettingRound, players: BettingPlayers, group: int, points: int) -> None:
    """Odd points go to the first seats."""
    if not points:
        return
    left = 0
    for seat in range(round.players):
        left += group >> seat & 1
    for seat in range(round.players):
        if group >> seat & 1:
            share = (points + left - 1) // left
            players[seat].won += share
            points, left = points - share, left - 1
