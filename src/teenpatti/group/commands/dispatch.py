"""The ways into a group. Each gives one change to the group and its tables together, or refuses."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from teenpatti.base.errors import TeenPattiError
from teenpatti.group.change import GroupChange, GroupDraft, Surroundings
from teenpatti.group.commands import admission, evenings, founding, people, seating, seats
from teenpatti.group.commands import types as commands
from teenpatti.group.commands.guards import need_organiser
from teenpatti.group.errors import GroupError, not_organiser
from teenpatti.group.queries import belonging, is_open
from teenpatti.group.state import Party, Person, Reshuffle
from teenpatti.table.change import Change, Draft
from teenpatti.table.commands import dispatch as at_table
from teenpatti.table.commands.admission import PASSES_KEPT, Visitor
from teenpatti.table.commands.types import Command, NewEvening, Rename
from teenpatti.table.state import PlayerId, Table

_HANDLERS: dict[type[commands.GroupCommand], Callable[[GroupDraft, Person, Any], None]] = {
    commands.SeatEveryone: seating.seat_everyone,
    commands.MovePeople: seating.move,
    commands.SetPlaying: seating.set_playing,
    commands.CancelWaiting: seating.cancel_waiting,
    commands.CallOffRound: seating.call_off_round,
    commands.LetPersonIn: admission.let_in,
    commands.TurnPersonAway: admission.turn_away,
    commands.AddPerson: people.add_person,
    commands.RenamePerson: people.rename,
    commands.FreeName: people.free_name,
    commands.RemovePerson: people.remove,
    commands.MergePeople: people.merge,
    commands.HandOverGroup: people.hand_over,
    commands.LockGroup: people.lock,
    commands.Retitle: founding.retitle,
    commands.ConfigureGroup: founding.configure,
    commands.NextEvening: evenings.new_evening,
    commands.Recount: evenings.recount,
}


def create(code: str, request: commands.NewGroup, token_hash: str, outside: Surroundings) -> GroupChange:
    return GroupChange(replace(founding.new_group(code, request, token_hash, outside.context.now), version=1))


def create_from(
    table: Table, request: commands.GroupFromTable, earlier: founding.EarlierEvenings, outside: Surroundings
) -> GroupChange:
    draft = GroupDraft(Party(founding.group_of(table, request), {table.code: table}), outside)
    founding.take_in(draft, earlier)
    return _finish(draft)


def join(party: Party, visitor: Visitor, outside: Surroundings) -> GroupChange:
    draft = GroupDraft(party, outside)
    admission.arrive(draft, visitor)
    return _finish(draft)


def submit(party: Party, actor: Person, command: commands.GroupCommand, outside: Surroundings) -> GroupChange:
    if isinstance(command, commands.OrganiserCommand):
        need_organiser(party.group, actor)
    draft = GroupDraft(party, outside)
    _HANDLERS[type(command)](draft, actor, command)
    return _finish(draft)


def give_pass(party: Party, actor: Person, pass_hash: str, outside: Surroundings) -> GroupChange:
    need_organiser(party.group, actor)
    draft = GroupDraft(party, outside)
    draft.set(passes=(*party.group.passes, pass_hash)[-PASSES_KEPT:])
    return _finish(draft)


def delete_table(party: Party, actor: Person, code: str, outside: Surroundings) -> GroupChange:
    if actor.id != party.group.organiser:
        hosting = code in party.tables and party.tables[code].host == actor.id
        raise GroupError("not_owner" if hosting else "not_host", not_organiser().phrase)
    draft = GroupDraft(party, outside)
    evenings.delete_table(draft, code)
    return _finish(draft)


def do_what_waited(party: Party, outside: Surroundings) -> GroupChange | None:
    """One thing that was put off until a round had ended. If it can no longer be done, it is dropped."""
    ready = seating.next_ready(party)
    if ready is None and evenings.can_finish(party):
        draft = GroupDraft(party, outside)
        evenings.begin_evening(draft)
        return _finish(draft)
    if ready is None:
        return None
    rest = replace(
        party.group,
        reshuffle=None if ready is party.group.reshuffle else party.group.reshuffle,
        transfers=tuple(waiting for waiting in party.group.transfers if waiting is not ready),
    )
    draft = GroupDraft(replace(party, group=rest), outside)
    try:
        if isinstance(ready, Reshuffle):
            seating.reshuffle(draft, ready)
        else:
            seating.transfer(draft, ready)
    except TeenPattiError:
        draft = GroupDraft(draft.before, outside)
    return _finish(draft)


def submit_at_table(
    party: Party, code: str, player: PlayerId, command: Command, outside: Surroundings
) -> tuple[int, GroupChange | None]:
    """A table's command that reaches beyond it. Gives the version to acknowledge, and any change."""
    draft, before = GroupDraft(party, outside), party.tables[code]

    def follow(at: Draft) -> None:
        draft.drafts[code] = at
        if isinstance(command, NewEvening):
            evenings.table_began_anew(draft, code)
        elif isinstance(command, Rename):
            member = at.table.member(command.player or player)
            if member and (person := draft.group.person(member.id)):
                people.give_name(draft, person, member.name)
        else:
            _send_on_points(draft, before, at.table)
        _tell_tables(draft)

    change = at_table.submit(before, player, command, outside.context, follow)
    return change.version, None if change.repeated else _collect(draft, {code: change})


def _send_on_points(draft: GroupDraft, before: Table, after: Table) -> None:
    """A correction reaches the points of someone who has since moved to another table."""

    def held(table: Table, player: PlayerId) -> int:
        score = table.evening.scores.get(player)
        return score.points - table.evening.starting_points if score else 0

    for player, owner in draft.group.owners().items():
        if points := held(after, player) - held(before, player):
            person = draft.group.person(owner)
            if person and person.table and (person.table, owner) != (before.code, player):
                seats.add_points(draft, person.table, owner, points)


def _finish(draft: GroupDraft) -> GroupChange:
    _tell_tables(draft)
    return _collect(draft, {})


def _tell_tables(draft: GroupDraft) -> None:
    """Give each table what it needs of the group: the title, the names, and whether it may deal."""
    group = draft.group
    names = {person.id: person.name for person in group.people}
    moving = {id for waiting in group.transfers for id in waiting.people}
    all_wait = group.reshuffle is not None or group.finishing
    waited_for = {person.table for person in group.people if person.id in moving}
    for code, table in draft.party.tables.items():
        at, held = draft.at(code), is_open(table) and (all_wait or code in waited_for)
        if belonging(table).held and not held and not table.live_round:
            at.set(waiting_since=draft.now)  # an automatic deal gets its usual pause
        draft.set_belonging(code, title=group.title, held=held)
        for member in table.members:
            if names.get(member.id, member.name) != member.name:
                at.set_member(member.id, name=names[member.id])
        if at.table != draft.before.tables.get(code):
            seats.keep_a_host(draft, code)


def _collect(draft: GroupDraft, changes: dict[str, Change]) -> GroupChange:
    for code, at in draft.drafts.items():
        before = draft.before.tables.get(code)
        barred = code in draft.without_undo and at.table.undo_depth + at.table.redo_depth > 0
        if code not in changes and (at.table != before or barred):
            changes[code] = at_table.finish(before or replace(at.table, members=()), at)
    for code in draft.without_undo.intersection(changes):
        table = replace(changes[code].table, undo_depth=0, undoes=None, redo_depth=0, redoes=None)
        changes[code] = replace(changes[code], table=table, snapshot=None, snapshots_kept=0)
    group = replace(draft.group, version=draft.group.version + 1)
    return GroupChange(group, changes, draft.filed, draft.deleted)
