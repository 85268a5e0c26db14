import asyncio

import pytest

from teenpatti.store.backup import back_up
from teenpatti.store.errors import StoreError
from teenpatti.store.store import open_store
from tests.store.tables import new_table, saved, score


async def test_copies_made_during_play_are_whole_and_have_all_that_was_acknowledged(tmp_path):
    live, promised = str(tmp_path / "live.db"), {}
    async with open_store(live) as store:
        table = await saved(store, new_table())
        for number in range(5):
            copy = tmp_path / f"copy-{number}.db"
            promised[copy] = table.version
            copying = asyncio.create_task(asyncio.to_thread(back_up, live, copy))
            while not copying.done():
                table = await saved(store, score(table, 1 if table.version % 2 else -1))
            assert await copying == (1, 0)
    assert {path.name for path in tmp_path.iterdir() if "live" not in path.name} == {c.name for c in promised}
    for copy, version in promised.items():
        async with open_store(str(copy)) as store:
            copied = await store.load(table.code)
            assert copied.version >= version
            assert len(await store.lines(copied)) == copied.version - 1


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear all, " * 100)
    for database, copy, why in [
        (tmp_path / "missing.db", "copy.db", "no database"),
        (letter, "letter.txt", "already exists"),
        (letter, "copy.db", "not a database"),
        (letter, "missing/copy.db", "Can’t copy"),
        ("postgresql://127.0.0.1/games", "copy.db", "pg_dump"),
    ]:
        with pytest.raises(StoreError, match=why):
            back_up(str(database), tmp_path / copy)
    assert list(tmp_path.iterdir()) == [letter]
    assert letter.read_text() == "Dear all, " * 100
