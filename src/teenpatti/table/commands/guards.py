"""Conditions that several commands share."""

from teenpatti.base.errors import quote
from teenpatti.base.phrase import Phrase, say
from teenpatti.base.spelling import whole_number
from teenpatti.game.round.moves import parse_move
from teenpatti.game.rules import FEWEST_PLAYERS
from teenpatti.table.calling import check_boot
from teenpatti.table.commands.types import Command, Move
from teenpatti.table.errors import ForTheGroup, TableError
from teenpatti.table.queries import can_pay, dealt_in, evening_end
from teenpatti.table.state import Member, PlayerId, Table


def need_host(table: Table, actor: Member) -> None:
    if actor.id != table.host:
        raise TableError("not_host", say("Only the host can do that."))


def need_player(table: Table, player: PlayerId, *, or_left: bool = False) -> Member:
    member = table.member(player)
    if member is None or (member.status == "left" and not or_left):
        raise unknown_player()
    return member


def need_someone_else(table: Table, actor: Member, player: PlayerId) -> Member:
    if player == actor.id:
        raise TableError("not_allowed", say("Choose a player other than yourself."))
    return need_player(table, player)


def unknown_player() -> TableError:
    return TableError("unknown_player", say("That player isn’t at this table."))


def need_real_cards(table: Table, why: Phrase | None = None) -> None:
    if table.cards != "real":
        raise TableError("not_allowed", why or say("That is only for tables with real cards."))


def need_no_group(table: Table) -> None:
    if table.group:
        raise ForTheGroup(table.group.code)


def need_no_round(table: Table) -> None:
    if table.live_round:
        raise TableError("round_in_play", say("Wait until this round is over."))


def need_evening_on(table: Table) -> None:
    if evening_end(table):
        raise TableError("evening_over", say("The evening is over. The host can start a new one."))


def need_not_paused(table: Table) -> None:
    if table.paused:
        raise TableError("paused", say("The game is paused until the host resumes it."))


def need_turn(table: Table, command: Command) -> None:
    """Refuse a command that was made for another turn. A look or a leave is good for its whole round."""
    whole_round = isinstance(command, Move) and parse_move(command.move)[0] in ("look", "leave")
    earliest = table.first_turn if whole_round else table.turn
    if command.turn is not None and not earliest <= command.turn <= table.turn:
        raise TableError(
            "stale_turn", say("The table has moved on, so that didn’t count. Have another look.")
        )


def need_dealable(table: Table) -> None:
    """Refuse unless a round could start now."""
    need_no_round(table)
    need_evening_on(table)
    need_not_paused(table)
    if table.group and table.group.held:
        raise TableError(
            "paused", say("The next deal waits while the organiser changes the tables or the evening.")
        )
    count = len(dealt_in(table))
    if count < FEWEST_PLAYERS:
        raise TableError("too_few_players", _why_too_few(table))
    table.settings.rules.check_players(count)
    table.evening.variation.check_players(count)
    check_boot(table, table.evening.boot_times)


def _why_too_few(table: Table) -> Phrase:
    present = [member for member in table.members if member.status != "left"]
    if len(present) < FEWEST_PLAYERS:
        return say("A round needs two players. Invite or add another.")
    able = [member for member in present if can_pay(table, member)]
    if len(able) < FEWEST_PLAYERS:
        return say("A round needs two players who can pay the boot.")
    resting = [member.name for member in able if member.status == "sitting_out"]
    return say("A round needs two players. Sitting out: {names}.", names=resting)


def read_points(typed: object, least: int, most: int) -> int:
    points = whole_number(typed)
    if points is None or not least <= points <= most:
        details = {"typed": quote(typed), "least": least, "most": most}
        raise TableError(
            "bad_amount", say("Points are a whole number from {least} to {most}, not {typed}.", **details)
        )
    return points
