"""Who gets in. The link is enough, unless the group is locked, the name is taken, or they were removed."""

from teenpatti.base.phrase import say
from teenpatti.group.change import GroupDraft
from teenpatti.group.commands import people, seats
from teenpatti.group.commands import types as commands
from teenpatti.group.commands.guards import need_not_the_organiser, need_person
from teenpatti.group.errors import GroupError
from teenpatti.group.state import Group, Person
from teenpatti.table.commands.admission import Visitor, request_id
from teenpatti.table.names import clean_name
from teenpatti.table.state import JoinRequest

REQUESTS_KEPT = 30  # a whole party asks at once when a tunnel's address has changed


def arrive(draft: GroupDraft, visitor: Visitor) -> None:
    group, name = draft.group, clean_name(visitor.name)
    known = people.named(group, name)
    refusal = _why_not(group, known, visitor)
    if refusal is None:
        draft.set(passes=tuple(kept for kept in group.passes if kept != visitor.pass_hash))
        _enter(draft, name, known, visitor.token_hash)
    elif visitor.asks and (known is None or known.id != group.organiser):
        held = known.id if known and known.token_hash else None
        asked = JoinRequest(
            request_id(visitor.token_hash), known.name if known else name, visitor.token_hash, held
        )
        draft.set(requests=(*group.requests, asked)[-REQUESTS_KEPT:])
    else:
        raise refusal


def _why_not(group: Group, known: Person | None, visitor: Visitor) -> GroupError | None:
    if known and known.token_hash:
        return _name_taken(group, known)
    if visitor.pass_hash in group.passes:
        return None
    removed_phones = {person.removed_hash for person in group.people} - {None}
    if (known and known.removed) or visitor.earlier_hash in removed_phones:
        return GroupError("removed", say("The organiser has removed you from this group."))
    if group.locked:
        return GroupError("table_locked", say("This group is locked. Ask the organiser for a one-time link."))
    return None


def _name_taken(group: Group, person: Person) -> GroupError:
    if person.id == group.organiser:
        why = say(
            "{name} organises this group. Choose another name or, if that’s you, "
            "use your own phone or ask whoever runs the server for your link."
        )
    else:
        why = say(
            "{name} is already in this group. Choose another name or, if that’s you, "
            "ask the organiser to let you in."
        )
    return GroupError("name_taken", why.fill(name=person.name))


def _enter(draft: GroupDraft, name: str, known: Person | None, token_hash: str) -> None:
    id = people.admit(draft, name, known)
    people.set_phone(draft, need_person(draft.group, id), token_hash)
    seats.seat_latecomer(draft, id)


def let_in(draft: GroupDraft, _: Person, command: commands.LetPersonIn) -> None:
    """A phone loses its place only to a request that said so."""
    group, request = draft.group, _take_request(draft, command.request)
    known = group.person(request.player) or people.named(group, request.name)
    if known:
        need_not_the_organiser(group, known)
        if known.token_hash and known.id != request.player:
            raise GroupError("name_taken", say("{name} is already in this group.", name=known.name))
    _enter(draft, request.name, known, request.token_hash)


def turn_away(draft: GroupDraft, _: Person, command: commands.TurnPersonAway) -> None:
    _take_request(draft, command.request)


def _take_request(draft: GroupDraft, id: str) -> JoinRequest:
    requests = {request.id: request for request in draft.group.requests}
    if id not in requests:
        raise GroupError("unknown_player", say("That person is no longer asking to join."))
    draft.set(requests=tuple(request for request in requests.values() if request.id != id))
    return requests[id]
