"""What a group's page costs after 100 evenings and after 1,000, and what the largest party costs.

It fails if ten times the history makes the page, or a night's work, cost half as much again.
"""

import asyncio
import gc
import random
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiohttp import ClientSession
from aiohttp.test_utils import TestServer
from msgspec.structs import replace

from benchmarks.load.servers import scratch
from teenpatti.server.app import make_app
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Options
from teenpatti.store.store import Store, open_store
from teenpatti.table import Context, Line, Table, submit
from teenpatti.table.commands.types import Command, Deal, Move
from tests.groups.guests import NAMES, bearer

PEOPLE = 14
ROUNDS_BEFORE, ROUNDS_TONIGHT = 5, 25  # at each table
MOST_GROWTH = 1.5
_RANDOM = random.Random(0)


class Household:
    """A group on a server in this process. Its rounds are played straight into the store."""

    def __init__(self, store: Store, session: ClientSession) -> None:
        self._store, self._session = store, session
        self._code = self._token = ""

    async def gather(self, people: int) -> "Household":
        made = await self.post("/api/groups", {"title": "Diwali", "name": NAMES[0]})
        self._code, self._token = made["group"], made["token"]
        for name in NAMES[1:people]:
            await self.post("/api/groups/{}/people", {"name": name})
        await self.command("seating")
        return self

    async def post(self, path: str, body: dict[str, object]) -> Any:
        async with self._session.post(
            path.format(self._code), json=body, headers=bearer(self._token)
        ) as reply:
            return await reply.json()

    async def get(self, path: str) -> int:
        async with self._session.get(path.format(self._code), headers=bearer(self._token)) as reply:
            return len(await reply.read())

    async def command(self, type: str) -> Any:
        return await self.post("/api/groups/{}/commands", {"type": type})

    async def play_evening(self, rounds: int) -> None:
        for listed in (await self.command("new_evening"))["tables"]:
            first = table = await self._store.load(listed["code"])
            assert first and table
            lines: dict[int, Line] = {}
            while table.evening.played < rounds:
                change = submit(table, *_next_command(table), Context(time.time(), _RANDOM))
                table, lines = change.table, lines | dict(change.lines)
            assert await self._store.save(first.version, replace(change, lines=lines))


def _next_command(table: Table) -> tuple[str, Command]:
    """All but two pack, and those two show."""
    round, id = table.live_round, str(table.version)
    if round is None or round.to_act is None:
        return table.host, Deal(id)
    move = "pack" if len(round.bettors) > 2 else "show"
    return table.evening.players[round.to_act], Move(id, table.turn, move)


async def least_cpu(jobs: list[Callable[[], Awaitable[Any]]], runs: int) -> list[tuple[float, Any]]:
    """Each job's least milliseconds, and what it gave. They take turns, so that noise falls on all alike."""
    best: list[tuple[float, Any]] = [(float("inf"), None)] * len(jobs)
    for _ in range(runs):
        for index, job in enumerate(jobs):
            began = time.process_time()
            given = await job()
            best[index] = min(best[index][0], (time.process_time() - began) * 1000), given
    return best


async def measure(store: Store, session: ClientSession) -> list[str]:
    groups = []
    for people, evenings in ((PEOPLE, 100), (PEOPLE, 1000), (200, 1)):
        groups.append(await Household(store, session).gather(people))
        for rounds in [ROUNDS_BEFORE] * (evenings - 1) + [ROUNDS_TONIGHT]:
            await groups[-1].play_evening(rounds)
    gc.collect()
    print("job: after 100 evenings; after 1,000; 200 people at 29 tables")
    faults = []
    for name, job, argument, may_grow in (
        ("the page", Household.get, "/g/{}", False),
        ("tonight's view", Household.get, "/api/groups/{}", False),
        ("the history", Household.get, "/api/groups/{}/history", False),
        ("seating everyone", Household.command, "seating", False),
        ("the spreadsheet", Household.get, "/g/{}/scores.csv", True),
        ("a recount", Household.command, "recount", True),
    ):
        costs = await least_cpu([partial(job, group, argument) for group in groups], 1 if may_grow else 9)
        sizes = [f", {size / 1000:.1f} KB" if isinstance(size, int) else "" for _, size in costs]
        print(
            f"{name}:", "; ".join(f"{ms:,.1f} ms{size}" for (ms, _), size in zip(costs, sizes, strict=True))
        )
        if not may_grow and costs[1][0] > MOST_GROWTH * costs[0][0]:
            faults.append(f"{name}: grows with the history")
    return faults


async def serve_and_measure(database: str) -> list[str]:
    async with open_store(database) as store:
        app = make_app(Options(rate_limit=False), Rooms(store, 1))
        async with (
            TestServer(app, host="127.0.0.1") as server,
            ClientSession(f"http://127.0.0.1:{server.port}", raise_for_status=True) as session,
        ):
            return await measure(store, session)


def main() -> None:
    gc.freeze()  # as the server does
    with scratch() as folder:
        if faults := asyncio.run(serve_and_measure(str(folder / "groups.db"))):
            sys.exit("\n".join(faults))
