"""An evening against bots, in this process: the server's table with no server."""

import asyncio
import itertools
import random
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from teenpatti.client import Update
from teenpatti.table import (
    Change,
    Context,
    NewTable,
    Views,
    create,
    due,
    events_between,
    log,
    read_command,
    submit,
    tick,
)


class LocalTable:
    """It answers as a `Client` does, so the terminal needn't know which it has."""

    connected = True

    def __init__(self, request: NewTable, rng: random.Random, pace: float) -> None:
        self._rng, self._pace = rng, pace
        self._ids = itertools.count()
        self._updates: asyncio.Queue[Update] = asyncio.Queue()
        self._table = create("LOCAL", request, "local", Context(time.time(), rng)).table
        self.view = Views(self._table, self._context()).of(self._table.host)
        self._updates.put_nowait(Update(self.view, log(self._table), time.time()))

    async def send(self, command: str, /, **fields: object) -> None:
        message = read_command(fields | {"type": command, "id": str(next(self._ids))})
        self._commit(submit(self._table, self._table.host, message, self._context()))

    async def updates(self) -> AsyncIterator[Update]:
        """Each view in turn. The bots play while this is being read."""
        while True:
            if self._updates.empty() and (change := tick(self._table, self._context())):
                self._commit(change)
            when = due(self._table, self._context())
            if not self._updates.empty() or when is None:
                yield await self._updates.get()
                continue
            with suppress(TimeoutError):
                yield await asyncio.wait_for(self._updates.get(), max(when - time.time(), 0.001))

    def _context(self) -> Context:
        return Context(time.time(), self._rng, {self._table.host}, pace=self._pace)

    def _commit(self, change: Change) -> None:
        before, self._table = self._table, change.table
        self.view = Views(self._table, self._context()).of(self._table.host)
        self._updates.put_nowait(Update(self.view, events_between(before, self._table), time.time()))
