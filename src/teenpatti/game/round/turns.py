"""Small changes to a round that moves and comparisons share."""

from bisect import bisect

from msgspec.structs import replace

from teenpatti.game.round.moves import Step
from teenpatti.game.round.state import Player, R, RoundState


def with_player(round: RoundState, seat: int, player: Player) -> tuple[Player, ...]:
    players = list(round.players)
    players[seat] = player
    return tuple(players)


def bettor_after(round: RoundState, seat: int) -> int:
    return round.bettors[bisect(round.bettors, seat) % len(round.bettors)]


def pack(round: R, step: Step) -> R:
    """Take the step's seat out of the round, whatever the reason. The turn stays where it is."""
    seat = step.seat
    bettors = list(round.bettors)
    bettors.remove(seat)
    return replace(
        round,
        players=with_player(round, seat, replace(round.players[seat], status="packed")),
        bettors=tuple(bettors),
        board=round.cards[seat] if round.plan.dealing.packs_replace_board else round.board,
        history=(*round.history, step),
    )
