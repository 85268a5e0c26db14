"""Sending on one socket without ever waiting for it."""

import asyncio
import struct
from typing import Self

from aiohttp import WSCloseCode
from msgspec.structs import asdict

from teenpatti.base.errors import TeenPattiError
from teenpatti.protocol.messages import ErrorMessage
from teenpatti.protocol.older_clients import Understood
from teenpatti.protocol.wire import encode
from teenpatti.server import limits, metrics
from teenpatti.server.failures import refusal

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_LINGER_SECONDS = 2
_MOST_WAITING = 100  # connections, so that a commit of many tables' moves doesn't pile up all their views


class Outbox:
    """Frames wait for the end of the loop's turn, so that an ack and its view take one system call."""

    def __init__(self) -> None:
        self._waiting: list[Connection] = []

    def add(self, connection: "Connection") -> None:
        if len(self._waiting) >= _MOST_WAITING:
            self._flush()
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(connection)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection in waiting:
            connection.flush()


class Connection:
    """A viewer, as a context manager that hangs up at the end. `player` is None for a watcher.

    The transport's buffer is the send queue, and a client that lets it fill is dropped. Frames are
    written here because aiohttp's senders are coroutines that wait for a slow reader; this way a table
    tells everyone in one step, in order, with no task or queue for each socket. The heartbeat is here
    because aiohttp's leaves each closed socket in a reference cycle, and collecting those stalls everyone.
    """

    def __init__(self, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._transport = transport
        self._outbox = outbox
        self._loop = asyncio.get_running_loop()
        self._frames: list[bytes] = []
        self._timer = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
        self.quiet_beats = 0
        self.closed = False
        self.player: str | None = None
        self.token_hash: str | None = None
        self.greeted = False
        self.wants_round = False
        self.understands: Understood = frozenset()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close(WSCloseCode.OK)
        self.flush()
        self._transport.close()
        if not self._transport.get_write_buffer_size():  # otherwise the timer cuts off what is left
            self._timer.cancel()

    def send(self, message: bytes) -> None:
        self._write(_frame(_TEXT, message))

    def pong(self, payload: bytes) -> None:
        self._write(_frame(_PONG, payload))

    def refuse(self, error: TeenPattiError, id: str | None = None) -> None:
        self.send(encode(ErrorMessage(**asdict(refusal(error)), id=id)))

    def dismiss(self, error: TeenPattiError) -> None:
        """Say why, and close."""
        if not self.closed:
            self.refuse(error)
            self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: WSCloseCode) -> None:
        """Start the closing handshake. The client's answer, or else the timer, ends the socket's handler."""
        self._write(_frame(_CLOSE, struct.pack("!H", code)))
        if not self.closed:
            self.closed = True
            self._timer.cancel()
            self._timer = self._loop.call_later(_LINGER_SECONDS, self._transport.abort)

    def _beat(self) -> None:
        """Ping after one whole beat of silence, and give up after another."""
        self.quiet_beats += 1
        self._timer = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
        if self.quiet_beats == 2:
            self._write(_frame(_PING, b""))
        elif self.quiet_beats > 2:
            self._drop()

    def _drop(self) -> None:
        self.closed = True
        self._transport.abort()

    def _write(self, frame: bytes) -> None:
        if not self.closed:
            if not self._frames:
                self._outbox.add(self)
            self._frames.append(frame)

    def flush(self) -> None:
        transport, frames, self._frames = self._transport, self._frames, []
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            metrics.DROPPED.inc()
            self._drop()
        else:
            transport.write(b"".join(frames))


def _frame(opcode: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", opcode, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", opcode, 126, size) + payload
    return struct.pack("!BBQ", opcode, 127, size) + payload
