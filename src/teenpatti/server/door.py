"""Accepting connections, and holding them to a deadline and a count until they become sockets."""

import asyncio
import logging
import socket
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self, TypeAlias, cast

from aiohttp import web
from aiohttp.typedefs import Handler

from teenpatti.server import limits
from teenpatti.server.addresses import direct_caller
from teenpatti.server.options import Options

log = logging.getLogger("teenpatti")

_BACKLOG = 2048
_RETRY_SECONDS = 0.05
_COMPLAIN_SECONDS = 10

QuietestFirst: TypeAlias = OrderedDict["Visit", None]


class Door:
    """Serves `app` on at most `most` connections.

    Beyond a count, the plain connection that has been quiet longest is closed, and not the newest: then
    those that never finish a request can't keep anyone out. Sockets have limits of their own.
    """

    def __init__(self, app: web.Application, options: Options, most: int) -> None:
        app.middlewares.insert(0, self._watch_request)
        app.on_response_prepare.append(self._watch_upgrade)
        self._runner = web.AppRunner(app, shutdown_timeout=1)
        self._options, self._most = options, most
        self._open = 0
        self._plain: QuietestFirst = OrderedDict()
        self._plain_from: dict[str, QuietestFirst] = {}
        self._arriving: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    @asynccontextmanager
    async def open_to(self, listener: socket.socket, *, tunnelled: bool = False) -> AsyncIterator[None]:
        """Accept connections meanwhile. Afterwards the listener is closed, and the connections go on."""
        with listener:
            listener.setblocking(False)
            listener.listen(_BACKLOG)
            accepting = asyncio.create_task(self._accept(listener, tunnelled))
            try:
                yield
            finally:
                accepting.cancel()
                await asyncio.wait([accepting, *self._arriving])

    async def _accept(self, listener: socket.socket, tunnelled: bool) -> None:
        """On Windows, asyncio's own loop closes the listener after one failure (python/cpython#93821)."""
        loop, quiet_until = asyncio.get_running_loop(), 0.0
        while True:
            try:
                connection, peer = await loop.sock_accept(listener)
            except OSError as error:
                if loop.time() >= quiet_until:
                    quiet_until = loop.time() + _COMPLAIN_SECONDS
                    log.warning("A connection couldn’t be accepted: %s", error.strerror)
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                task = loop.create_task(self._serve(connection, peer[0], tunnelled))
                self._arriving.add(task)
                task.add_done_callback(self._arriving.discard)

    async def _serve(self, connection: socket.socket, peer: str, tunnelled: bool) -> None:
        server = self._runner.server
        assert server is not None
        caller = direct_caller(peer, self._options) if self._options.rate_limit and not tunnelled else None
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Visit(server, self, caller, tunnelled), connection
            )
        except OSError:  # the caller has already gone
            connection.close()

    def arrived(self, visit: "Visit") -> None:
        self._open += 1
        self._plain[visit] = None
        if visit.caller is not None:
            theirs = self._plain_from.setdefault(visit.caller, OrderedDict())
            theirs[visit] = None
            if len(theirs) > limits.CONNECTIONS_PER_ADDRESS:
                return self._turn_out(next(iter(theirs)))
        return self._turn_out(next(iter(self._plain))) if self._open > self._most else None

    def left(self, visit: "Visit") -> None:
        self._open -= 1
        self._forget(visit)

    def _turn_out(self, visit: "Visit") -> None:
        self._forget(visit)
        visit.cut_off()

    def _forget(self, visit: "Visit") -> None:
        if visit in self._plain:
            del self._plain[visit]
            if visit.caller is not None:
                del self._plain_from[visit.caller][visit]
                if not self._plain_from[visit.caller]:
                    del self._plain_from[visit.caller]

    @web.middleware
    async def _watch_request(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        visit = cast(Visit, request.protocol)
        visit.allow(None)  # a handler has its own deadlines
        if visit in self._plain:
            self._plain.move_to_end(visit)
            if visit.caller is not None:
                self._plain_from[visit.caller].move_to_end(visit)
        try:
            return await handler(request)
        finally:
            visit.allow(limits.IDLE_SECONDS)

    async def _watch_upgrade(self, request: web.Request, response: web.StreamResponse) -> None:
        if response.status == 101:
            self._forget(cast(Visit, request.protocol))


class Visit(web.RequestHandler):
    """One connection. `caller` is the address that it counts against, if any."""

    __slots__ = ("_deadline", "_door", "_wire", "caller", "tunnelled")

    def __init__(self, server: web.Server, door: Door, caller: str | None, tunnelled: bool) -> None:
        # No access log, because a table's address is its invitation.
        super().__init__(server, loop=asyncio.get_running_loop(), access_log=None, auto_decompress=False)  # type: ignore[arg-type]
        self.caller, self.tunnelled, self._door = caller, tunnelled, door
        self._deadline: asyncio.TimerHandle | None = None
        self._wire: asyncio.Transport | None = None  # aiohttp drops `transport` before it has closed

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._wire = cast(asyncio.Transport, transport)
        self.allow(limits.WAIT_SECONDS)
        self._door.arrived(self)

    def connection_lost(self, exc: BaseException | None) -> None:
        if self._wire:
            self._wire = None
            self.allow(None)
            self._door.left(self)
        super().connection_lost(exc)

    def allow(self, seconds: float | None, unsent: int = 0) -> None:
        """Cut the connection off after this long, in place of any earlier deadline."""
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
        if seconds is not None and self._wire:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self._time_up, unsent)

    def _time_up(self, unsent_before: int) -> None:
        unsent = self._wire.get_write_buffer_size() if self._wire else 0
        if unsent in (0, unsent_before):
            self.cut_off()
        else:  # a long download is still being read
            self.allow(limits.IDLE_SECONDS, unsent)

    def cut_off(self) -> None:
        if self._wire:
            self._wire.abort()
