"""A look at the saved tables and groups from outside the server, even a running one. Nothing is written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from teenpatti.group.state import Group
from teenpatti.store import schema
from teenpatti.store.codec import envelope
from teenpatti.store.errors import bad_database, reason
from teenpatti.store.location import describe, locate
from teenpatti.store.opening import engine_for
from teenpatti.table import Table

Saved = TypeVar("Saved", Table, Group)


class SavedTables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def secret(self) -> bytes:
        secret: bytes = self._connection.execute(schema.SECRET).scalar_one()
        return secret

    def find(self, kind: type[Saved], code: str | None = None) -> Iterator[tuple[str, int, Saved | None]]:
        """The code, the time of the last change and the table or group (None if damaged), latest first."""
        rows_of = schema.groups if kind is Group else schema.tables
        if kind is Group and not inspect(self._connection).has_table(rows_of.name):
            return  # no server has opened this database since release 1
        columns = rows_of.c
        query = select(columns.code, columns.saved_at, columns.data).order_by(columns.saved_at.desc())
        rows = self._connection.execute(
            (query.where(columns.code == code) if code else query).execution_options(yield_per=200)
        )
        for found, saved_at, data in rows:
            try:
                yield found, saved_at, envelope.decode(data, kind)
            except envelope.Unreadable:
                yield found, saved_at, None


@contextmanager
def saved_tables(database: str | None) -> Iterator[SavedTables]:
    location = locate(database)
    if isinstance(location, Path) and not location.is_file():
        raise bad_database(f"There is no database at {location}.")
    engine = engine_for(location)
    try:
        with engine.connect() as connection:
            yield SavedTables(connection)
    except SQLAlchemyError as error:
        raise bad_database(f"Can’t read the database {describe(location)}: {reason(error)}") from None
    finally:
        engine.dispose()
