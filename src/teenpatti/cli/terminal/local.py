"""An evening against bots in this process: the terminal's shell around a table's runner."""

import asyncio
import itertools
import random
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from teenpatti.client import Update
from teenpatti.table import Change, Event, Line, NewTable, Runner, log, read_command
from teenpatti.table.views.report import MOST_LINES, EveningReport, report_for


class LocalTable:
    """It answers as a `Client` does, so the terminal needn't know which it has."""

    connected = True

    def __init__(self, request: NewTable, rng: random.Random, pace: float) -> None:
        self._ids = itertools.count()
        self._lines: dict[int, Line] = {}  # the latest, by index
        self._updates: asyncio.Queue[Update] = asyncio.Queue()
        table = Runner.create("LOCAL", request, "local", rng, time.time()).table
        self._runner, self._player = Runner(table, rng, pace, time.time(), time.monotonic), table.host
        self._runner.set_online(frozenset([self._player]), time.time())
        self._show(log(table))

    async def send(self, command: str, /, **fields: object) -> None:
        message = read_command(fields | {"type": command, "id": str(next(self._ids))})
        self._adopt(self._runner.submit(self._player, message, time.time()))

    async def updates(self) -> AsyncIterator[Update]:
        """Each view in turn. The bots play while this is being read."""
        while True:
            if self._updates.empty() and (change := self._runner.tick(time.time())):
                self._adopt(change)
            seconds = self._runner.seconds_until_due(time.time())
            if not self._updates.empty() or seconds is None:
                yield await self._updates.get()
                continue
            with suppress(TimeoutError):
                yield await asyncio.wait_for(self._updates.get(), max(seconds, 0.001))

    def report(self) -> EveningReport:
        table, lines = self._runner.table, list(self._lines.values())
        first = table.line_count - len(lines)
        return report_for(table, lines, table.owning, first, cut=first > 0)

    def _adopt(self, change: Change) -> None:
        for index, line in change.lines.items():
            self._lines[index] = line
            self._lines.pop(index - MOST_LINES, None)
        self._show(self._runner.adopt(change.table))

    def _show(self, events: list[Event]) -> None:
        now = time.time()
        self.view = self._runner.views(now).of(self._player)
        self._updates.put_nowait(Update(self.view, events, now))
