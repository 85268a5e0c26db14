import asyncio
from typing import NamedTuple

import pytest
from aiohttp.test_utils import TestServer

from teenpatti.server.app import make_app
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Options
from teenpatti.store.store import open_store
from tests.server.harness import Server
from tests.store.fixtures import database, postgres  # noqa: F401


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server process for the tests that only play on it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


class Inside(NamedTuple):
    rooms: Rooms
    server: Server

    @property
    def url(self):
        return self.server.url

    async def call(self, method, *args, **options):
        """One of `Server`'s requests. They block, and the server is on this loop."""
        return await asyncio.to_thread(getattr(self.server, method), *args, **options)


@pytest.fixture
async def inside(tmp_path):
    """Starts a server in this process, on real sockets, for tests that lower a limit or plant a fault."""
    started = []
    async with open_store(str(tmp_path / "inside.db")) as store:

        async def start(most_sockets=1000, **settings):
            rooms = Rooms(store, 0)
            site = TestServer(make_app(Options(**settings), rooms, most_sockets), host="127.0.0.1")
            await site.start_server()
            started.append((rooms, site))
            requests = Server(tmp_path)
            requests.port = site.port
            return Inside(rooms, requests)

        yield start
        for rooms, site in started:
            await rooms.drain()
            await site.close()
