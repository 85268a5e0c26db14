"""A real server process on loopback, and a small client for it. Tests and benchmarks share these.

with Server(tmp_path) as server:
    table = server.post("/api/tables", {"name": "North"}).json
    async with Client(server.url, table["table"], table["token"]) as north:
        await north.do("add_bot")
        await north.until(lambda view: len(view["seats"]) == 2)
    server.restart()
"""

import asyncio
import http.client
import json
import os
import re
import secrets
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import aiohttp

PATIENCE = 60  # only a failing test waits this long


def wait_for(condition, what="a condition"):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["error"]["code"]


class Server:
    """`teenpatti serve`, with its database and log in `folder`. It keeps its port across restarts.

    `pace` multiplies the pauses of bots and automatic deals; 1 is what players get.
    """

    def __init__(self, folder, *options, db=None, pace=0.02, rate_limit=False, env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.db = str(db or self.folder / "teenpatti.db")
        self.options = ["--pace", str(pace), *options] + ([] if rate_limit else ["--no-rate-limit"])
        self.env = env or {}
        self.port = 0
        self.process = None
        self._log = self.folder / f"server-{secrets.token_hex(4)}.log"
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed, in every run."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        """Start, and return once the server answers."""
        command = [sys.executable, "-m", "teenpatti", "serve", "--no-browser", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--db", self.db, *self.options]
        env = {name: value for name, value in os.environ.items() if not name.startswith("TEENPATTI_")}
        earlier = len(self.log)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, env=env | {"PYTHONUTF8": "1"} | self.env
            )

        def listening():
            assert self.process.poll() is None, self.log
            return re.search(r"Listening on \S+:(\d+)\s", self.log[earlier:])

        try:
            self.port = int(wait_for(listening, "the server to start")[1])
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, *_):
        self.kill()
        if kind is None:
            assert not re.search(r'Traceback|File ".*", line', self.log), self.log

    def request(self, method, path, body=None, headers=None):
        """`body` is bytes, or data to send as JSON."""
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json"} | (headers or {}))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.request("GET", path, None, headers)

    def post(self, path, body, headers=None):
        return self.request("POST", path, body, headers)

    def new_table(self, *names, **options):
        """A table hosted by the first of `names`. Returns its code and everyone's tokens."""
        made = self.post("/api/tables", {"name": names[0], **options})
        assert made.status == 201, made.body
        code = made.json["table"]
        joined = [self.post(f"/api/tables/{code}/players", {"name": name}) for name in names[1:]]
        return code, [reply.json["token"] for reply in (made, *joined)]


class Client:
    """One socket; without a token, a watcher. `view` and `version` are the latest that it has read."""

    def __init__(self, url, code, token=None, headers=None, **hello):
        self.address = f"{url}/api/tables/{code}/socket"
        self.token = token
        self.hello = {"type": "hello", **hello} | ({"token": token} if token else {})
        self.headers = headers
        self.received = []
        self.view = self.version = None

    async def open(self):
        """Connect without saying hello."""
        self._session = aiohttp.ClientSession()
        try:
            self.socket = await self._session.ws_connect(self.address, headers=self.headers)
        except BaseException:
            await self._session.close()
            raise
        return self

    async def connect(self):
        """Connect, say hello and read the answer."""
        await self.open()
        await self.send(self.hello)
        await self.receive()
        return self

    async def close(self):
        await self._session.close()

    async def __aenter__(self):
        return await self.connect()

    async def __aexit__(self, *_):
        await self.close()

    async def send(self, message):
        await self.socket.send_str(json.dumps(message))

    async def receive(self):
        """The next message, or None once the socket has closed."""
        frame = await self.socket.receive(PATIENCE)
        if frame.type != aiohttp.WSMsgType.TEXT:
            return None
        message = json.loads(frame.data)
        self.received.append(message)
        if message["type"] == "view":
            self.view, self.version = message["view"], message["version"]
        return message

    async def until(self, condition):
        """Read until `condition(view)` holds, and return that view."""
        async with asyncio.timeout(PATIENCE):
            while not condition(self.view):
                assert await self.receive(), f"the socket closed after {self.received[-1:]}"
        return self.view

    async def reach(self, version):
        return await self.until(lambda _: self.version >= version)

    async def ask(self, type, **fields):
        """Send a command, and return its ack or error. After an ack, `view` includes the command."""
        message = {"type": type, "id": secrets.token_hex(8)} | fields
        await self.send(message)
        while True:
            answer = await self.receive()
            assert answer, f"the socket closed after {self.received[-1:]}"
            if answer["type"] == "error" or (answer["type"] == "ack" and answer["id"] == message["id"]):
                break
        if answer["type"] == "ack":
            await self.reach(answer["version"])
        return answer

    async def do(self, type, **fields):
        """`ask`, for a command that must be accepted."""
        answer = await self.ask(type, **fields)
        assert answer["type"] == "ack", answer
        return answer

    async def move(self, move, **fields):
        return await self.do("move", turn=self.view["turn"], move=move, **fields)
