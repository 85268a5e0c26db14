"""What goes into a change to a table, what comes out, and the scratch pad in between."""

import random
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from teenpatti.base.phrase import Phrase
from teenpatti.table.state import Balance, Event, Line, Member, Note, PlayerId, Snapshot, Table

NOTES_KEPT = 40
WATCHER_NOTES_KEPT, WATCHER_NOTES_BYTES = 12, 6000


class Context(Struct, frozen=True):
    """The outside world, so that the table needs none of its own.

    Clocks count from no earlier than `awake_since`: when the table was loaded, or when a player came
    online after there had been none. `pace` scales the pauses of bots and automatic deals. `lines`
    (this evening's) and `snapshot` (the nearest) are given only to commands that need them.
    `shifts` has, for any time of the table's that a different clock wrote, how far this one is ahead of it.
    """

    now: float
    rng: random.Random
    online: Set[PlayerId] = frozenset()
    awake_since: float = 0
    pace: float = 1
    lines: Sequence[Line] = ()
    snapshot: Snapshot | None = None
    shifts: Mapping[float, float] = {}

    def since(self, *times: float) -> float:
        """When a wait that began at the latest of the table's `times` counts from, by this clock."""
        if not self.shifts:
            return max(self.awake_since, *times)
        return max(self.awake_since, *[time + self.shifts.get(time, 0) for time in times])


class Change(Struct, frozen=True):
    """What to save together. `lines` are by index, and `snapshot` goes at `snapshot_number`.

    With `snapshots_kept`, those from that number on are out of reach, and are deleted.
    `version` is what to acknowledge. For a repeated message it is the earlier one, `repeated` is
    set, and there is nothing to save.
    """

    table: Table
    version: int
    lines: Mapping[int, Line] = {}
    snapshot: Snapshot | None = None
    snapshot_number: int = 0
    snapshots_kept: int | None = None
    repeated: bool = False


@dataclass(slots=True)
class Draft:
    """A change being made. If a step refuses, the draft is dropped and nothing has happened."""

    table: Table
    context: Context
    lines: dict[int, Line] = field(default_factory=dict)
    snapshot: tuple[int, Snapshot] | None = None
    snapshots_kept: int | None = None

    def set(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def set_evening(self, **changes: Any) -> None:
        self.table = replace(self.table, evening=replace(self.table.evening, **changes))

    def set_member(self, player: PlayerId, **changes: Any) -> None:
        self.set(members=tuple(replace(m, **changes) if m.id == player else m for m in self.table.members))

    def next_turn(self, *, restart_clock: bool = True) -> None:
        since = self.context.now if restart_clock else self.table.waiting_since
        self.table = replace(self.table, turn=self.table.turn + 1, waiting_since=since)

    def note(
        self,
        text: Phrase,
        about: Member | None = None,
        kind: Literal["note", "undo", "chat", "reaction"] = "note",
    ) -> None:
        table, note = self.table, self._placed(Event(kind, text, about.id if about else None))
        # Reactions are only for the moment, and mustn't push the chat out.
        kept = [old for old in table.notes if old.event.kind != "reaction" or old.version > table.version - 8]
        dropped = [old for old in kept if not old.event.watcher][: 1 - NOTES_KEPT]
        self._keep_notes([*kept, note], dropped)

    def watcher_note(self, text: Phrase) -> None:
        """Watchers' lines have a small space of their own, so that they push out only each other."""
        notes = [*self.table.notes, self._placed(Event("chat", text, watcher=True))]
        newest_first = [note for note in reversed(notes) if note.event.watcher]
        sizes = accumulate(len(str(note.event.text).encode()) for note in newest_first)
        fitting = sum(size <= WATCHER_NOTES_BYTES for size in sizes)
        self._keep_notes(notes, newest_first[min(fitting, WATCHER_NOTES_KEPT) :])

    def _placed(self, event: Event) -> Note:
        table, round = self.table, self.table.evening.round
        return Note(table.version + 1, table.deals, 0 if round is None else len(round.history), event)

    def _keep_notes(self, notes: list[Note], dropped: list[Note]) -> None:
        self.set(notes=tuple(note for note in notes if not any(note is old for old in dropped)))

    def write_line(
        self,
        kind: Literal["round", "quick", "correction", "top_up"],
        points: Mapping[PlayerId, int],
        number: int,
    ) -> None:
        """Add a line to the sheet, and its points to the scores: the only way that scores change."""
        evening = self.table.evening
        scores = dict(evening.scores)
        for player, added in points.items():
            score = scores.get(player) or Balance(evening.starting_points)
            scores[player] = score.after(added, top_up=kind == "top_up")
        names = {member.id: member.name for member in self.table.members}
        self.lines[evening.line_count] = Line(
            kind,
            evening.number,
            evening.starting_points,
            number,
            self.context.now,
            tuple(points),
            tuple(names[player] for player in points),
            tuple(points.values()),
            evening.deal if kind == "round" else 0,
            evening.round if kind == "round" else None,
        )
        self.set_evening(scores=scores, line_count=evening.line_count + 1)
