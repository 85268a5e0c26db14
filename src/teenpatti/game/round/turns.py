"""Small changes to a round that moves and comparisons share."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from teenpatti.game.round.moves import Step
from teenpatti.game.round.state import Player

if TYPE_CHECKING:
    from teenpatti.game.round.round import Round


def with_player(round: "Round", seat: int, player: Player) -> tuple[Player, ...]:
    players = list(round.players)
    players[seat] = player
    return tuple(players)


def bettor_after(round: "Round", seat: int) -> int:
    for other in round.bettors:
        if other > seat:
            return other
    return round.bettors[0]


def pack(round: "Round", step: Step) -> "Round":
    """Take the step's seat out of the round, whatever the reason. The turn stays where it is."""
    seat = step.seat
    place = round.bettors.index(seat)
    return replace(
        round,
        players=with_player(round, seat, replace(round.players[seat], status="packed")),
        bettors=round.bettors[:place] + round.bettors[place + 1 :],
        board=round.cards[seat] if round.variation.packs_replace_board else round.board,
        history=(*round.history, step),
    )
