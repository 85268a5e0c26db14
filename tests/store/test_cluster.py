"""Two stores on one PostgreSQL database."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, insert

from teenpatti.store import schema
from teenpatti.store.store import open_store, write_of
from tests.store.tables import new_table, saved, score, sql


@pytest.fixture
async def nodes(postgres):
    url = postgres.emptied()
    async with open_store(url) as first, open_store(url) as second:
        heard = []
        second.on_change = lambda codes: heard.extend(["all"] if codes is None else codes)
        # Both are listening once each can see the other's player.
        for store in (first, second):
            store.set_online("LOBBY", frozenset({"p1"}))
        for store in (first, second):
            await online(store, "LOBBY", {"p1"})
        await until(lambda: "LOBBY" in heard or "all" in heard)
        yield url, first, second, heard


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def online(store, code, players):
    while await store.online_elsewhere(code) != players:  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def test_racing_batches_have_one_winner_for_each_table(nodes):
    _, first, second, _ = nodes
    tables = [await saved(first, new_table(f"T{number}")) for number in range(30)]
    for _ in range(5):
        ours = asyncio.gather(*(first.save(table.version, score(table, 1)) for table in tables))
        theirs = asyncio.gather(*(second.save(table.version, score(table, 2)) for table in tables[::-1]))
        results = list(zip(await ours, (await theirs)[::-1], strict=True))
        tables = [await first.load(table.code) for table in tables]
        for table, (we_won, they_won) in zip(tables, results, strict=True):
            assert we_won != they_won
            assert (await second.lines(table))[-1].points[0] == (1 if we_won else 2)


async def test_the_other_node_hears_of_a_change_a_deletion_and_a_batch_too_long_to_list(nodes):
    _, first, _, heard = nodes
    table = await saved(first, new_table())
    await until(lambda: table.code in heard)
    heard.clear()
    await first.delete(table)
    await until(lambda: table.code in heard)
    writes = [write_of(None, new_table(f"{n:012}")) for n in range(700)]
    assert len(await asyncio.to_thread(first.rows.commit, writes)) == 700
    await until(lambda: "all" in heard)


async def test_after_a_database_crash_nodes_catch_up_and_the_first_write_works(nodes, postgres):
    _, first, second, heard = nodes
    table = await saved(first, new_table())
    await until(lambda: table.code in heard)
    postgres.stop()
    first.set_online(table.code, frozenset({"p2"}))
    heard.clear()
    postgres.start()
    await saved(first, score(table, 1))
    await until(lambda: "all" in heard)
    await online(second, table.code, {"p2"})


async def test_players_go_offline_when_they_leave_or_their_node_dies(nodes, monkeypatch):
    url, first, second, heard = nodes
    first.set_online("T", frozenset({"p1", "p2"}))
    await online(second, "T", {"p1", "p2"})
    assert await first.online_elsewhere("T") == set()
    first.set_online("T", frozenset())
    await online(second, "T", set())
    sql(url, insert(schema.nodes).values(node="dead", seen_at=func.now()))
    sql(url, insert(schema.presence).values(code="T", node="dead", data=b'["p3"]'))
    assert await second.online_elsewhere("T") == {"p3"}
    heard.clear()
    monkeypatch.setattr("teenpatti.store.cluster.BEAT_SECONDS", 0.1)
    monkeypatch.setattr("teenpatti.store.cluster.DEAD_AFTER", timedelta(seconds=1))
    await online(second, "T", set())
    await until(lambda: "all" in heard)


async def test_a_node_that_was_taken_for_dead_comes_back(nodes, monkeypatch):
    url, _, second, _ = nodes
    monkeypatch.setattr("teenpatti.store.cluster.BEAT_SECONDS", 0.1)
    sql(url, "DELETE FROM nodes")
    await online(second, "LOBBY", {"p1"})
