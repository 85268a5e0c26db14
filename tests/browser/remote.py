"""The harness's socket client, for tests that aren't async."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tests.server.harness import Client


class Remote:
    def __init__(self, url, code, token):
        self._client = Client(url, code, token)
        self._thread = ThreadPoolExecutor(1)
        self._loop = asyncio.new_event_loop()

    def _run(self, work):
        return self._thread.submit(self._loop.run_until_complete, work).result()

    def __enter__(self):
        self._run(self._client.connect())
        return self

    def __exit__(self, *_):
        self.close()
        self._loop.close()
        self._thread.shutdown()

    def close(self):
        self._run(self._client.close())

    @property
    def view(self):
        """The table as it is now: whatever was sent before the answer to a ping."""

        async def catch_up():
            await self._client.send({"type": "ping"})
            while (await self._client.receive())["type"] != "pong":
                pass
            return self._client.view

        return self._run(catch_up())

    def until(self, condition):
        return self._run(self._client.until(condition))

    def do(self, type, **fields):
        self._run(self._client.do(type, **fields))
        return self._client.view

    def move(self, move, **fields):
        return self.do("move", turn=self.view["turn"], move=move, **fields)
