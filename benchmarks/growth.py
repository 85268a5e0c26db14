"""Time and memory for a usual round, evening and history, for ten times each, and for extremes.

It fails if ten times the job costs over 12 times as much, or if any case passes a cap.
"""

import asyncio
import gc
import sys
import time
import tracemalloc
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp.test_utils import TestClient, TestServer

from benchmarks.load.servers import scratch
from teenpatti.server.app import make_app
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Options
from teenpatti.store.store import open_store
from tests.server.strain.histories import TOKEN, store_past

MOST_GROWTH = 12
MOST_SECONDS = 5
MOST_MEGABYTES = 100

REPLAY, SHEET, RECORDS = "/ui/tables/{}/lines/0", "/ui/tables/{}/sheet", "/t/{}/rounds.jsonl"
# What is fetched, and three sizes: a usual one, ten times that, and an extreme.
Sizes = tuple[int, int, int]
CASES: list[tuple[str, str, Sizes, Callable[[int], tuple[list[int], int]]]] = [
    ("replay and review; moves in the round", REPLAY, (30, 300, 10_000), lambda n: ([1], n)),
    ("score sheet; rounds in the evening", SHEET, (50, 500, 10_000), lambda n: ([n], 30)),
    ("records; rounds in the evening", RECORDS, (50, 500, 10_000), lambda n: ([n], 30)),
    ("score sheet; evenings of 50 rounds", SHEET, (5, 50, 200), lambda n: ([50] * n, 30)),
]


async def cost(job: Callable[[], Awaitable[None]], runs: int) -> tuple[float, float]:
    """The least CPU seconds of some runs, then the peak megabytes of one more, since tracing is slow."""
    seconds = []
    for _ in range(runs):
        gc.collect()
        began = time.process_time()
        await job()
        seconds.append(time.process_time() - began)
    tracemalloc.start()
    await job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 1e6


async def fetch(client: TestClient, path: str) -> None:  # type: ignore[type-arg]
    async with client.get(path, headers={"Authorization": f"Bearer {TOKEN}"}) as reply:
        reply.raise_for_status()
        async for _ in reply.content.iter_any():
            pass


async def measure(database: str) -> list[str]:
    faults, codes = [], {}
    async with open_store(database) as store:
        app = make_app(Options(rate_limit=False), Rooms(store, 1))
        async with TestClient(TestServer(app, host="127.0.0.1")) as client:
            for name, path, sizes, past in CASES:
                costs = []
                for size in sizes:
                    if (past_key := str(past(size))) not in codes:
                        codes[past_key] = "ABCDEFGHJKMN"[len(codes)] * 12
                        await store_past(store, codes[past_key], *past(size))
                    job = partial(fetch, client, path.format(codes[past_key]))
                    costs.append(await cost(job, 1 if size == sizes[-1] else 5))
                    print(f"{name}, {size:,}: {costs[-1][0] * 1000:,.0f} ms, {costs[-1][1]:.1f} MB")
                usual, tenfold, (seconds, megabytes) = costs
                if any(more > MOST_GROWTH * less for less, more in zip(usual, tenfold, strict=True)):
                    faults.append(f"{name}: grows over {MOST_GROWTH} times")
                if seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES:
                    faults.append(f"{name}: over {MOST_SECONDS} s or {MOST_MEGABYTES} MB")
    return faults


def main() -> None:
    gc.freeze()  # as the server does
    with scratch() as folder:
        if faults := asyncio.run(measure(str(folder / "growth.db"))):
            sys.exit("\n".join(faults))
