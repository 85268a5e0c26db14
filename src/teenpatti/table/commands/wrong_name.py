"""Giving a seat back, for someone who tapped another player's name."""

from teenpatti.base.phrase import say
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import need_no_group, need_real_cards
from teenpatti.table.errors import TableError
from teenpatti.table.state import Member


def give_back_seat(draft: Draft, actor: Member, _: commands.GiveBackSeat) -> None:
    """The seat keeps its hand and points, and the phone joins again as any new one would."""
    table = draft.table
    need_real_cards(table)
    need_no_group(table)
    if actor.id in (table.host, table.owner):
        raise TableError("not_allowed", say("The host must be a person with their own phone."))
    if table.locked:
        raise TableError("table_locked", say("The table is locked. Ask the host to unlock it first."))
    draft.set_member(actor.id, token_hash=None)
    draft.note(notes.SEAT_GIVEN_BACK.fill(name=actor.name), actor)
