"""The vector engine's betting as the bots see it: by choices, with the tallies of `bots/spot.py`.

There are no cards. A hand is a place in one of the `decks`, and its `rank` is its standing there.
"""

from collections.abc import Sequence
from typing import TypeAlias

from teenpatti.bots import features, rule_of_thumb, spot
from teenpatti.bots.actions import ACCEPT, COMPARE, LOOK, PACK, RAISE, REFUSE, STAY
from teenpatti.bots.habits import party
from teenpatti.bots.spot import Spot, Tally, tally_bet
from teenpatti.research.compiled import jitable
from teenpatti.research.vector import betting, state
from teenpatti.research.vector.state import BettingPlayer, BettingRound, BettingRules


class SimulatedPlayer(Tally, BettingPlayer, gc=True):
    """`hand` is from 0 to 1, and `floor` is the lowest that its face-up cards allow."""

    hand: float = 0.0
    floor: float = 0.0
    style: int = 0
    wakes_after: int = 0  # the bets after which the learner takes over from `style`, if ever


class SimulatedRound(Spot, BettingRules, BettingRound, gc=True):
    """Each round has rules of its own."""

    deck: int = 0


SimulatedPlayers: TypeAlias = Sequence[SimulatedPlayer]

# The choice that each of the engine's moves belongs to, from `state.LOOK` to `state.CHAAL`.
_CHOICES = (LOOK, PACK, COMPARE, COMPARE, ACCEPT, REFUSE, STAY, STAY)


@jitable
def offer(table: SimulatedRound, players: SimulatedPlayers) -> None:
    """Work out `legal` and `top` for the seat to act."""
    betting.offer(table, table, players)
    table.legal = (table.raises_offered > 0) << RAISE
    for move in range(len(_CHOICES)):
        table.legal |= (table.offers >> move & 1) << _CHOICES[move]
    top = betting.raised_stake(table, table, table.raises_offered) << players[table.you].seen
    table.top = top * (table.offers >> state.CHAAL & 1)


@jitable
def play(table: SimulatedRound, players: SimulatedPlayers, choice: int, size: int) -> None:
    """Take a legal choice for the seat to act. If it is a raise, `size` says which."""
    move, seen = state.CHAAL, 0
    for offered in range(len(_CHOICES)):
        if table.offers >> offered & 1 and _CHOICES[offered] == choice:
            move = offered
    for place in range(table.players):
        seen += players[place].live and players[place].seen
    you, pot = players[table.you], table.pot
    packed = betting.play(table, table, players, move, size if choice == RAISE else 0)
    if move in (state.CHAAL, state.SIDESHOW):
        tally_bet(you, (table.pot - pot) / table.pot, choice == RAISE, seen > 1)
    you.asked += move == state.SIDESHOW
    you.refused += move == state.REFUSE
    if move == state.ACCEPT:
        players[players[packed].beaten_by].beat += 1
    if packed != state.NOBODY:
        for place in range(table.players):
            players[place].fresh = 0


# A bot plays with the same code that it was trained with.
for _function in (
    spot.can,
    spot.price,
    spot.unlimited,
    spot.neighbour,
    spot.tally_bet,
    features.squash,
    features.traits,
    features.party_traits,
    features.table_features,
    features.depth_features,
    features.party_features,
    features.end_features,
    features.rule_features,
    features.public_features,
    features.hand_features,
    party.can_afford_swap,
    party.worth_after_paying,
    party.decide_by_share,
    party.expected_share,
    party.share_with,
    party.share_on_forehead,
    party.share_of_ends,
    party.opposition,
    rule_of_thumb.decide,
    rule_of_thumb.nearest_legal,
    rule_of_thumb.kind_of,
):
    jitable(_function)
