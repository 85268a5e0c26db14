"""Opening a database: connecting, keeping a second server off an SQLite file, and migrating."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from teenpatti.store.errors import bad_database, reason
from teenpatti.store.location import describe

VERSION_TABLE = "teenpatti_version"
_MIGRATION_LOCK = 0x7EE9_9A77
_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "journal_size_limit=16777216",
    # Moves wait while the log is copied into the database, so let it reach nearly that size first.
    "wal_autocheckpoint=3800",
)
# A database that has silently gone is noticed in seconds. The URL can override any of these.
_POSTGRES_DEFAULTS = {
    "application_name": "teenpatti",
    "connect_timeout": "4",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    # A node that freezes mid-commit must not keep its tables locked.
    "options": "-c idle_in_transaction_session_timeout=4000",
}


@contextmanager
def open_engine(location: Path | URL) -> Iterator[Engine]:
    """An engine for a database at this release's schema, or a StoreError that says why not."""
    with ExitStack() as stack:
        try:
            if isinstance(location, Path):
                stack.enter_context(_sole_use(location))
            engine = engine_for(location)
            stack.callback(engine.dispose)
            with engine.begin() as connection:
                _migrate(connection, describe(location))
        except (OSError, SQLAlchemyError, sqlite3.Error) as error:
            raise bad_database(f"Can’t open the database {describe(location)}: {reason(error)}") from None
        yield engine


def engine_for(location: Path | URL) -> Engine:
    return _sqlite(location) if isinstance(location, Path) else _postgres(location)


@contextmanager
def _sole_use(path: Path) -> Iterator[None]:
    """Hold an SQLite lock on a file alongside. It works on every system, and a kill releases it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise bad_database(f"{path} is a folder. Name a file, such as {path / 'teenpatti.db'}.")
    if not path.exists():
        path.touch(0o600)  # it will hold everyone's cards
    with closing(sqlite3.connect(f"{path}.lock", timeout=1, check_same_thread=False)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise bad_database(
                f"Another teenpatti server is already using {path}. Play on that one, stop it, or give "
                "this one its own file with --db. Several servers can share only PostgreSQL."
            ) from None
        yield


def _sqlite(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)), hide_parameters=True, connect_args={"timeout": 2}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    try:
        return create_engine(url.set(query=_POSTGRES_DEFAULTS | dict(url.query)), hide_parameters=True)
    except ImportError:
        raise bad_database(
            'PostgreSQL needs the postgres extra. In the project’s folder, run: pip install ".[postgres]"'
        ) from None


def _migrate(connection: Connection, name: str) -> None:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    on_sqlite = connection.dialect.name == "sqlite"
    if not on_sqlite:  # nodes may start together
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    found = MigrationContext.configure(
        connection, opts={"version_table": VERSION_TABLE}
    ).get_current_revision()
    if found is not None and found not in known:
        raise bad_database(f"{name} was written by a newer release of teenpatti. Upgrade to open it.")
    if on_sqlite:
        if found is None and inspect(connection).get_table_names():
            raise bad_database(f"{name} is another program’s database. Name a new file with --db.")
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        # The driver begins no transaction for DDL, and a kill would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")
