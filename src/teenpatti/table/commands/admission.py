"""Who gets in. The link is enough, unless the table is locked or the host has removed them."""

from msgspec import Struct

from teenpatti.base.phrase import say
from teenpatti.table.change import Draft
from teenpatti.table.commands import seating
from teenpatti.table.commands import types as commands
from teenpatti.table.errors import TableError
from teenpatti.table.names import clean_name
from teenpatti.table.state import JoinRequest, Member, Table

REQUESTS_KEPT = 5
PASSES_KEPT = 20


class Visitor(Struct, frozen=True):
    """Someone who wants a seat. The hashes are of their new token, their pass and their last token.

    With `asks`, they would rather wait for the host than be refused.
    """

    name: str
    token_hash: str
    pass_hash: str | None = None
    earlier_hash: str | None = None
    asks: bool = False


def request_id(token_hash: str) -> str:
    return token_hash[:8]


def arrive(draft: Draft, visitor: Visitor) -> None:
    table, name = draft.table, clean_name(visitor.name)
    known = seating.seat_to_take(table, name, with_phone=True)
    if visitor.pass_hash in table.passes:
        draft.set(passes=tuple(kept for kept in table.passes if kept != visitor.pass_hash))
    elif refusal := _why_not(table, known, visitor):
        if not visitor.asks:
            raise refusal
        asked = JoinRequest(request_id(visitor.token_hash), name, visitor.token_hash)
        # The oldest goes, not the newest, so that old requests never keep anyone from asking.
        return draft.set(requests=(*table.requests, asked)[-REQUESTS_KEPT:])
    seating.join(draft, name, visitor.token_hash)
    return None


def _why_not(table: Table, known: Member | None, visitor: Visitor) -> TableError | None:
    if (known and known.removed_hash) or table.was_removed(visitor.earlier_hash):
        return TableError("removed", say("The host has removed you from this table. You can still watch."))
    if table.locked and visitor.pass_hash:
        return TableError("table_locked", say("That one-time link has been used, and the table is locked."))
    if table.locked:
        return TableError("table_locked", say("The host has locked this table. You can still watch."))
    return None


def add_pass(draft: Draft, pass_hash: str) -> None:
    draft.set(passes=(*draft.table.passes, pass_hash)[-PASSES_KEPT:])


def let_in(draft: Draft, _: Member, command: commands.LetIn) -> None:
    request = _take_request(draft, command.request)
    seating.join(draft, request.name, request.token_hash)


def turn_away(draft: Draft, _: Member, command: commands.TurnAway) -> None:
    _take_request(draft, command.request)


def _take_request(draft: Draft, id: str) -> JoinRequest:
    requests = draft.table.requests
    found = next((request for request in requests if request.id == id), None)
    if found is None:
        raise TableError("unknown_player", say("That person is no longer asking to join."))
    draft.set(requests=tuple(request for request in requests if request is not found))
    return found
