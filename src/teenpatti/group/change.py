"""What goes into a change to a group, what comes out, and the scratch pad in between."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from teenpatti.group.queries import belonging
from teenpatti.group.state import Group, GroupEvening, Party, TableTally
from teenpatti.table.change import Change, Context, Draft
from teenpatti.table.state import PlayerId, Table


class Stretch(NamedTuple):
    """Some of a table's lines. Those that could still change carry the table's `version`."""

    table: str
    start: int
    stop: int
    version: int = 0


def open_stretch(table: Table) -> Stretch:
    """The lines that the table hasn't yet put behind it."""
    return Stretch(table.code, belonging(table).first_line, table.line_count, table.version)


class Unread(Exception):
    """The change needs the tallies of these `stretches`, or with none, every filed evening.

    The caller reads them into its `Archive` and asks again, so most changes read nothing.
    """

    def __init__(self, stretches: Sequence[Stretch] = ()) -> None:
        self.stretches = stretches


@dataclass(slots=True)
class Archive:
    """What has been read of a group's history."""

    tallies: dict[Stretch, TableTally | None] = field(default_factory=dict)
    filed: Sequence[GroupEvening] | None = None

    def tally(self, stretches: Iterable[Stretch]) -> dict[Stretch, TableTally]:
        """Leaves out those in which no round was played."""
        wanted = [stretch for stretch in stretches if stretch.start < stretch.stop]
        if missing := [stretch for stretch in wanted if stretch not in self.tallies]:
            raise Unread(missing)
        return {stretch: tally for stretch in wanted if (tally := self.tallies[stretch])}

    def evenings(self) -> Sequence[GroupEvening]:
        if self.filed is None:
            raise Unread
        return self.filed


class Surroundings(Struct, frozen=True):
    """The outside world, so that the group needs none of its own. `new_code` names a new table."""

    context: Context
    new_code: Callable[[], str]
    archive: Archive


class GroupChange(Struct, frozen=True):
    """What to save together, or not at all. `evenings` are to be filed, and `deleted` is a table's code."""

    group: Group
    tables: dict[str, Change] = {}
    evenings: Sequence[GroupEvening] = ()
    deleted: str | None = None


class GroupDraft:
    """A change being made to a group and some of its tables. If a step refuses, nothing has happened.

    At the tables in `without_undo`, what came before can no longer be taken back.
    """

    def __init__(self, before: Party, outside: Surroundings) -> None:
        self.before, self.outside, self.group = before, outside, before.group
        self.drafts: dict[str, Draft] = {}
        self.without_undo: set[str] = set()
        self.filed: list[GroupEvening] = []
        self.deleted: str | None = None

    @property
    def party(self) -> Party:
        tables = self.before.tables | {code: draft.table for code, draft in self.drafts.items()}
        tables.pop(self.deleted or "", None)
        return Party(self.group, tables)

    @property
    def now(self) -> float:
        return self.outside.context.now

    def set(self, **changes: Any) -> None:
        self.group = replace(self.group, **changes)

    def set_person(self, id: PlayerId, **changes: Any) -> None:
        self.set(people=tuple(replace(p, **changes) if p.id == id else p for p in self.group.people))

    def at(self, code: str) -> Draft:
        """The draft of one of the group's tables."""
        if code not in self.drafts:
            self.drafts[code] = Draft(self.before.tables[code], self.outside.context)
        return self.drafts[code]

    def set_belonging(self, code: str, /, **changes: Any) -> None:
        at = self.at(code)
        at.set(group=replace(belonging(at.table), **changes))
