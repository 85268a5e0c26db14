"""Time and memory for a usual round, evening and history, for ten times each, and for extremes.

It fails if ten times the job costs over 12 times as much, or if any case passes a cap.
"""

import asyncio
import gc
import sys
import time
import tracemalloc
from collections.abc import Awaitable, Callable

from aiohttp import ClientSession
from aiohttp.test_utils import TestServer

from benchmarks.load.servers import scratch
from teenpatti.server.app import make_app
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Options
from teenpatti.store.store import Store, open_store
from tests.server.harness import Client
from tests.server.strain.histories import TOKEN, store_past

MOST_GROWTH = 12
MOST_SECONDS = 5
MOST_MEGABYTES = 100

Job = Callable[[], Awaitable[None]]
Case = Callable[[int], Awaitable[Job]]


async def cost(job: Job, runs: int) -> tuple[float, float]:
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


class Site:
    """A server in this process, and jobs for it of any size."""

    def __init__(self, store: Store, url: str, session: ClientSession) -> None:
        self._store, self._url, self._session = store, url, session
        self._codes = iter(letter * 12 for letter in "ABCDEFGHJKMNPQRSTVWXYZ")

    async def download(self, path: str, evenings: list[int], moves: int = 30) -> Job:
        table = await store_past(self._store, next(self._codes), evenings, moves)

        async def job() -> None:
            address, headers = self._url + path.format(table.code), {"Authorization": f"Bearer {TOKEN}"}
            async with self._session.get(address, headers=headers, raise_for_status=True) as reply:
                async for _ in reply.content.iter_any():
                    pass

        return job

    async def play(self, moves: int) -> Job:
        """With real cards, where each move also saves what would undo it."""
        table = await store_past(self._store, next(self._codes), [1], cards="real")

        async def job() -> None:
            async with Client(self._url, table.code, TOKEN) as host:
                await host.do("configure", settings={"rules": {"pot_limit": None}})
                await host.do("deal")
                for move in ["chaal 1"] * (moves - 5) + ["pack"] * 5:
                    await host.move(move, seat=host.view["to_act"])
                    host.received.clear()

        return job


async def measure(site: Site) -> list[str]:
    replay, sheet, records = "/ui/tables/{}/lines/0", "/ui/tables/{}/sheet", "/t/{}/rounds.jsonl"
    report = "/ui/tables/{}/report"
    # Each has three sizes: a usual one, ten times that, and an extreme.
    cases: list[tuple[str, tuple[int, int, int], Case]] = [
        ("playing a round; its moves", (30, 300, 1000), site.play),
        ("replay and review; the round's moves", (30, 300, 10_000), lambda n: site.download(replay, [1], n)),
        ("score sheet; the evening's rounds", (50, 500, 10_000), lambda n: site.download(sheet, [n])),
        ("records; the evening's rounds", (50, 500, 10_000), lambda n: site.download(records, [n])),
        ("report; the evening's rounds", (50, 500, 10_000), lambda n: site.download(report, [n])),
        ("score sheet; evenings of 50 rounds", (5, 50, 200), lambda n: site.download(sheet, [50] * n)),
    ]
    faults = []
    for name, sizes, case in cases:
        costs = []
        for size in sizes:
            costs.append(await cost(await case(size), 1 if size == sizes[-1] else 3))
            print(f"{name}, {size:,}: {costs[-1][0] * 1000:,.0f} ms, {costs[-1][1]:.1f} MB")
        usual, tenfold, (seconds, megabytes) = costs
        if any(more > MOST_GROWTH * less for less, more in zip(usual, tenfold, strict=True)):
            faults.append(f"{name}: grows over {MOST_GROWTH} times")
        if seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES:
            faults.append(f"{name}: over {MOST_SECONDS} s or {MOST_MEGABYTES} MB")
    return faults


async def serve_and_measure(database: str) -> list[str]:
    async with open_store(database) as store:
        app = make_app(Options(rate_limit=False), Rooms(store, 1))
        async with TestServer(app, host="127.0.0.1") as server, ClientSession() as session:
            return await measure(Site(store, f"http://127.0.0.1:{server.port}", session))


def main() -> None:
    gc.freeze()  # as the server does
    with scratch() as folder:
        if faults := asyncio.run(serve_and_measure(str(folder / "growth.db"))):
            sys.exit("\n".join(faults))
