"""The socket's messages, and the network rows of the pitfalls."""

import asyncio
import json
import re

import aiohttp
import pytest

from teenpatti.server import limits
from tests.server.harness import Client, Server


@pytest.fixture
async def pair(server):
    """Two players just after the deal: the one to act, then the other."""
    code, tokens = server.new_table("North", "South")
    async with Client(server.url, code, tokens[0]) as north, Client(server.url, code, tokens[1]) as south:
        await north.do("deal")
        await south.reach(north.version)
        yield (north, south) if north.view["to_act"] == 0 else (south, north)


def online(view):
    return [seat["name"] for seat in view["seats"] if seat.get("online")]


def cards_in(messages):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(messages)))


async def test_hello_gets_the_view_and_log_and_ping_gets_pong(server, pair):
    first, _ = pair
    await first.move("chaal 2")
    async with Client(server.url, first.view["table"]) as watcher:
        (greeting,) = watcher.received
        assert (greeting["version"], greeting["view"]["you"], greeting["view"]["pot"]) == (
            first.version,
            None,
            4,
        )
        assert [event["kind"] for event in greeting["log"]][-2:] == ["deal", "move"]
        assert greeting["now"] >= first.received[-1]["now"]
        await watcher.send({"type": "ping"})
        assert await watcher.receive() == {"type": "pong"}
        assert (await watcher.ask("deal"))["code"] == "not_seated"


async def test_the_ack_comes_first_and_everyone_gets_the_view_and_events(pair):
    first, second = pair
    ack = await first.move("chaal 1")
    await second.reach(ack["version"])
    assert [message["type"] for message in first.received[-2:]] == ["ack", "view"]
    for client in pair:
        assert [event["move"] for event in client.received[-1]["events"]] == ["chaal"]


async def test_cards_go_only_to_the_player_who_looked(server, pair):
    first, second = pair
    code = first.view["table"]
    async with Client(server.url, code) as watcher:
        await first.move("look")
        await second.ask("move", turn=0, move="show")
        async with Client(server.url, code, second.token, round=True) as reloaded:
            await watcher.reach(first.version)
    assert len(cards_in(first.received)) == 3
    assert cards_in([second.received, watcher.received, reloaded.received]) == set()


async def test_the_rounds_own_view_is_sent_only_to_sockets_that_ask(server, pair):
    first, _ = pair
    async with Client(server.url, first.view["table"], first.token, round=True) as program:
        await first.move("chaal 1")
        await program.reach(first.version)
    assert first.view["round"] is None and len(program.view["round"]["history"]) == 1
    assert program.view | {"round": None} == first.view


async def test_a_double_tap_is_charged_once_and_ids_belong_to_their_players(pair):
    first, second = pair
    tap = {"id": "a1", "turn": first.view["turn"], "move": "chaal 1"}
    await first.send({"type": "move", **tap})
    assert await first.do("move", **tap) == await first.receive()
    assert (await first.ask("move", **tap | {"id": "a2"}))["code"] == "stale_turn"
    assert (await first.ask("move", **tap | {"move": "chaal 2"}))["code"] == "id_conflict"
    await second.reach(first.version)
    await second.move("chaal 1", id="a1")
    assert second.view["pot"] == 4


async def test_a_player_stays_online_until_their_last_socket_closes(server):
    code, (north, south) = server.new_table("North", "South")
    async with Client(server.url, code, north) as host:
        old = await Client(server.url, code, south).connect()
        await host.until(lambda view: online(view) == ["North", "South"])
        async with Client(server.url, code, south) as new:
            await old.socket.close()
            await old.close()
            await host.reach((await new.do("chat", text="Still here"))["version"])
            assert online(host.view) == ["North", "South"]
        await host.until(lambda view: online(view) == ["North"])


async def test_a_token_that_dies_loses_its_sockets_at_once_and_cannot_come_back(server):
    code, (north, south) = server.new_table("North", "South")
    async with Client(server.url, code, north) as host, Client(server.url, code, south) as lost:
        ack = await host.do("free_seat", player=lost.view["your_id"])
        assert (await lost.receive())["code"] == "bad_token"
        assert await lost.receive() is None
        assert lost.version < ack["version"] and online(host.view) == ["North"]
    async with Client(server.url, code, south) as again:
        assert again.received[0]["code"] == "bad_token" and again.view is None
        assert await again.receive() is None and again.socket.close_code == 1008


async def test_bad_frames_get_errors_and_the_socket_stays_useful(pair):
    first, _ = pair
    for frame in ["", "[]", "{", '{"type": "hello"}', '{"type": "deal"}', '{"type": 7, "id": "x"}']:
        await first.socket.send_str(frame)
        assert (await first.receive())["code"] == "bad_message"
    assert first.received[-1]["id"] == "x"
    await first.socket.send_bytes(b'{"type": "ping"}')
    assert (await first.receive())["code"] == "bad_message"
    await first.socket.send_str('{"type": "ping"}'.ljust(limits.FRAME_BYTES))
    assert await first.receive() == {"type": "pong"}
    await first.socket.send_str('{"type": "ping"}'.ljust(limits.FRAME_BYTES + 1))
    assert await first.receive() is None and first.socket.close_code == 1009


async def test_a_socket_must_begin_with_hello(server):
    code, _ = server.new_table("North")
    client = await Client(server.url, code).open()
    assert (await client.ask("deal"))["code"] == "bad_message"
    assert await client.receive() is None
    await client.close()


async def test_an_unknown_table_is_a_404_for_programs_and_a_message_for_pages(server):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await Client(server.url, "AAAAAAAAAAAA").connect()
    assert refused.value.status == 404
    async with Client(server.url, "AAAAAAAAAAAA", headers={"Origin": server.url}) as page:
        assert page.received[0]["code"] == "unknown_table"


async def test_bots_play_for_a_player_but_not_for_a_watcher(server):
    code, (token,) = server.new_table("North", bots=["easy", "medium"], deal=True)
    async with Client(server.url, code) as watcher:
        await asyncio.sleep(0.2)  # several of the bots' pauses
        async with Client(server.url, code, token) as north:
            assert north.version == watcher.version == 1
            await north.move("leave")
            await watcher.until(lambda view: view["phase"] == "between")


async def test_a_kill_mid_turn_keeps_cards_pot_and_ids_and_gives_a_full_turn(tmp_path, database):
    with Server(tmp_path, db=database) as server:
        code, tokens = server.new_table("North", "South", settings={"turn_seconds": 600})
        async with Client(server.url, code, tokens[0]) as north:
            await north.do("deal")
            look = {"id": "look", "turn": north.view["turn"], "move": "look"}
            ack = await north.do("move", **look)
            server.restart()
        async with Client(server.url, code, tokens[0]) as back:
            assert back.view | {"deadline": 0} == north.view | {"deadline": 0}
            assert back.view["deadline"] == pytest.approx(back.received[0]["now"] + 600, abs=0.3)
            assert await back.do("move", **look) == ack


async def test_undo_and_corrections_find_what_they_need_in_the_store(server):
    code, (token,) = server.new_table("North", cards="real", players=["South"])
    async with Client(server.url, code, token) as host:
        await host.do("quick_score", gains={"p1": 5, "p2": -5})
    async with Client(server.url, code, token) as host:
        await host.do("correct", round=1, gains={"p1": 7, "p2": -7})
        for points in (107, 105):
            assert host.view["seats"][0]["points"] == points
            await host.do("undo")
        assert (await host.ask("undo"))["code"] == "nothing_to_undo"


async def test_everyone_who_arrives_while_a_table_is_being_loaded_gets_in(server):
    code, _ = server.new_table("North")
    watchers = await asyncio.gather(*(Client(server.url, code).connect() for _ in range(20)))
    await asyncio.gather(*(watcher.close() for watcher in watchers))
    assert all(watcher.view for watcher in watchers)
