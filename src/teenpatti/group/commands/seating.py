"""Seating everyone, moving people by hand, and putting either off until rounds have ended."""

from collections.abc import Container

from msgspec.structs import replace

from teenpatti.base.phrase import say
from teenpatti.group.arranging import arrange, table_sizes
from teenpatti.group.change import GroupDraft
from teenpatti.group.commands import evenings, seats
from teenpatti.group.commands import types as commands
from teenpatti.group.commands.guards import (
    need_no_rounds,
    need_open_table,
    need_out_of_round,
    need_person,
    self_or_by_organiser,
)
from teenpatti.group.errors import GroupError
from teenpatti.group.queries import (
    agreed_rounds,
    belonging,
    has_gone_quiet,
    in_a_round,
    nets_tonight,
    open_tables,
    table_of,
)
from teenpatti.group.state import Party, Person, Reshuffle, TableKind, Transfer
from teenpatti.table import notes
from teenpatti.table.commands.rounds import pay_waiting_top_ups
from teenpatti.table.commands.seating import clear_round
from teenpatti.table.queries import evening_end
from teenpatti.table.state import PlayerId


def seat_everyone(draft: GroupDraft, _: Person, command: commands.SeatEveryone) -> None:
    wanted = Reshuffle(command.most, command.by, command.real)
    if command.wait and not is_ready(draft.party, wanted):
        table_sizes(_playing(draft), command.most)  # so that what can't be done is refused now
        draft.set(reshuffle=wanted, transfers=())
    else:
        reshuffle(draft, wanted)


def reshuffle(draft: GroupDraft, wanted: Reshuffle) -> None:
    need_no_rounds(draft.party)
    if has_gone_quiet(draft.party, draft.now):
        evenings.begin_evening(draft)
    plan, were_open = _plan(draft, wanted), open_tables(draft.party)
    resting = {m.id for table in were_open for m in table.members if m.status == "sitting_out"}
    # A table keeps its number, and what its host has set, as far as the new tables' cards allow.
    unused = {belonging(table).number: table for table in were_open}
    codes: dict[int, str] = {}
    for number, (cards, _) in enumerate(plan, 1):
        if number in unused and unused[number].cards == cards:
            codes[number] = unused.pop(number).code
    for code in draft.party.tables:
        seats.clear_table(draft, code)
    for number, (cards, people) in enumerate(plan, 1):
        if number not in codes:
            codes[number] = seats.open_table(draft, cards, [*codes.values()])
        for person in people:
            seats.take_seat(draft, person, codes[number], quietly=True)
        _start_afresh(draft, codes[number], number, [person.id for person in people], resting)
    draft.set(most=wanted.most, reshuffle=None, transfers=())


def _playing(draft: GroupDraft) -> list[Person]:
    return [person for person in draft.group.people if person.playing]


def _plan(draft: GroupDraft, wanted: Reshuffle) -> list[tuple[TableKind, list[Person]]]:
    people, tables, real = _playing(draft), open_tables(draft.party), wanted.real
    draft.outside.context.rng.shuffle(people)
    if wanted.by == "standing":
        nets = nets_tonight(draft.party)
        people.sort(key=lambda person: -nets.get(person.id, 0))
    real_now = [belonging(table).number - 1 for table in tables if table.cards == "real"]
    if real is None:
        real = len(people) if tables and len(real_now) == len(tables) else len(real_now)
    return arrange(people, wanted.most, real, real_now, in_order=wanted.by == "standing")


def _start_afresh(
    draft: GroupDraft, code: str, number: int, order: list[PlayerId], resting: Container[PlayerId]
) -> None:
    """Put the new players in their order, at a table that can be dealt."""
    at = draft.at(code)
    members = [
        replace(m, status="sitting_out") if m.id in resting and m.id in order else m for m in at.table.members
    ]
    members.sort(key=lambda member: order.index(member.id) if member.id in order else len(order))
    at.set(members=tuple(members), paused=False)
    at.set_evening(chosen_dealer=None)
    if evening_end(at.table):
        at.set(settings=replace(at.table.settings, ends_at=seats.settings_for(draft, at.table.cards).ends_at))
        seats.play_rounds(draft, code, agreed_rounds(at.table))
        at.set_evening(called_off=None)
    at.next_turn()
    at.note(notes.GROUP_SEATED)
    draft.set_belonging(code, number=number)
    draft.without_undo.add(code)


def move(draft: GroupDraft, _: Person, command: commands.MovePeople) -> None:
    if command.table is not None and command.new is not None:
        raise GroupError("bad_message", say("Give “table” or “new”, not both."))
    wanted = Transfer(tuple(dict.fromkeys(command.people)), command.table, command.new)
    _transfer_or_wait(draft, wanted, wait=command.wait)


def _transfer_or_wait(draft: GroupDraft, wanted: Transfer, *, wait: bool) -> None:
    forget_transfers(draft, wanted.people)
    if wait and not is_ready(draft.party, wanted):
        _need_possible(draft, wanted)
        draft.set(transfers=(*draft.group.transfers, wanted))
    else:
        transfer(draft, wanted)


def transfer(draft: GroupDraft, wanted: Transfer) -> None:
    people = _need_possible(draft, wanted)
    for person in people:
        need_out_of_round(draft.party, person)
        seats.leave_seat(draft, person)
    if code := seats.open_table(draft, wanted.new, []) if wanted.new else wanted.table:
        for person in people:
            seats.take_seat(draft, person, code)


def _moving(party: Party, wanted: Transfer) -> list[Person]:
    """Leaves out those who are already there."""
    people = [need_person(party.group, id) for id in wanted.people]
    return [p for p in people if wanted.table is None or p.table != wanted.table or not table_of(party, p)]


def _need_possible(draft: GroupDraft, wanted: Transfer) -> list[Person]:
    people = _moving(draft.party, wanted)
    if wanted.table is not None:
        seats.need_seats(need_open_table(draft.party, wanted.table), people)
    elif wanted.new:
        seats.need_new_table(draft, wanted.new, people)
    return people


def set_playing(draft: GroupDraft, actor: Person, command: commands.SetPlaying) -> None:
    for id in command.people:
        draft.set_person(self_or_by_organiser(draft.group, actor, id).id, playing=command.playing)
        if command.playing:
            if Transfer((id,)) in draft.group.transfers:
                forget_transfers(draft, [id])
            seats.seat_latecomer(draft, id)
        else:
            _transfer_or_wait(draft, Transfer((id,)), wait=True)


def forget_transfers(draft: GroupDraft, people: Container[PlayerId]) -> None:
    rest = [
        replace(t, people=tuple(id for id in t.people if id not in people)) for t in draft.group.transfers
    ]
    draft.set(transfers=tuple(waiting for waiting in rest if waiting.people))


def cancel_waiting(draft: GroupDraft, _: Person, __: commands.CancelWaiting) -> None:
    draft.set(reshuffle=None, transfers=(), finishing=False)


def call_off_round(draft: GroupDraft, _: Person, command: commands.CallOffRound) -> None:
    """For a round that its players have walked away from. Scores change only when a round ends."""
    if need_open_table(draft.party, command.table).live_round is None:
        raise GroupError("not_allowed", say("No round is being played at that table."))
    at = draft.at(command.table)
    clear_round(at)
    pay_waiting_top_ups(at, at.table.evening.played)
    at.next_turn()
    at.note(notes.ROUND_CALLED_OFF)
    draft.without_undo.add(command.table)


def is_ready(party: Party, waiting: Reshuffle | Transfer) -> bool:
    if isinstance(waiting, Reshuffle):
        return not any(table.live_round for table in party.tables.values())
    return not any(in_a_round(party, person) for person in _moving(party, waiting))


def next_ready(party: Party) -> Reshuffle | Transfer | None:
    """What was put off, and can be done now."""
    waiting = (party.group.reshuffle, *party.group.transfers)
    return next((one for one in waiting if one and is_ready(party, one)), None)
