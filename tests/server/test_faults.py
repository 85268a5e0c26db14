"""Full disks, lost databases, stuck clients and bugs."""

import asyncio
import gc
import socket
import sys

import aiohttp
import pytest

from teenpatti.server import keys, limits
from teenpatti.server.live import room
from teenpatti.table import runner
from tests.server.harness import Client, Server
from tests.store.tables import score, sql


async def refused_then_taken(server, client, mend):
    """While storage is broken a command is refused and changes nothing. Afterwards the same one works."""
    version = client.version
    refusal = await client.ask("chat", id="again", text="Hello")
    assert (refusal["code"], refusal["id"]) == ("unavailable", "again")
    assert server.post("/api/tables", {"name": "North"}).refusal == (503, "unavailable")
    assert client.version == version
    mend()
    assert (await client.do("chat", id="again", text="Hello"))["version"] == version + 1
    assert server.get("/healthz").status == 200
    assert "The database is failing" in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limit on file size")
async def test_a_full_disk_refuses_moves_and_bots_resume_when_there_is_room(tmp_path):
    import resource

    with Server(tmp_path, pace=0.3) as server:

        def allow(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        def fill():
            allow((tmp_path / "teenpatti.db-wal").stat().st_size + 100)  # a commit stops half-written

        code, (token,) = server.new_table("North", bots=["easy"] * 4)
        async with Client(server.url, code, token) as north:
            fill()
            await refused_then_taken(server, north, lambda: allow(resource.RLIM_INFINITY))
            await north.do("deal")
            await north.move("leave")
            fill()
            while (await north.ask("chat", text="Hello"))["type"] == "ack":
                fill()
            await asyncio.sleep(1.5)  # a bot's move comes due, and fails
            allow(resource.RLIM_INFINITY)
            await north.reach(north.version + 2)
        server.restart()
        async with Client(server.url, code) as watcher:
            assert watcher.version >= north.version


async def test_an_unreachable_database_refuses_moves_and_is_not_charged_to_the_clock(tmp_path, postgres):
    with Server(tmp_path, db=postgres.emptied()) as server:
        code, tokens = server.new_table("North", "South", settings={"turn_seconds": 600})
        async with Client(server.url, code, tokens[0]) as north:
            await north.do("deal")
            deadline = north.view["deadline"]
            postgres.stop()
            status = server.get("/healthz").status
            await refused_then_taken(server, north, postgres.start)
            assert status == 503 and north.view["deadline"] > deadline


async def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(inside, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 20_000)
    server = await inside(rate_limit=False)
    code, tokens = await server.call("new_table", "North", "South")
    async with Client(server.url, code, tokens[0]) as north, Client(server.url, code, tokens[1]) as stuck:
        # Small system buffers, so that this takes hundreds of messages and not many thousands.
        stuck.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        theirs = server.rooms.room(code).audience.connections[1]._transport.get_extra_info("socket")
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        await north.until(lambda view: view["seats"][1].get("online"))
        while north.view["seats"][1].get("online"):
            await north.do("chat", text="नमस्ते " * 40)
            assert north.version < 3000
        await north.do("deal")


async def test_a_socket_that_has_silently_gone_is_noticed(inside, monkeypatch):
    server = await inside()
    code, tokens = await server.call("new_table", "North", "South")
    async with Client(server.url, code, tokens[0]) as north:
        monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.3)
        async with Client(server.url, code, tokens[1]):  # it answers pings only while it is being read
            await north.until(lambda view: view["seats"][1].get("online"))
            await north.until(lambda view: not view["seats"][1].get("online"))


async def test_a_damaged_table_is_refused_and_the_others_play_on(server):
    (damaged, _), (sound, tokens) = server.new_table("North"), server.new_table("North", "South")
    sql(server.db, f"UPDATE tables SET data = x'00' WHERE code = '{damaged}'")
    assert server.post(f"/api/tables/{damaged}/players", {"name": "South"}).refusal == (503, "damaged_table")
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await Client(server.url, damaged).connect()
    async with Client(server.url, sound, tokens[0]) as north:
        await north.do("deal")


async def test_a_bug_at_one_table_stays_there_and_its_message_stays_out_of_the_log(
    inside, monkeypatch, caplog
):
    server = await inside()
    (cursed, (first,)), (sound, (second,)) = [
        await server.call("new_table", "North", bots=["easy", "easy"], deal=True) for _ in range(2)
    ]
    hand, crashed = " ".join(["As", "Kd", "Qh"]), []

    def crashing(real):
        def call(table, *args):
            if table.code == cursed:
                crashed.append(real.__name__)
                raise KeyError(hand)
            return real(table, *args)

        return call

    monkeypatch.setattr(room, "RETRY_SECONDS_AFTER_FAULT", 0.05)
    async with Client(server.url, cursed, first) as unlucky, Client(server.url, sound, second) as lucky:
        await unlucky.do("pause")
        with monkeypatch.context() as patch:
            patch.setattr(runner, "submit", crashing(runner.submit))
            assert (await unlucky.ask("resume"))["code"] == "server_fault"
        with monkeypatch.context() as patch:
            patch.setattr(runner, "tick", crashing(runner.tick))
            await unlucky.do("configure", settings={"auto_deal": True})
            await unlucky.do("resume")
            await unlucky.ask("move", turn=unlucky.view["turn"], move="leave")
            await lucky.ask("move", turn=lucky.view["turn"], move="leave")
            await lucky.until(lambda view: view["phase"] == "between")
            while crashed.count("tick") < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        await unlucky.reach(unlucky.version + 1)
    assert "KeyError while running" in caplog.text and hand not in caplog.text


async def test_a_table_leaves_memory_with_its_last_socket_and_comes_back_as_it_was(inside):
    server = await inside()
    gc.disable()  # it must not take the collector
    try:
        code, (token, _) = await server.call("new_table", "North", "South", settings={"turn_seconds": 600})
        async with Client(server.url, code, token) as north:
            await north.do("deal")
            await north.ask("deal")
            assert len(server.rooms._rooms) == 1
        async with asyncio.timeout(30):
            while server.rooms._rooms:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    finally:
        gc.enable()
    async with Client(server.url, code, token) as back:
        assert (back.version, back.view["seats"]) == (north.version, north.view["seats"])


async def test_news_that_comes_while_the_first_viewer_is_loading_is_not_lost(inside, monkeypatch):
    server = await inside()
    store = server.rooms.store
    code, _ = await server.call("new_table", "North", cards="real", players=["South"])
    client = await Client(server.url, code).open()

    async def overtaken_load(code):
        monkeypatch.undo()
        table = await store.load(code)
        await store.save(table.version, score(table, 1))  # as another server would
        store.on_change([code])
        return table

    monkeypatch.setattr(store, "load", overtaken_load)
    store.on_change([code])
    await client.send({"type": "hello"})
    assert [(await client.receive())["version"] for _ in range(2)] == [1, 2]
    await client.close()


async def test_a_new_table_never_replaces_one_that_has_the_same_code(inside, monkeypatch):
    monkeypatch.setattr(keys, "_spell", lambda number: "AAAAAAAAAAAA")
    server = await inside()
    await server.call("new_table", "North")
    assert (await server.call("post", "/api/tables", {"name": "South"})).status == 409
    assert (await server.rooms.store.load("AAAAAAAAAAAA")).members[0].name == "North"
