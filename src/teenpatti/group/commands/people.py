"""Who is in the group, under which name and with which phone."""

from teenpatti.base.phrase import say
from teenpatti.group.change import GroupDraft
from teenpatti.group.commands import evenings, seating, seats
from teenpatti.group.commands import types as commands
from teenpatti.group.commands.guards import (
    need_not_the_organiser,
    need_open_table,
    need_organiser,
    need_out_of_round,
    need_person,
    self_or_by_organiser,
)
from teenpatti.group.errors import GroupError
from teenpatti.group.queries import in_a_round, nets_tonight, table_of
from teenpatti.group.state import MOST_PEOPLE, Group, Person, Transfer
from teenpatti.table.commands.seating import unseat
from teenpatti.table.faces import least_used_face
from teenpatti.table.names import clean_name, find_look_alike
from teenpatti.table.queries import points_of
from teenpatti.table.state import PlayerId


def add_person(draft: GroupDraft, actor: Person, command: commands.AddPerson) -> None:
    """A host may add someone to their own table, unless the group is locked."""
    group, name = draft.group, clean_name(command.name)
    table = None if command.table is None else need_open_table(draft.party, command.table)
    known = named(group, name)
    if table is None or table_of(draft.party, actor) is not table or table.host != actor.id:
        need_organiser(group, actor)
    if group.locked or (known and known.removed):
        need_organiser(group, actor)
    if known and not known.removed and (known.token_hash or not table or table_of(draft.party, known)):
        raise GroupError("name_taken", say("{name} is already in this group.", name=known.name))
    id = admit(draft, name, known)
    if table:
        seating.transfer(draft, Transfer((id,), table.code))
    else:
        seats.seat_latecomer(draft, id)


def named(group: Group, name: str) -> Person | None:
    found = find_look_alike(name, (person.name for person in group.people))
    return next((person for person in group.people if person.name == found), None)


def admit(draft: GroupDraft, name: str, known: Person | None) -> PlayerId:
    if known:
        draft.set_person(known.id, playing=True, removed=False, removed_hash=None)
        return known.id
    if len(draft.group.people) >= MOST_PEOPLE:
        # Someone who was removed and never played is remembered only while there is room.
        scored = {*draft.group.past.totals, *nets_tonight(draft.party)}
        draft.set(people=tuple(p for p in draft.group.people if not p.removed or p.id in scored))
    return add_entry(draft, name)


def add_entry(draft: GroupDraft, name: str, id: PlayerId | None = None) -> PlayerId:
    group = draft.group
    if len(group.people) >= MOST_PEOPLE:
        raise GroupError("table_full", say("A group holds at most {most} people.", most=MOST_PEOPLE))
    person = Person(id or f"p{group.ids_given + 1}", name, least_used_face(p.face for p in group.people))
    draft.set(people=(*group.people, person), ids_given=group.ids_given + 1)
    return person.id


def set_phone(draft: GroupDraft, person: Person, token_hash: str | None) -> None:
    """They keep their seat, but a new phone never gets the cards that an earlier one was dealt."""
    draft.set_person(person.id, token_hash=token_hash)
    if person.table is None or (member := draft.at(person.table).table.member(person.id)) is None:
        return
    at, sitting = draft.at(person.table), member.status != "left"
    held = token_hash if sitting else None
    at.set_member(
        person.id, token_hash=held, removed_hash=None, program=False, trusted_from=at.table.deals + 1
    )
    at.set(receipts={player: kept for player, kept in at.table.receipts.items() if player != person.id})
    if not sitting:  # undoing their removal from the table would bring the old phone back
        draft.without_undo.add(person.table)


def free_name(draft: GroupDraft, actor: Person, command: commands.FreeName) -> None:
    person = self_or_by_organiser(draft.group, actor, command.person)
    need_not_the_organiser(draft.group, person)
    set_phone(draft, person, None)


def rename(draft: GroupDraft, actor: Person, command: commands.RenamePerson) -> None:
    person = self_or_by_organiser(draft.group, actor, actor.id if command.person is None else command.person)
    give_name(draft, person, clean_name(command.name))


def give_name(draft: GroupDraft, person: Person, name: str) -> None:
    known = named(draft.group, name)
    if known and known.id != person.id:
        raise GroupError("name_taken", say("{name} is already in this group.", name=known.name))
    draft.set_person(person.id, name=name)


def remove(draft: GroupDraft, _: Person, command: commands.RemovePerson) -> None:
    """Their scores stay, so that everyone else's still add up. In a round, they pack."""
    person = need_person(draft.group, command.person)
    need_not_the_organiser(draft.group, person)
    if person.table and in_a_round(draft.party, person):
        unseat(draft.at(person.table), person.id)
        draft.without_undo.add(person.table)
    else:
        seats.leave_seat(draft, person)
    seating.forget_transfers(draft, [person.id])
    draft.set_person(person.id, token_hash=None, removed=True, removed_hash=person.token_hash, playing=False)


def merge(draft: GroupDraft, _: Person, command: commands.MergePeople) -> None:
    """The newer entry is usually the same person on a new phone, so that is the one that stays."""
    group = draft.group
    pair = [need_person(group, id, or_removed=True) for id in (command.person, command.into)]
    if command.person == command.into:
        raise GroupError("not_allowed", say("Choose two different people."))
    gone, kept = sorted(
        pair,
        key=lambda p: (p.id == group.organiser, bool(p.token_hash), not p.removed, group.people.index(p)),
    )
    need_out_of_round(draft.party, gone)
    seats.leave_seat(draft, gone)
    if gone.table and kept.table:
        old = draft.at(gone.table).table
        seats.add_points(draft, kept.table, kept.id, points_of(old, gone.id) - old.evening.starting_points)
    seating.forget_transfers(draft, [gone.id])
    draft.set(people=tuple(person for person in draft.group.people if person.id != gone.id))
    draft.set_person(kept.id, name=pair[1].name, merged=(*kept.merged, gone.id, *gone.merged))
    evenings.add_up_again(draft, draft.outside.archive.evenings())


def hand_over(draft: GroupDraft, actor: Person, command: commands.HandOverGroup) -> None:
    person = need_person(draft.group, command.person)
    if person.id == actor.id:
        raise GroupError("not_allowed", say("Choose a player other than yourself."))
    if person.token_hash is None:
        raise GroupError("not_allowed", say("The organiser must be a person with their own phone."))
    draft.set(organiser=person.id)


def lock(draft: GroupDraft, _: Person, command: commands.LockGroup) -> None:
    draft.set(locked=command.locked, passes=())
