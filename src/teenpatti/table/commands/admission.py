"""Who gets in. The link is enough, unless the table is locked or full, or the host has removed them."""

from msgspec import Struct

from teenpatti.base.phrase import say
from teenpatti.game.rules import MOST_PLAYERS
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import rounds, seating
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import need_no_group
from teenpatti.table.errors import TableError
from teenpatti.table.names import clean_name, find_look_alike
from teenpatti.table.queries import seated
from teenpatti.table.state import JoinRequest, Member, Table

REQUESTS_KEPT = 5
PASSES_KEPT = 20
LONGEST_QUEUE = 30


class Visitor(Struct, frozen=True):
    """Someone who wants a seat. The hashes are of their new token, their pass and their last token.

    With `asks`, they would rather wait for the host than be refused, and with `queues`, for a seat.
    """

    name: str
    token_hash: str
    pass_hash: str | None = None
    earlier_hash: str | None = None
    asks: bool = False
    queues: bool = False


def request_id(token_hash: str) -> str:
    return token_hash[:8]


def arrive(draft: Draft, visitor: Visitor) -> None:
    need_no_group(draft.table)
    table, name = draft.table, clean_name(visitor.name)
    if visitor.asks and (held := seating.seat_on_another_phone(table, name)):
        return _ask(
            draft, JoinRequest(request_id(visitor.token_hash), held.name, visitor.token_hash, held.id)
        )
    known = seating.seat_to_take(table, name, with_phone=True)
    if visitor.pass_hash in table.passes:
        draft.set(passes=tuple(kept for kept in table.passes if kept != visitor.pass_hash))
    elif refusal := _why_not(table, known, visitor):
        if not visitor.asks:
            raise refusal
        return _ask(draft, JoinRequest(request_id(visitor.token_hash), name, visitor.token_hash))
    claims_a_seat = known is not None and known.status != "left"
    if not claims_a_seat and (table.queue or _is_full(table, known)):
        return _queue(draft, name, visitor)
    seating.join(draft, name, visitor.token_hash)
    return None


def _ask(draft: Draft, request: JoinRequest) -> None:
    # The oldest goes, not the newest, so that old requests never keep anyone from asking.
    draft.set(requests=(*draft.table.requests, request)[-REQUESTS_KEPT:])


def _is_full(table: Table, returning: Member | None) -> bool:
    """Someone who has left gives up their seat when their last round is over."""
    holders = [m for m in seated(table) if m != returning and (table.live_round or m.status != "left")]
    return len(holders) >= MOST_PLAYERS


def _queue(draft: Draft, name: str, visitor: Visitor) -> None:
    queue = draft.table.queue
    if not visitor.queues:
        raise seating.table_full()
    if twin := find_look_alike(name, [guest.name for guest in queue]):
        raise TableError("name_taken", say("{name} is already in the queue. Choose another name.", name=twin))
    if len(queue) >= LONGEST_QUEUE:
        raise TableError(
            "table_full",
            say("The queue holds {most} people, and is full. You can still watch.", most=LONGEST_QUEUE),
        )
    draft.set(queue=(*queue, JoinRequest(request_id(visitor.token_hash), name, visitor.token_hash)))
    draft.note(notes.QUEUES.fill(name=name))


def leave_queue(draft: Draft, token_hash: str) -> None:
    queue = tuple(guest for guest in draft.table.queue if guest.token_hash != token_hash)
    if len(queue) == len(draft.table.queue):
        raise TableError("not_allowed", say("You are no longer in the queue."))
    draft.set(queue=queue)


def seat_the_queue(draft: Draft, *, may_clear: bool = True) -> None:
    """Between rounds, give free seats to those who have waited longest.

    Without `may_clear`, a seat that is still part of the last round's result isn't free yet.
    """
    while (table := draft.table).queue and not table.live_round and not _is_full(table, None):
        if not may_clear and len(seated(table)) >= MOST_PLAYERS:
            return
        first, rest = table.queue[0], table.queue[1:]
        try:
            seating.join(draft, first.name, first.token_hash)
        except TableError:  # a player has taken their name meanwhile, or the score sheet is full
            draft.table = table
        draft.set(queue=rest)


def seat_and_deal(draft: Draft, actor: Member, _: commands.Deal) -> None:
    rounds.need_may_deal(draft.table, actor)
    seat_and_start(draft)


def seat_and_start(draft: Draft) -> None:
    seat_the_queue(draft)
    rounds.start_round(draft)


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


def let_in(draft: Draft, actor: Member, command: commands.LetIn) -> None:
    request = _take_request(draft, command.request)
    held = draft.table.member(request.player)
    if held and held.status != "left":
        seating.free_seat(draft, actor, commands.FreeSeat(command.id, held.id))
    seating.join(draft, held.name if held else request.name, request.token_hash)


def turn_away(draft: Draft, _: Member, command: commands.TurnAway) -> None:
    if queued := next((guest for guest in draft.table.queue if guest.id == command.request), None):
        leave_queue(draft, queued.token_hash)
    else:
        _take_request(draft, command.request)


def _take_request(draft: Draft, id: str) -> JoinRequest:
    requests = draft.table.requests
    found = next((request for request in requests if request.id == id), None)
    if found is None:
        raise TableError("unknown_player", say("That person is no longer asking to join."))
    draft.set(requests=tuple(request for request in requests if request is not found))
    return found
