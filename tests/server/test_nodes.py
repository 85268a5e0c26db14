"""Two servers on one PostgreSQL database."""

import asyncio

import pytest

from tests.server.harness import Client, Server
from tests.store.tables import sql


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, postgres):
    folder, url = tmp_path_factory.mktemp("nodes"), postgres.emptied()
    with Server(folder, db=url, pace=0) as first, Server(folder, db=url, pace=0) as second:
        yield first, second


async def test_players_on_different_nodes_see_each_other_and_each_others_moves(nodes):
    first, second = nodes
    code, (host,) = first.new_table("North")
    async with Client(second.url, code, host) as north:
        guest = first.post(f"/api/tables/{code}/players", {"name": "South"}).json["token"]
        async with Client(first.url, code, guest) as south:
            for client in (north, south):
                await client.until(
                    lambda view: [seat.get("online") for seat in view["seats"]] == [True, True]
                )
            assert (await south.ask("take_over"))["code"] == "not_allowed"
            await south.reach((await north.do("deal"))["version"])
            assert [event["kind"] for event in south.received[-1]["events"]] == ["deal"]
        await north.until(lambda view: not view["seats"][1].get("online"))


async def test_one_message_sent_to_both_nodes_acts_once_and_two_moves_for_one_turn_do_not_both_count(nodes):
    code, (token,) = nodes[0].new_table("North", cards="real", players=["South"])
    async with Client(nodes[0].url, code, token) as one, Client(nodes[1].url, code, token) as other:
        for number in range(1, 11):
            same = {"id": f"m{number}", "player": "p2", "points": 1}
            acks = await asyncio.gather(one.do("top_up", **same), other.do("top_up", **same))
            assert acks[0] == acks[1] and other.view["seats"][1]["points"] == 100 + number
        await other.reach((await one.do("deal"))["version"])
        move = {"turn": one.view["turn"], "move": "chaal 1", "seat": one.view["to_act"]}
        answers = await asyncio.gather(one.ask("move", **move), other.ask("move", **move))
        assert {answer.get("code") for answer in answers} == {None, "stale_turn"}


async def test_both_nodes_run_the_bots_and_each_move_happens_once(nodes):
    code, (token,) = nodes[0].new_table("North", bots=["medium"] * 5)
    async with (
        Client(nodes[0].url, code, token, round=True) as one,
        Client(nodes[1].url, code, token) as other,
    ):
        await one.do("sit_out")
        for played in range(1, 4):
            dealt = (await one.do("deal"))["version"]
            for client in (one, other):
                await client.until(lambda view, played=played: view["played"] == played)
            moves = [step for step in one.view["round"]["history"] if step["move"] != "beaten"]
            assert one.version == other.version == dealt + len(moves)


async def test_a_token_killed_or_a_table_deleted_on_one_node_is_gone_from_the_other(nodes):
    first, second = nodes
    code, (host, guest) = first.new_table("North", "South")
    async with Client(second.url, code, guest) as south, Client(second.url, code) as watcher:
        async with Client(first.url, code, host) as north:
            await north.do("remove", player="p2")
        while await south.receive():
            pass
        assert (
            first.request("DELETE", f"/api/tables/{code}", None, {"Authorization": f"Bearer {host}"}).status
            == 204
        )
        while await watcher.receive():
            pass
    assert south.received[-1]["code"] == "bad_token"
    assert watcher.received[-1]["code"] == "unknown_table"


async def test_nobody_takes_over_from_a_host_who_has_just_connected_to_another_node(nodes):
    first, second = nodes
    for _ in range(15):
        code, (host, guest) = first.new_table("North", "South")
        async with Client(second.url, code, guest) as south, Client(first.url, code, host):
            assert (await south.ask("take_over")).get("code") == "not_allowed"


def test_a_download_asked_of_one_node_is_fetched_from_the_other_until_it_expires(nodes):
    first, second = nodes
    code, _ = first.new_table("North")

    def ask():
        return first.post(f"/ui/downloads/{code}/scores.csv", None).json["link"]

    link = ask()
    assert second.get(link).body == first.get(f"/t/{code}/scores.csv").body
    assert second.get(f"/ui/files/{'0' * 32}/scores.csv").status == 404
    sql(
        first.db,
        "UPDATE secrets SET name = 'brief000000000001' || substr(name, 18) WHERE name != 'idempotency'",
    )
    assert second.get(link).status == 404
    ask()
    assert sql(first.db, "SELECT count(*) FROM secrets") == [(2,)]
