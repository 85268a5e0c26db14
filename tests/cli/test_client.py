"""The Python client, against a real server."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

import pytest

from teenpatti import TeenPattiError, View
from teenpatti.bots import make_bot
from teenpatti.client import Client
from tests.server.harness import Server


def link(server, code):
    return f"{server.url}/t/{code}"


async def until(client, condition):
    async with asyncio.timeout(60):
        async for _ in client.updates():
            if condition(client.view):
                return


@asynccontextmanager
async def relay(server, lose):
    """An address for the server that hangs up in place of passing on the first answer holding `lose`."""
    lost = []

    async def pump(reader, writer, answers):
        with suppress(OSError):
            while data := await reader.read(65536):
                if answers and lose in data and not lost:
                    lost.append(data)
                    break
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(pump(reader, far_writer, False), pump(far_reader, writer, True))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listener:
        yield f"127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    assert lost


async def test_your_own_bot_plays_an_evening_from_its_seats_view(server):
    views = []

    class Curious:
        def choose(self, view, rng):
            views.append(view)
            return "look" if view.offer("look") else "show"

    code, (token,) = server.new_table("Host", settings={"rounds": 3, "auto_deal": True})
    async with Client(link(server, code), token=token) as host, Client(link(server, code), "Robo") as robo:
        await host.send("deal")
        await asyncio.gather(host.play(make_bot("caller")), robo.play(Curious()))
    assert (robo.view.played, sum(seat.points for seat in robo.view.seats)) == (3, 200)
    assert all(isinstance(view, View) and view.cards[0] == ("??",) * 3 for view in views)
    assert [view.hand() is None for view in views] == [True, False] * 3


async def test_a_bot_observes_each_of_its_rounds_once(server):
    shown = []

    class Student:
        def choose(self, view, rng):
            return "chaal" if not view.history else "show"

        def observe(self, view):
            shown.append(view)

    async def chatter(host):
        await host.play(make_bot("caller"))
        await host.send("chat", text="Well played")

    code, (token,) = server.new_table("Host", settings={"rounds": 4, "auto_deal": True})
    async with Client(link(server, code), token=token) as host, Client(link(server, code), "Robo") as robo:
        await host.send("deal")
        await asyncio.gather(chatter(host), robo.play(Student()))
    assert len(shown) == 4 and all(view.over and view.you == 1 for view in shown)
    assert (
        100 + sum(view.players[1].won - view.players[1].paid for view in shown) == robo.view.seats[1].points
    )


async def test_a_program_says_that_it_is_a_bot_until_a_person_takes_its_seat(server):
    code, (token,) = server.new_table("Host")
    async with Client(link(server, code), token=token) as host:
        async with Client(link(server, code), "Robo", bot=True) as robo:
            await until(host, lambda view: view.seats[-1].program)
            assert [(seat.program, seat.bot) for seat in host.view.seats] == [(False, None), (True, None)]
            await robo.send("say_bot", bot=False)
            assert not robo.view.seats[1].program
            await robo.send("say_bot")
            await robo.send("stand_up")
        async with Client(link(server, code), "Robo") as person:
            assert not person.view.seats[1].program


async def test_a_bots_illegal_move_is_raised(server):
    class Cheat:
        def choose(self, view, rng):
            return "chaal 999"

    code, (token,) = server.new_table("Host", bots=["easy"], deal=True, settings={"auto_deal": True})
    async with Client(link(server, code), token=token) as host:
        with pytest.raises(TeenPattiError, match="can’t play chaal 999") as caught:
            await host.play(Cheat())
    assert caught.value.code == "illegal_move"


async def test_a_command_whose_answer_is_lost_acts_once(server):
    code, (token,) = server.new_table("Host")
    async with relay(server, b'"ack"') as address, Client(f"{address}/t/{code}", token=token) as host:
        await host.send("top_up", player=host.view.your_id, points=7)
        assert host.view.seats[0].points == 107


async def test_a_join_whose_answer_is_lost_takes_one_seat(server):
    code, _ = server.new_table("Host")
    async with relay(server, b'"token"') as address, Client(f"{address}/t/{code}", "Guest") as guest:
        assert [seat.name for seat in guest.view.seats] == ["Host", "Guest"] and guest.view.you == 1


async def test_it_outlasts_a_restart_but_not_its_patience(tmp_path):
    with Server(tmp_path) as server:
        code, tokens = server.new_table("North", "South")
        async with (
            Client(link(server, code), token=tokens[0]) as host,
            Client(link(server, code), token=tokens[1], patience=0) as hasty,
        ):
            await host.send("deal")
            server.kill()
            with pytest.raises(TeenPattiError, match="No game answers"):
                await hasty.move("look")
            looking = asyncio.create_task(host.move("look"))
            await asyncio.to_thread(server.start)
            await looking
            assert host.connected and host.view.seats[0].status == "seen"


async def test_a_watcher_follows_the_story_and_cannot_act(server):
    code, (token, _) = server.new_table("North", "South")
    async with Client(f" {link(server, code.lower())}/?from=chat ") as watcher:
        async with Client(link(server, code), token=token) as host:
            await host.send("deal")
        await until(watcher, lambda view: view.phase == "playing")
        assert watcher.view.you is None and watcher.view.pot == 2
        with pytest.raises(TeenPattiError) as caught:
            await watcher.move("pack")
        assert caught.value.code == "not_seated"


async def test_a_removed_player_is_told_and_does_not_retry(server):
    code, (token,) = server.new_table("Host")
    async with Client(link(server, code), token=token) as host, Client(link(server, code), "Guest") as guest:
        await host.send("remove", player=guest.view.your_id)
        with pytest.raises(TeenPattiError) as caught:
            await until(guest, lambda view: False)
    assert caught.value.code == "bad_token"


async def test_ways_not_to_get_in(server):
    code, _ = server.new_table("Host")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))  # ours, and not listening
        nowhere = f"127.0.0.1:{silent.getsockname()[1]}/t/{code}"
        for address, options, expected in [
            (link(server, code), {"name": "host"}, "name_taken"),
            (link(server, code), {"token": "wrong"}, "bad_token"),
            (link(server, "NOSUCHTABLE"), {"name": "Guest"}, "unknown_table"),
            (link(server, "NOSUCHTABLE"), {}, "unknown_table"),
            (nowhere, {"name": "Guest"}, "unreachable"),
            (nowhere, {}, "unreachable"),
            (server.url, {}, "bad_link"),
            ("http://[127.0.0.1/t/CODE", {}, "bad_link"),
            ("127.0.0.1:port/t/CODE", {}, "bad_link"),
        ]:
            with pytest.raises(TeenPattiError) as caught:
                async with Client(address, **options):
                    pass
            assert caught.value.code == expected
