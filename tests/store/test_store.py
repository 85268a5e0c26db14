"""Every test here runs on SQLite and on PostgreSQL."""

import asyncio
import threading

import msgspec
import pytest
from msgspec.structs import replace
from sqlalchemy import delete, select, update

from teenpatti.store import schema
from teenpatti.store import store as store_module
from teenpatti.store.errors import StoreError
from teenpatti.store.sql import Rows
from teenpatti.store.store import open_store
from tests.store.tables import CONTEXT, command, new_table, saved, score, sql


@pytest.fixture
async def store(database):
    async with open_store(database) as opened:
        yield opened


def same(one, other):
    """A phrase inside another comes back as a dict, which means the same."""
    return msgspec.json.encode(one) == msgspec.json.encode(other)


async def test_a_table_its_lines_and_the_secret_outlive_the_store(database):
    async with open_store(database) as store:
        change = score(await saved(store, new_table()), 5)
        table = await saved(store, change)
        table = await saved(store, command(table, "deal"))
        secret = store.secret
    async with open_store(database) as store:
        assert same(await store.load(table.code), table)
        assert await store.lines(table) == [change.lines[0]]
        assert store.secret == secret and len(secret) == 32
        assert await store.load("BBBBBBBBBBBB") is None


async def test_a_stale_write_loses_with_all_that_it_carries(store):
    table = await saved(store, new_table())
    winner = await saved(store, score(table, 5))
    assert not await store.save(table.version, score(table, 7), ("key", b"body"))
    assert not await store.save(None, new_table())
    assert same(await store.load(table.code), winner)
    assert [line.points for line in await store.lines(winner)] == [(5, -5)]
    assert await store.receipt(table.code, "key") is None


async def test_one_batch_tells_winners_from_losers(store, monkeypatch):
    tables = [await saved(store, new_table(f"T{number}")) for number in range(20)]
    for table in tables[::3]:
        await saved(store, score(table, 1))
    batches, commit = [], Rows.commit
    monkeypatch.setattr(
        Rows, "commit", lambda rows, writes: batches.append(len(writes)) or commit(rows, writes)
    )
    results = await asyncio.gather(*(store.save(table.version, score(table, 2)) for table in tables))
    assert batches == [20]
    assert results == [number % 3 != 0 for number in range(20)]
    for table, won in zip(tables, results, strict=True):
        stored = await store.load(table.code)
        assert [line.points[0] for line in await store.lines(stored)] == [2 if won else 1]


async def test_a_crowd_of_changes_is_saved_in_turn_and_one_that_cannot_be_encoded_fails_alone(store):
    changes = [new_table(f"T{number}") for number in range(250)]
    changes[7] = replace(changes[7], table=replace(changes[7].table, cards="marked"))
    results = await asyncio.gather(*(store.save(None, change) for change in changes), return_exceptions=True)
    assert isinstance(results.pop(7), msgspec.ValidationError) and results == [True] * 249
    assert await store.load("T7") is None and same(await store.load("T249"), changes[249].table)


async def test_a_crowd_of_changes_does_not_queue_up_for_a_database_that_is_failing(store, monkeypatch):
    tries = []
    monkeypatch.setattr(Rows, "commit", lambda rows, writes: tries.append(writes) or 1 / 0)
    change = new_table()
    results = await asyncio.gather(*(store.save(None, change) for _ in range(900)), return_exceptions=True)
    assert {error.code for error in results} == {"unavailable"} and len(tries) == 2


async def test_a_change_is_saved_whole_or_not_at_all(store, database):
    table = await saved(store, new_table())
    sql(database, "ALTER TABLE snapshots RENAME TO elsewhere")
    with pytest.raises(StoreError) as refused:
        await store.save(table.version, score(table, 5))
    assert refused.value.code == "unavailable"
    assert same(await store.load(table.code), table)
    assert sql(database, select(schema.lines)) == []
    sql(database, "ALTER TABLE elsewhere RENAME TO snapshots")
    await saved(store, score(table, 5))


async def test_an_undo_voids_lines_and_snapshots_and_their_places_are_reused(store):
    table = await saved(store, new_table())
    assert await store.snapshot(table) is None
    first = await saved(store, score(table, 1))
    second = await saved(store, score(first, 2))
    context = replace(CONTEXT, snapshot=await store.snapshot(second))
    undone = await saved(store, command(second, "undo", context))
    assert undone.evening == first.evening
    assert [line.points[0] for line in await store.lines(undone)] == [1]
    assert (await store.snapshot(undone)).evening == table.evening
    third = await saved(store, score(undone, 3))
    assert [line.points[0] for line in await store.lines(third)] == [1, 3]


async def test_lines_are_read_by_range(store):
    table = await saved(store, new_table())
    for points in range(12):
        table = await saved(store, score(table, points))
    for start, stop, wanted in [
        (9, 11, [9, 10]),
        (10, 10**30, [10, 11]),
        (-3, 1, [0]),
        (12, None, []),
        (0, -1, []),
    ]:
        assert [line.points[0] for line in await store.lines(table, start, stop)] == wanted


async def test_deleting_takes_everything_of_one_table_and_a_late_write_does_not_bring_it_back(
    store, database
):
    kept = await saved(store, score(await saved(store, new_table("KEPT")), 1))
    old = await saved(store, new_table())
    change = score(old, 1)
    assert await store.save(old.version, change, ("key", b"body"))
    assert await store.receipt(old.code, "key") == b"body"
    assert not await store.delete(old)
    assert await store.delete(change.table)
    assert not await store.save(change.version, score(change.table, 1))
    for kind in (schema.tables, schema.lines, schema.snapshots):
        assert sql(database, select(kind.c.code)) == [(kept.code,)]
    assert sql(database, select(schema.receipts)) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: b"",
        lambda data: data.replace(b'"format":1', b'"format":2'),
        lambda data: data.replace(b"real", b"fake"),
        lambda data: data.replace(b"South", b"\xffouth"),
    ],
    ids=["cut short", "empty", "newer format", "bad value", "not UTF-8"],
)
async def test_a_damaged_row_is_refused_left_as_it_is_and_harms_no_other(store, database, damage, caplog):
    sound, table = await saved(store, new_table("SOUND")), await saved(store, new_table())
    row = schema.tables.c.code == table.code
    damaged = damage(sql(database, select(schema.tables.c.data).where(row))[0][0])
    sql(database, update(schema.tables).where(row).values(data=damaged))
    with pytest.raises(StoreError) as refused:
        await store.load(table.code)
    assert refused.value.code == "damaged_table"
    assert table.code[:4] in caplog.text and table.code not in caplog.text
    assert sql(database, select(schema.tables.c.data).where(row)) == [(damaged,)]
    assert same(await store.load("SOUND"), sound)


async def test_a_missing_line_is_damage_and_not_a_shorter_sheet(store, database):
    table = await saved(store, score(await saved(store, score(await saved(store, new_table()), 1)), 2))
    sql(database, delete(schema.lines).where(schema.lines.c.key == 0))
    with pytest.raises(StoreError) as refused:
        await store.lines(table)
    assert refused.value.code == "damaged_table"


async def test_a_frozen_database_is_given_up_on_and_a_late_commit_is_reported(store, monkeypatch):
    slow, queued = await saved(store, new_table("SLOW")), await saved(store, new_table("QUEUED"))
    entered, thaw, commit = threading.Event(), threading.Event(), Rows.commit
    reported = asyncio.Event()
    store.on_change = lambda codes: codes == ["SLOW"] and reported.set()
    with monkeypatch.context() as patch:
        patch.setattr(Rows, "commit", lambda *args: entered.set() or (thaw.wait() and commit(*args)))
        patch.setattr(store_module, "PATIENCE_SECONDS", 0.5)
        for table in (slow, queued):
            with pytest.raises(StoreError, match="Try again"):
                await store.save(table.version, score(table, 1))
    assert entered.is_set() and not reported.is_set()
    thaw.set()
    await reported.wait()
    assert (await store.load("SLOW")).version == slow.version + 1
    await saved(store, score(queued, 2))  # the write that never began was dropped
