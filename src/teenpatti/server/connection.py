"""Sending on one socket without ever waiting for it."""

import asyncio
import struct

import msgspec
from aiohttp import WSCloseCode

from teenpatti.game.errors import TeenPattiError
from teenpatti.server import limits, metrics
from teenpatti.server.failures import refusal

encode = msgspec.json.Encoder().encode
_TEXT, _CLOSE = 0x81, 0x88
_LINGER_SECONDS = 2


class Connection:
    """A viewer. `player` is None for a watcher.

    The transport's buffer is the send queue, and a client that lets it fill is dropped. Frames are
    written here because aiohttp's senders are coroutines that wait for a slow reader; this way a table
    tells everyone in one step, in order, with no task or queue for each socket.
    """

    __slots__ = ("_transport", "closed", "player", "token_hash")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.closed = False
        self.player: str | None = None
        self.token_hash: str | None = None

    def send(self, message: bytes) -> None:
        self._write(_TEXT, message)

    def refuse(self, error: TeenPattiError, id: str | None = None) -> None:
        self.send(encode({"type": "error", "id": id, **refusal(error)}))

    def dismiss(self, error: TeenPattiError) -> None:
        """Say why, and close."""
        if not self.closed:
            self.refuse(error)
            self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: WSCloseCode) -> None:
        """Start the closing handshake. The client's answer ends the socket's handler."""
        if not self.closed:
            self._write(_CLOSE, struct.pack("!H", code))
            self.closed = True
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._transport.abort)

    def hang_up(self) -> None:
        """End the connection, once no more will be read from it."""
        self.close(WSCloseCode.OK)
        self._transport.close()

    def _write(self, opcode: int, payload: bytes) -> None:
        transport, size = self._transport, len(payload)
        if self.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            metrics.DROPPED.inc()
            self.closed = True
            transport.abort()
        elif size < 126:
            transport.write(struct.pack("!BB", opcode, size) + payload)
        elif size < 65_536:
            transport.write(struct.pack("!BBH", opcode, 126, size) + payload)
        else:
            transport.write(struct.pack("!BBQ", opcode, 127, size) + payload)
