"""One table being played: commands and the time go in, and changes and the next deadline come out.

It does no I/O. The server's room and the terminal's local game are shells around it, which supply the
clock, save each change if they keep one, and then `adopt` it.
"""

import random
from collections.abc import Callable, Sequence

from teenpatti.table.change import Change, Context
from teenpatti.table.commands.admission import Visitor
from teenpatti.table.commands.dispatch import create, give_pass, join, leave_queue, submit, submit_as_watcher
from teenpatti.table.commands.rounds import deals_itself
from teenpatti.table.commands.types import Command, NewTable, Remark
from teenpatti.table.events import events_between
from teenpatti.table.state import Event, Line, Member, PlayerId, Snapshot, Table
from teenpatti.table.timers import due, tick
from teenpatti.table.views.table_view import Views

# Clocks that differ by less are taken to agree, so that every server shows the same deadline.
_SLACK_SECONDS = 0.5


class Runner:
    """`table` is the last one adopted. Working out a change alters nothing, so one can be dropped.

    Every `now` is Unix time, which can jump, and can differ between servers. So waits are measured on
    `steady`, a clock that never jumps, from when this runner first saw them. For that it notes how
    far each of the table's times was ahead of the steady clock. If `now` is further ahead, it has jumped.
    """

    __slots__ = ("_ahead", "_awake", "_awake_ahead", "_pace", "_rng", "_steady", "_views", "online", "table")

    def __init__(
        self, table: Table, rng: random.Random, pace: float, now: float, steady: Callable[[], float]
    ) -> None:
        self.table = table
        self.online: frozenset[PlayerId] = frozenset()
        self._rng, self._pace, self._steady = rng, pace, steady
        self._views: Views | None = None
        self.restart_clocks(now)
        self._ahead = {time: self._awake_ahead + max(time - now, 0) for time in _times(table)}

    @staticmethod
    def create(code: str, request: NewTable, token_hash: str, rng: random.Random, now: float) -> Change:
        return create(code, request, token_hash, Context(now, rng))

    def join(self, visitor: Visitor, now: float) -> Change:
        return join(self.table, visitor, self._context(now))

    def leave_queue(self, token_hash: str, now: float) -> Change:
        return leave_queue(self.table, token_hash, self._context(now))

    def give_pass(self, host: Member, pass_hash: str, now: float) -> Change:
        return give_pass(self.table, host, pass_hash, self._context(now))

    def submit(
        self,
        player: PlayerId,
        command: Command,
        now: float,
        lines: Sequence[Line] = (),
        snapshot: Snapshot | None = None,
    ) -> Change:
        """Carry out a command. Give `lines` or `snapshot` if the command `needs` it."""
        return submit(self.table, player, command, self._context(now, lines, snapshot))

    def submit_as_watcher(self, command: Remark, now: float) -> Change:
        return submit_as_watcher(self.table, command, self._context(now))

    def seconds_until_due(self, now: float) -> float | None:
        """How long until `tick` has something to do, if nothing else changes."""
        when = due(self.table, self._context(now))
        return None if when is None else max(when - now, 0)

    def tick(self, now: float) -> Change | None:
        """The one thing that is due by now, if any: a bot's move, a time-out or a deal."""
        return tick(self.table, self._context(now))

    def adopt(self, table: Table) -> list[Event]:
        """Go on from a newer table, and say what has happened since the last."""
        before, self.table = self.table, table
        steady = self._steady()
        self._ahead = {time: self._ahead.get(time, time - steady) for time in _times(table)}
        return events_between(before, table) if table.version != before.version else []

    def set_online(self, players: frozenset[PlayerId], now: float) -> bool:
        """Say who is connected, and learn whether that has changed. Clocks wait while nobody is."""
        before, self.online = self.online, players
        if not before or (deals_itself(self.table, players) and not deals_itself(self.table, before)):
            self.restart_clocks(now)
        return players != before

    def restart_clocks(self, now: float) -> None:
        """Charge nobody for the time until now, as after an outage."""
        self._awake, self._awake_ahead = now, now - self._steady()

    def views(self, now: float) -> Views:
        """Use them before asking again, which may bring the same object up to date."""
        context = self._context(now)
        if self._views is None or not self._views.follow(self.table, context):
            self._views = Views(self.table, context)
        return self._views

    def _context(self, now: float, lines: Sequence[Line] = (), snapshot: Snapshot | None = None) -> Context:
        ahead, awake_since, shifts = now - self._steady(), self._awake, {}
        if abs(jump := ahead - self._awake_ahead) > _SLACK_SECONDS:
            awake_since += round(jump, 1)
        for time, was_ahead in self._ahead.items():
            if abs(jump := ahead - was_ahead) > _SLACK_SECONDS:
                shifts[time] = round(jump, 1)
        return Context(now, self._rng, self.online, awake_since, self._pace, lines, snapshot, shifts)


def _times(table: Table) -> tuple[float, ...]:
    """The times that waits count from."""
    return table.waiting_since, table.host_acted_at
