"""Filing an evening, and working the totals out again when what they rest on has changed."""

from collections.abc import Iterable

from msgspec.structs import replace

from teenpatti.group.change import GroupDraft, Stretch, open_stretch
from teenpatti.group.commands import seats
from teenpatti.group.commands import types as commands
from teenpatti.group.commands.guards import need_no_rounds
from teenpatti.group.errors import no_such_table
from teenpatti.group.queries import agreed_rounds, has_gone_quiet, is_open
from teenpatti.group.state import GroupEvening, Party, Past, Person, TableTally
from teenpatti.group.totals import past_with, with_tally
from teenpatti.table.commands.hosting import start_evening


def new_evening(draft: GroupDraft, _: Person, command: commands.NextEvening) -> None:
    draft.set(finishing=True)
    if not command.wait or can_finish(draft.party):
        need_no_rounds(draft.party)
        begin_evening(draft)


def can_finish(party: Party) -> bool:
    """Whether the evening was waiting for rounds that are now over."""
    return party.group.finishing and not any(table.live_round for table in party.tables.values())


def begin_evening(draft: GroupDraft, but_at: str | None = None) -> None:
    """File tonight, and give everyone the starting points. The table `but_at` has already begun anew."""
    tables = [table for table in draft.party.tables.values() if table.code != but_at]
    for table in tables:
        if is_open(table) or table.evening.scores:
            start_evening(draft.at(table.code))
    _put_behind(draft, [table.code for table in tables])
    draft.set(finishing=False)
    tonight = draft.group.tonight
    if tonight.tallies:
        draft.filed.append(tonight)
        past = past_with(draft.group, draft.group.past, [tonight])
        draft.set(past=past, tonight=GroupEvening(tonight.number + 1))


def table_began_anew(draft: GroupDraft, code: str) -> None:
    """One table's new evening is the group's too, unless the party is still going on at another."""
    _put_behind(draft, [code])
    others = [table for table in draft.party.tables.values() if table.code != code and is_open(table)]
    if not any(table.evening.scores for table in others) or has_gone_quiet(draft.before, draft.now):
        begin_evening(draft, but_at=code)


def _put_behind(draft: GroupDraft, codes: list[str]) -> None:
    """Move to `tonight` what these tables had in their scores, which have just been reset."""
    stretches = [open_stretch(draft.before.tables[code]) for code in codes]
    for tally in draft.outside.archive.tally(stretches).values():
        draft.set(tonight=with_tally(draft.group.tonight, tally))
    for code in codes:
        at = draft.at(code)
        needed = {at.table.host, at.table.owner, *(p.id for p in draft.group.people if p.table == code)}
        members = tuple(m for m in at.table.members if m.status != "left" or m.id in needed)
        receipts = {m.id: at.table.receipts[m.id] for m in members if m.id in at.table.receipts}
        at.set(members=members, receipts=receipts)
        seats.play_rounds(draft, code, agreed_rounds(at.table))
        draft.set_belonging(code, first_line=at.table.line_count, brought={})
        draft.without_undo.add(code)


def delete_table(draft: GroupDraft, code: str) -> None:
    """Its lines go with it, and so its rounds leave the totals."""
    table = draft.party.tables.get(code)
    if table is None:
        raise no_such_table()
    for person in draft.group.people:
        if person.table == code:
            draft.set_person(person.id, table=None)
    draft.deleted = code
    # The party's version must not go back.
    draft.set(version=draft.group.version + table.version)
    _refile(draft, {_stretch(tally): tally for tally in _all_tallies(draft) if tally.table != code})


def recount(draft: GroupDraft, _: Person, __: commands.Recount) -> None:
    """Work everything out again from the tables' lines."""
    _refile(draft, draft.outside.archive.tally(map(_stretch, _all_tallies(draft))))


def add_up_again(draft: GroupDraft, evenings: Iterable[GroupEvening]) -> None:
    draft.set(past=past_with(draft.group, Past(), evenings))


def _stretch(tally: TableTally) -> Stretch:
    return Stretch(tally.table, tally.start, tally.stop)


def _all_tallies(draft: GroupDraft) -> list[TableTally]:
    evenings = (*draft.outside.archive.evenings(), draft.group.tonight)
    return [tally for evening in evenings for tally in evening.tallies]


def _refile(draft: GroupDraft, tallies: dict[Stretch, TableTally]) -> None:
    """Replace each evening's tallies with these, and drop those that aren't among them."""

    def anew(evening: GroupEvening) -> GroupEvening:
        kept = [tallies[stretch] for stretch in map(_stretch, evening.tallies) if stretch in tallies]
        return replace(evening, tallies=tuple(kept))

    old = draft.outside.archive.evenings()
    new = [anew(evening) for evening in old]
    draft.filed += [evening for evening, was in zip(new, old, strict=True) if evening != was]
    draft.set(tonight=anew(draft.group.tonight))
    add_up_again(draft, new)
