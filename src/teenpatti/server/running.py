"""The server's process: its port, its log, its signals and its exit."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import prometheus_client

from teenpatti.server import limits
from teenpatti.server.app import make_app
from teenpatti.server.door import Door
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import DEFAULT_PORT, Options, bad_setting
from teenpatti.server.request_info import TUNNEL
from teenpatti.server.sharing.tunnel import Tunnel
from teenpatti.store.store import open_store

log = logging.getLogger("teenpatti")

_PORTS_TO_TRY = 20
_SPARE_FILES = 64  # for the database and the pages' files
_SPARE_CONNECTIONS = 64  # for plain requests, when the sockets have taken the rest
_DRAIN_SECONDS = 3
_EXIT_SECONDS = 10
# More than a thousand tables' moves have in hand at once. Play leaves no cycles, so it needs no collection.
_OBJECTS_BEFORE_COLLECTING = 50_000


def run(options: Options, ready: Callable[[int], None], shared: Callable[[str], None]) -> None:
    """Serve until SIGTERM or Ctrl-C.

    `ready` gets the port once requests are being answered, and `shared` each address of the tunnel.
    """
    _start_log()
    # The event loop and the database's writer each wait this long for a thread that is computing.
    sys.setswitchinterval(0.001)
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    with asyncio.Runner(loop_factory=_fastest_loop()) as runner:
        runner.run(_serve(options, ready, shared))


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32":
        return None
    import uvloop

    return uvloop.new_event_loop


async def _serve(options: Options, ready: Callable[[int], None], shared: Callable[[str], None]) -> None:
    stopping = _on_signals()
    async with open_store(options.db) as store:
        rooms = Rooms(store, options.pace)
        most = _most_connections()
        app = make_app(options, rooms, min(limits.SOCKETS, most - _SPARE_CONNECTIONS))
        door = Door(app, options, most)
        tunnel = app[TUNNEL] = Tunnel(options, partial(door.open_to, tunnelled=True), shared)
        async with door:
            listener = _listen(options.host, options.port)
            async with door.open_to(listener):
                _serve_metrics(options)
                if options.share:
                    tunnel.open()
                gc.freeze()  # what has been loaded so far is for good, so no collection need visit it
                ready(listener.getsockname()[1])
                await stopping.wait()
                _exit_by_deadline()
            with suppress(TimeoutError):
                await asyncio.wait_for(rooms.drain(), _DRAIN_SECONDS)
            await tunnel.close()
    log.info("Stopped. Every game is saved.")


def _on_signals() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
        else:
            loop.add_signal_handler(number, stopping.set)
    return stopping


def _exit_by_deadline() -> None:
    """Don't wait for ever on a database that has frozen. Whatever was acknowledged is already saved."""
    timer = threading.Timer(_EXIT_SECONDS, os._exit, [1])
    timer.daemon = True
    timer.start()


def _listen(host: str | None, port: int | None) -> socket.socket:
    """Listen on `port`, or without one, on the first that is free from the default on."""
    host = host or "0.0.0.0"
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY), 0] if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=family, dualstack_ipv6=host == "::")
        except OSError as error:
            # Windows reports a port that it has reserved as forbidden.
            if error.errno != errno.EADDRINUSE and not (port is None and error.errno == errno.EACCES):
                raise bad_setting(f"Can’t listen on {host}, port {candidate}: {error.strerror}.") from None
    raise bad_setting(f"Port {port} is taken. Choose another, or leave out --port and a free one is found.")


def _serve_metrics(options: Options) -> None:
    if options.metrics_port is not None:
        try:
            prometheus_client.start_http_server(options.metrics_port, options.metrics_host)
        except OSError as error:
            where = f"{options.metrics_host}, port {options.metrics_port}"
            raise bad_setting(f"Can’t serve metrics on {where}: {error.strerror}.") from None


def _most_connections() -> int:
    """Take as many open files as the system allows, and refuse connections before they run out."""
    if sys.platform == "win32":
        return limits.CONNECTIONS
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS claims to have no limit, but refuses more than 10,240.
    for wanted in (limits.SOCKETS * 2, hard, 10_240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            break
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(limits.CONNECTIONS, allowed - _SPARE_FILES)


def _start_log() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    # aiohttp reports malformed requests by quoting them, tokens and all. Our own faults go to `log`.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
