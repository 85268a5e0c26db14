"""The system's clock jumps. Only the server under test sees that: the machine's own is left alone."""

import random
import time

import pytest

from teenpatti.server.live import room
from teenpatti.table import NewTable, Runner, read_command
from tests.server.harness import Client

JUMPS = [-3600, 3600]


class JumpingTime:
    """Stands in for the `time` module."""

    ahead = passed = 0
    perf_counter = time.perf_counter

    def monotonic(self):
        return time.monotonic() + self.passed

    def time(self):
        return time.time() + self.passed + self.ahead


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(room, "time", clock := JumpingTime())
    return clock


def time_left(client):
    message = next(message for message in reversed(client.received) if message["type"] == "view")
    return message["view"]["deadline"] - message["now"]


@pytest.mark.parametrize("jump", JUMPS)
async def test_a_turn_keeps_its_length_through_a_jump_and_a_reload(inside, clock, jump):
    server = await inside()
    code, tokens = await server.call("new_table", "North", "South", settings={"turn_seconds": 600})
    async with Client(server.url, code, tokens[0]) as north:
        await north.do("deal")
        turn, clock.ahead = north.view["turn"], jump
        for text in ("One", "Two"):
            await north.do("chat", text=text)
            assert 540 < time_left(north) < 601 and north.view["turn"] == turn
        assert north.received[-1]["now"] == pytest.approx(clock.time(), abs=60)
    await server.rooms.room(code).close()
    server.rooms._rooms.clear()  # as after a restart
    async with Client(server.url, code, tokens[0]) as north:
        assert 540 < time_left(north) < 601


@pytest.mark.parametrize("jump", JUMPS)
def test_a_bot_keeps_its_pause_on_servers_whose_clocks_differ(jump):
    steady, rng = 0, random.Random(1)
    new = NewTable("North", bots=["easy"], settings={"speed": "slow"})
    table = Runner.create("CODE", new, "token", rng, 5000).table
    here, there = nodes = [Runner(table, rng, 1, 5000 + ahead, lambda: steady) for ahead in (0, jump)]
    for node, ahead in (here, 0), (there, jump):
        node.set_online(frozenset(["p1"]), 5000 + ahead)
    steady = 100
    for message in {"type": "choose_dealer", "player": "p1"}, {"type": "deal"}:
        change = here.submit("p1", read_command(message | {"id": message["type"]}), 5100)
        for node in nodes:
            node.adopt(change.table)
    steady = 101
    assert here.seconds_until_due(5101) == pytest.approx(1.1)
    assert there.seconds_until_due(5101 + jump) == pytest.approx(1.1)
    assert here.seconds_until_due(5101 + jump) == pytest.approx(1.1)  # its own clock has jumped
    steady = 103
    assert there.tick(5103 + jump).table.turn > change.table.turn


@pytest.mark.parametrize("jump", JUMPS)
async def test_a_jump_neither_hastens_nor_delays_taking_over_from_the_host(inside, clock, jump):
    server = await inside()
    code, tokens = await server.call("new_table", "North", "South")
    async with Client(server.url, code, tokens[0]) as north, Client(server.url, code, tokens[1]) as south:
        await north.do("chat", text="Wait for me")
        clock.ahead = jump
        assert (await south.ask("take_over"))["code"] == "not_allowed"
        clock.passed = 121
        await south.do("take_over")


def test_the_finishing_time_follows_the_clock_on_the_wall():
    rng, request = random.Random(1), NewTable("North", settings={"ends_at": 8000})
    runner = Runner(Runner.create("CODE", request, "token", rng, 5000).table, rng, 1, 5000, lambda: 0)
    assert [runner.seconds_until_due(now) for now in (5000, 1000, 9000)] == [3000, 7000, 0]
