"""Connections that never finish a request, a listener that fails, and output that nobody reads."""

import asyncio
import os
import socket
import subprocess
import sys
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import AsyncExitStack, suppress

import aiohttp
import pytest
import segno

from teenpatti.server import limits, running
from teenpatti.server.options import Options, read_proxies
from tests.server.harness import PATIENCE, Client, Server, wait_for
from tests.server.postgres import free_port

HALF = b"GET /healthz HTTP/1.1\r\nHost: here\r\n"


@pytest.fixture
async def serve(tmp_path, monkeypatch):
    """Starts all of `teenpatti serve` on this loop, but for what belongs to the process."""
    stopping, serving = asyncio.Event(), []
    monkeypatch.setattr(running, "_on_signals", lambda: stopping)
    monkeypatch.setattr(running, "_exit_by_deadline", lambda: None)
    monkeypatch.setattr(running.gc, "freeze", lambda: None)

    async def start(**settings):
        options = Options(host="127.0.0.1", port=0, db=str(tmp_path / "served.db"), **settings)
        port, server = asyncio.Future(), Server(tmp_path)
        serving.append(asyncio.create_task(running._serve(options, port.set_result, print)))
        server.port = await port
        return server

    yield start
    stopping.set()
    await asyncio.gather(*serving)


@pytest.fixture
async def dial():
    async with AsyncExitStack() as stack:

        async def connect(server, sent=b""):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            stack.callback(writer.close)
            writer.write(sent)
            return reader, writer

        yield connect


async def is_cut_off(connection):
    with suppress(ConnectionError):
        return await asyncio.wait_for(connection[0].read(), 8) == b""
    return True


async def is_answered(connection, sent=HALF + b"\r\n"):
    connection[1].write(sent)
    return (await asyncio.wait_for(connection[0].readuntil(b"true}"), PATIENCE)).startswith(b"HTTP/1.1 200")


async def test_an_unfinished_request_has_a_deadline_but_keep_alive_and_sockets_last(serve, dial, monkeypatch):
    server = await serve()
    code, (token,) = await asyncio.to_thread(server.new_table, "North")
    monkeypatch.setattr(limits, "WAIT_SECONDS", 1)
    kept = await dial(server)
    assert await is_answered(kept)
    async with Client(server.url, code, token) as north:
        silent, half = await dial(server), await dial(server, HALF)
        assert await is_cut_off(silent) and await is_cut_off(half)
        monkeypatch.setattr(limits, "IDLE_SECONDS", 0.1)
        assert await is_answered(kept)
        kept[1].write(HALF)
        assert await is_cut_off(kept)
        await north.do("chat", text="Still here")


@pytest.mark.parametrize("limit", ["CONNECTIONS_PER_ADDRESS", "CONNECTIONS"])
async def test_beyond_a_count_the_quietest_connection_goes_and_no_player_does(
    serve, dial, monkeypatch, limit
):
    monkeypatch.setattr(limits, limit, 70, raising=False)
    monkeypatch.setattr(limits, "WAIT_SECONDS", 600)
    server = await serve()
    code, (token,) = await asyncio.to_thread(server.new_table, "North")
    async with Client(server.url, code, token) as north:
        halves = [await dial(server, HALF) for _ in range(80)]
        assert await is_answered(await dial(server))
        assert all([await is_cut_off(half) for half in halves[:11]])
        assert all([await is_answered(half, b"\r\n") for half in halves[12:]])
        await north.do("chat", text="Still here")


async def test_a_proxy_is_not_held_to_one_address_s_count(serve, dial, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 2)
    server = await serve(trusted_proxies=read_proxies(["127.0.0.1"]))
    halves = [await dial(server, HALF) for _ in range(5)]
    assert await is_answered(await dial(server))
    assert all([await is_answered(half, b"\r\n") for half in halves])


class FlakyProactor:
    """Just enough of Windows's proactor for asyncio's own accepting code, which then runs anywhere."""

    def __init__(self, loop):
        self._accept, self.failures = loop.sock_accept, 0

    def accept(self, listener):
        async def accept():
            connection, peer = await self._accept(listener)
            if self.failures:
                self.failures -= 1
                connection.close()
                raise OSError(22, "The specified network name is no longer available")
            return connection, peer

        return asyncio.ensure_future(accept())


async def test_the_server_goes_on_listening_after_a_failed_accept(serve, dial, monkeypatch, caplog):
    loop = asyncio.get_running_loop()
    proactor = FlakyProactor(loop)
    borrowed = {
        name: getattr(BaseProactorEventLoop, name).__get__(loop) for name in ("_start_serving", "sock_accept")
    }
    for name, value in (borrowed | {"_proactor": proactor, "_accept_futures": {}}).items():
        monkeypatch.setattr(loop, name, value, raising=False)
    server = await serve()
    assert await is_answered(await dial(server))
    proactor.failures = 2
    assert await is_cut_off(await dial(server)) and await is_cut_off(await dial(server))
    assert await is_answered(await dial(server))
    assert caplog.text.count("couldn’t be accepted") == 1


@pytest.mark.skipif(os.name == "nt", reason="uses a POSIX shell")
@pytest.mark.parametrize("redirect", [">&- <&-", ""], ids=["closed", "a pipe with no reader"])
def test_the_server_runs_with_nobody_to_read_its_output(tmp_path, redirect):
    server, (unread, pipe) = Server(tmp_path), os.pipe()
    server.port = free_port()
    os.close(unread)
    command = ["sh", "-c", f'exec "$@" {redirect}', "sh", sys.executable, "-m", "teenpatti", "serve"]
    command += ["--no-browser", "--host", "127.0.0.1", "--port", str(server.port), "--db", server.db]
    with subprocess.Popen(command, stdout=pipe, stderr=subprocess.PIPE, encoding="utf-8") as process:
        os.close(pipe)

        def listening():
            with socket.socket() as probe:
                return process.poll() is not None or probe.connect_ex(("127.0.0.1", server.port)) == 0

        try:
            wait_for(listening)
            assert server.get("/healthz").status == 200
        finally:
            process.terminate()
        assert process.wait(PATIENCE) == 0 and process.stderr.read().endswith("Every game is saved.\n")


async def test_qr_codes_are_drawn_off_the_loop_once_and_never_for_an_overlong_host(inside, monkeypatch):
    server, threads, make_qr = await inside(), [], segno.make_qr

    def drawing(*arguments, **options):
        threads.append(threading.current_thread())
        return make_qr(*arguments, **options)

    monkeypatch.setattr(segno, "make_qr", drawing)
    code, (token,) = await server.call("new_table", "North")
    for host in ("a." * 1500 + "example", "क्ष." * 50 + "example"):
        refused = await server.call("get", f"/t/{code}/qr.svg", {"Host": host.encode()})
        assert refused.refusal == (400, "bad_request") and "Host" in refused.json["error"]["message"]
    longest = {"Host": "a." * 123 + "example:65535"}
    async with aiohttp.ClientSession(server.url, headers=longest) as browser:
        pictures = {await (await browser.get(f"/t/{code}/qr.svg")).text() for _ in range(3)}
        seat = await browser.post(f"/api/tables/{code}/qr", headers={"Authorization": f"Bearer {token}"})
        assert len(pictures) == 1 and "<svg" in pictures.pop() and "<svg" in await seat.text()
    assert len(threads) == 2 and threading.current_thread() not in threads
