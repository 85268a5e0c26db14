"""The harness's socket client, for tests that aren't async. It keeps reading, as a phone would."""

import asyncio
import secrets
import threading

from tests.server.harness import Client, wait_for


class Remote:
    def __init__(self, url, code, token, **hello):
        self._client = Client(url, code, token, **hello)
        self._client.address += "?understands=new_values"
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _read(self):
        while await self._client.receive():
            pass

    def __enter__(self):
        self._thread.start()
        self._run(self._client.connect())
        self._reader = asyncio.run_coroutine_threadsafe(self._read(), self._loop)
        return self

    def __exit__(self, *_):
        self.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def close(self):
        self._reader.cancel()
        self._run(self._client.close())

    def _ask(self, message, answers):
        received = self._client.received
        earlier = len(received)
        self._run(self._client.send(message))
        return wait_for(lambda: next(filter(answers, received[earlier:]), None), f"an answer to {message}")

    @property
    def view(self):
        """The table as it is now: whatever was sent before the answer to a ping."""
        self._ask({"type": "ping"}, lambda answer: answer["type"] == "pong")
        return self._client.view

    def until(self, condition):
        return wait_for(lambda: condition(view := self._client.view) and view, "the table to change")

    def do(self, type, **fields):
        message = {"type": type, "id": secrets.token_hex(8)} | fields
        answer = self._ask(message, lambda answer: answer.get("id") == message["id"])
        assert answer["type"] == "ack", answer
        return self.view

    def move(self, move, **fields):
        return self.do("move", turn=self.view["turn"], move=move, **fields)
