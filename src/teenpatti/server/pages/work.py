"""Work that is too slow for the event loop, and so must wait its turn."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.server.limits import Rate
from teenpatti.server.request_info import LIMITS, caller

T = TypeVar("T")

SLOW_REQUESTS = Rate(120, 4)
MOST_WAITING = 32


class Queue:
    """One job at a time: more threads would only take more of the interpreter from the tables."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._waiting >= MOST_WAITING:
            raise TeenPattiError("unavailable", say("The server is busy. Try again in a moment."))
        self._waiting += 1
        try:
            async with self._lock:
                yield
        finally:
            self._waiting -= 1


QUEUE = web.AppKey("queue", Queue)


@asynccontextmanager
async def turn(request: web.Request) -> AsyncIterator[None]:
    request.app[LIMITS].spend(caller(request), SLOW_REQUESTS)
    async with request.app[QUEUE].turn():
        yield


async def in_turn(request: web.Request, job: Callable[[], T]) -> T:
    async with turn(request):
        return await asyncio.to_thread(job)
