"""Work that is too slow for the event loop, and so must wait its turn."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.server.keys import read_code
from teenpatti.server.limits import Rate
from teenpatti.server.request_info import LIMITS, caller

T = TypeVar("T")

SLOW_REQUESTS = Rate(120, 4)
MOST_WAITING = 32  # for one table
MOST_WAITING_IN_ALL = 256
AT_ONCE = 3  # more threads would only take more of the interpreter from the players' moves


class Queue:
    """Each table's jobs run one at a time, so that one table's can't hold up the others'."""

    def __init__(self) -> None:
        self._threads = asyncio.Semaphore(AT_ONCE)
        self._locks: dict[str | None, asyncio.Lock] = {}
        self._waiting: Counter[str | None] = Counter()

    @asynccontextmanager
    async def turn(self, table: str | None = None) -> AsyncIterator[None]:
        """Jobs that need no table take turns as if they shared one."""
        if self._waiting[table] >= MOST_WAITING or self._waiting.total() >= MOST_WAITING_IN_ALL:
            raise TeenPattiError("unavailable", say("The server is busy. Try again in a moment."))
        self._waiting[table] += 1
        try:
            async with self._locks.setdefault(table, asyncio.Lock()), self._threads:
                yield
        finally:
            self._waiting[table] -= 1
            if not self._waiting[table]:
                del self._waiting[table], self._locks[table]


QUEUE = web.AppKey("queue", Queue)


@asynccontextmanager
async def turn(request: web.Request) -> AsyncIterator[None]:
    request.app[LIMITS].spend(caller(request), SLOW_REQUESTS)
    async with request.app[QUEUE].turn(read_code(request.match_info.get("code", ""))):
        yield


async def in_turn(request: web.Request, job: Callable[[], T]) -> T:
    async with turn(request):
        return await asyncio.to_thread(job)
