"""Playing many tables at once: flat out, or at a set rate."""

import asyncio
import gc
import random
import resource
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import aiohttp
import psutil
import uvloop

from benchmarks.load.tables import Seats

S = TypeVar("S", bound=Seats)
T = TypeVar("T")

_SEATED_AT_ONCE = 25


def run(main: Coroutine[Any, Any, T]) -> T:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))
    gc.disable()  # the generator's own pauses would be counted against the server
    try:
        return uvloop.run(main)
    finally:
        gc.enable()


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@asynccontextmanager
async def seated(kind: type[S], url: str, count: int) -> AsyncIterator[list[S]]:
    async with new_session() as session:
        tables = [kind(session, url, random.Random(seed)) for seed in range(count)]
        for first in range(0, count, _SEATED_AT_ONCE):
            await asyncio.gather(*(table.open() for table in tables[first : first + _SEATED_AT_ONCE]))
            if first % 100 == 0:
                await keep_alive(tables[:first])
        yield tables


async def keep_alive(tables: Iterable[Seats]) -> None:
    for table in tables:
        await table.keep_alive()


def cpu_seconds(process: psutil.Process) -> float:
    """User and system time, of every thread."""
    times = process.cpu_times()
    return times.user + times.system


async def flat_out(tables: Sequence[Seats], process: psutil.Process, moves: int) -> tuple[float, float]:
    """Each table moves again as soon as it can. Returns moves per server CPU-second, and per second."""
    left = moves

    async def play(table: Seats) -> None:
        nonlocal left
        while left > 0:
            left -= 1
            await table.move()

    cpu, began = cpu_seconds(process), time.perf_counter()
    await asyncio.gather(*map(play, tables))
    return moves / (cpu_seconds(process) - cpu), moves / (time.perf_counter() - began)


async def paced(table: Seats, gap: float, until: float, delays: list[float]) -> None:
    """Move every `gap` seconds on average, and note how long each took to reach all six seats."""
    due = time.perf_counter() + table.rng.uniform(0, gap)
    while due < until:
        await asyncio.sleep(due - time.perf_counter())
        sent = time.perf_counter()
        await table.move()
        delays.append(time.perf_counter() - sent)
        due += gap * table.rng.uniform(0.5, 1.5)


def percentiles(delays: list[float]) -> str:
    ordered = sorted(delays)
    at = {"p50": len(ordered) // 2, "p99": len(ordered) * 99 // 100, "worst": -1}
    return ", ".join(f"{name} {ordered[index] * 1000:.1f} ms" for name, index in at.items())
