import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from teenpatti.store import schema
from teenpatti.store.errors import StoreError
from teenpatti.store.location import describe, locate
from teenpatti.store.opening import VERSION_TABLE, open_engine
from tests.server.postgres import free_port
from tests.store.tables import sql


def refusal(database):
    with pytest.raises(StoreError) as refused, open_engine(locate(str(database))):
        pass
    assert refused.value.code == "bad_database"
    return str(refused.value)


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with open_engine(locate(database)) as engine, engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def test_an_interrupted_migration_leaves_nothing_behind(database, monkeypatch):
    def interrupt(*_):
        raise OSError("the power went")

    with monkeypatch.context() as patch:
        patch.setattr(op, "bulk_insert", interrupt)
        assert "the power went" in refusal(database)
    with open_engine(locate(database)):
        assert sql(database, "SELECT count(*) FROM secrets") == [(1,)]


def test_a_newer_releases_database_is_refused(database):
    with open_engine(locate(database)):
        sql(database, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    assert "newer release" in refusal(database)


def test_sqlite_is_durable_and_private(tmp_path):
    path = tmp_path / "a new folder" / "100% खेल?.db"
    if os.name == "nt":
        path = path.with_name("100% खेल.db")
    with open_engine(locate(str(path))) as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    assert path.stat().st_size > 0
    assert os.name == "nt" or path.stat().st_mode & 0o777 == 0o600


def test_one_server_at_a_time_has_an_sqlite_file_under_any_of_its_names(tmp_path):
    path = tmp_path / "games.db"
    with open_engine(locate(str(path))):
        assert "already using" in refusal(f"sqlite:///{tmp_path}/elsewhere/../games.db")
    with open_engine(locate(str(path))):
        pass


def test_what_is_not_our_database_is_refused_and_untouched(tmp_path):
    letter, other = tmp_path / "letter.txt", tmp_path / "other.db"
    letter.write_text("Dear all, " * 100)
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = letter.read_bytes(), other.read_bytes()
    assert "not a database" in refusal(letter)
    assert "another program’s" in refusal(other)
    assert "is a folder" in refusal(tmp_path)
    assert "Can’t open" in refusal(letter / "games.db")
    assert (letter.read_bytes(), other.read_bytes()) == before


@pytest.mark.parametrize(
    "typed", ["mysql://host/name", "sqlite://", ":memory:", "://", "postgresql://host:port/x"]
)
def test_other_kinds_of_database_are_refused(typed):
    assert "SQLite file" in refusal(typed)


def test_the_default_is_in_the_data_folder():
    assert locate(None).parts[-2:] == ("teenpatti", "teenpatti.db")
    assert locate("~/games.db") == Path.home().resolve() / "games.db"


def test_a_password_is_never_shown():
    pytest.importorskip("psycopg")
    url = f"postgres://user:hunter2@127.0.0.1:{free_port()}/games?password=hunter2"
    assert "hunter2" not in describe(locate(url)) + refusal(url)


def test_nodes_that_start_together_migrate_once(postgres):
    url = postgres.emptied()
    code = (
        "from teenpatti.store.opening import open_engine; from teenpatti.store.location import locate\n"
        f"import psycopg; print(flush=True); input()\nwith open_engine(locate({url!r})): pass"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    nodes = [subprocess.Popen([sys.executable, "-c", code], **pipes) for _ in range(2)]
    for node in nodes:
        node.stdout.readline()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda node: node.communicate(b"\n"), nodes))
    assert [node.returncode for node in nodes] == [0, 0]
    assert sql(url, "SELECT count(*) FROM secrets") == [(1,)]
