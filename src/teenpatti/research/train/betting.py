"""The engine's betting rules again, in place and without cards, for millions of rounds a minute.

A hand is just a `rank` from 0 to 1. The tests play both engines side by side.
"""

from collections.abc import Sequence
from typing import TypeAlias

from teenpatti.bots.actions import ACCEPT, COMPARE, LOOK, PACK, RAISE, REFUSE, STAY
from teenpatti.bots.spot import BOTH_SEEN, NEVER, NO_LIMIT, Spot, Tally, neighbour, note_bet, price
from teenpatti.research.train.compiled import jitable


class SimulatedPlayer(Tally):
    """A tally with a hand. `floor` is the lowest `rank` that its face-up cards allow."""

    rank: float = 0.0
    floor: float = 0.0
    all_in_pot: int = 0
    turned_down_by: int = 0
    turned_down: int = 0
    won: float = 0.0
    style: int = 0
    wakes_after: int = 0  # the bets after which the learner takes over from `style`, if ever


class SimulatedRound(Spot):
    """A round in play: `you` is the seat to act, and `asker` is -1 unless a sideshow or show was asked."""

    bettors: int = 0
    asker: int = 0
    over: bool = False


SimulatedPlayers: TypeAlias = Sequence[SimulatedPlayer]


@jitable
def begin(table: SimulatedRound, players: SimulatedPlayers) -> None:
    """Take the boots from players who have only their points and hands so far. Tally 0 acts first."""
    for place in range(table.players):
        player = players[place]
        player.points -= table.boot
        player.paid, player.all_in_pot = table.boot, NO_LIMIT
        player.live = player.betting = True
    table.pot, table.stake = table.boot * table.players, table.boot
    table.bettors, table.asker = table.players, -1


@jitable
def offer(table: SimulatedRound, players: SimulatedPlayers) -> None:
    """Work out `legal` and `top` for the seat to act."""
    you = players[table.you]
    table.top = 0
    if table.asker >= 0:
        asker = players[table.asker]
        refusals = asker.turned_down if asker.turned_down_by == table.you else 0
        table.legal = 1 << ACCEPT | int(refusals < table.refusal_limit) << REFUSE
        return
    table.legal = 1 << PACK | int(not you.seen) << LOOK
    if not you.seen and you.bets >= table.blind_limit:
        return
    if you.points < price(table, you):
        table.legal |= int(table.all_in) << STAY
        return
    unit = 2 if you.seen else 1
    top = min(2 * table.stake, you.points // unit, table.stake_limit)
    if table.raises == table.raise_limit or (top < 2 * table.stake and not table.any_raise):
        top = table.stake
    table.top = top * unit
    table.legal |= 1 << STAY | int(top > table.stake) << RAISE | int(_may_compare(table, players)) << COMPARE


@jitable
def _may_compare(table: SimulatedRound, players: SimulatedPlayers) -> bool:
    you, before = players[table.you], players[neighbour(table, players, table.you, -1)]
    if table.bettors == 2:
        return before.seen or not you.seen or table.seen_shows_blind
    if table.sideshow == NEVER or not (you.seen and before.seen and before.bets > 0):
        return False
    blind = 0
    for place in range(table.players):
        blind += players[place].betting and not players[place].seen
    return table.sideshow == BOTH_SEEN or blind == 0


@jitable
def play(table: SimulatedRound, players: SimulatedPlayers, choice: int, raise_to: int) -> None:
    """Take a legal choice for the seat to act. `raise_to` is what a raise pays."""
    you = players[table.you]
    if choice == LOOK:
        you.seen = True
    elif choice == PACK:
        you.live = False
        _stop_betting(table, players, table.you, table.you)
    elif table.asker >= 0:
        _answer(table, players, choice == ACCEPT)
    elif choice == COMPARE and table.bettors == 2:
        table.pot += _pay(you, price(table, you))
        table.asker, table.over = table.you, True
    elif you.points < price(table, you):
        table.pot += _pay(you, you.points)
        you.all_in_pot = table.pot
        _stop_betting(table, players, table.you, table.you)
        table.over = table.over or table.pot >= table.pot_limit
    else:
        _bet(table, players, raise_to if choice == RAISE else price(table, you), choice == COMPARE)


@jitable
def _pay(player: SimulatedPlayer, amount: int) -> int:
    player.points -= amount
    player.paid += amount
    return amount


@jitable
def _bet(table: SimulatedRound, players: SimulatedPlayers, amount: int, sideshow: bool) -> None:
    you, seen = players[table.you], 0
    for place in range(table.players):
        seen += players[place].live and players[place].seen
    stake = amount // 2 if you.seen else amount
    note_bet(table, you, _pay(you, amount), stake > table.stake, seen > 1)
    you.asked += sideshow
    table.stake = stake
    table.over = table.pot >= table.pot_limit or table.bets == table.bet_limit
    if sideshow and not table.over:
        table.asker = table.you
    table.you = neighbour(table, players, table.you, -1 if sideshow else 1)


@jitable
def _answer(table: SimulatedRound, players: SimulatedPlayers, accepted: bool) -> None:
    place, table.asker = table.asker, -1
    asker, asked = players[place], players[table.you]
    if accepted:
        winner, loser = (place, table.you) if asker.rank > asked.rank else (table.you, place)
        players[winner].beat += 1
        players[loser].live = False
        _stop_betting(table, players, loser, place)
        return
    # Someone asks the same bettor until that one is out, so only the latest one's refusals matter.
    asker.turned_down = 1 + (asker.turned_down if asker.turned_down_by == table.you else 0)
    asker.turned_down_by = table.you
    asked.refused += 1
    table.you = neighbour(table, players, place, 1)


@jitable
def _stop_betting(table: SimulatedRound, players: SimulatedPlayers, place: int, after: int) -> None:
    players[place].betting = False
    table.bettors -= 1
    table.over = table.bettors == 1
    table.you = neighbour(table, players, after, 1)


@jitable
def award(table: SimulatedRound, players: SimulatedPlayers, share: float) -> None:
    """Add this share of each pot to its winner's `won`. No two ranks are equal."""
    paid_out = 0
    while paid_out < table.pot:
        best = -1
        for place in range(table.players):
            player = players[place]
            if (
                player.live
                and player.all_in_pot > paid_out
                and (best < 0 or player.rank > players[best].rank)
            ):
                best = place
        reach = min(players[best].all_in_pot, table.pot)
        players[best].won += share * (reach - paid_out)
        paid_out = reach
