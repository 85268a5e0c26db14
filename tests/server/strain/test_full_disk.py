"""A disk that can be read but not written, made by limiting the size of the server's own files."""

import asyncio
import sys

import pytest

from tests.server.harness import Client, Server, wait_for
from tests.store.tables import sql

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limits")


async def test_a_full_disk_holds_the_clock_and_fails_the_health_check_until_there_is_room(tmp_path):
    with Server(tmp_path) as server:

        def allow(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        def fill():
            allow((tmp_path / "teenpatti.db-wal").stat().st_size + 100)

        code, tokens = server.new_table("North", "South", settings={"turn_seconds": 600})
        fill()
        assert server.post("/api/tables", {"name": "West"}).refusal == (503, "unavailable")
        assert server.get("/healthz").refusal == (503, "unavailable")
        allow(resource.RLIM_INFINITY)
        wait_for(lambda: server.get("/healthz").status == 200, "recovery with nobody connected")
        assert sql(server.db, "SELECT name FROM secrets") == [("idempotency",)]

        async with Client(server.url, code, tokens[0]) as north:
            await north.do("deal")
            fill()
            assert (await north.ask("chat", text="Hello"))["code"] == "unavailable"
            await asyncio.sleep(2.5)  # release 1 restarted the clock once, after a second
            assert server.get("/healthz").status == 503
            room_again = north.view["deadline"] + 2.5
            allow(resource.RLIM_INFINITY)
            await north.do("chat", text="Hello")
            assert north.view["deadline"] >= room_again
