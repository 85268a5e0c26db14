"""Real tables to store, and a way in by the back door."""

import random

from sqlalchemy import URL, NullPool, create_engine

from teenpatti.store.location import locate
from teenpatti.table import Context, NewTable, create, read_command, submit

CONTEXT = Context(1_700_000_000.5, random.Random(1))


def new_table(code="AAAAAAAAAAAA"):
    """The change that makes a real-cards table of three."""
    request = NewTable("उत्तर", cards="real", players=["South", "Robert'); DROP TABLE tables;--"])
    return create(code, request, "hash", CONTEXT)


def command(table, type, context=CONTEXT, **fields):
    return submit(table, "p1", read_command({"type": type, "id": str(table.version), **fields}), context)


def score(table, points):
    return command(table, "quick_score", gains={"p1": points, "p2": -points})


async def saved(store, change):
    """Save a change that must win, and return its table."""
    assert await store.save(change.version - 1 or None, change)
    return change.table


def sql(database, statement):
    location = locate(database)
    url = location if isinstance(location, URL) else URL.create("sqlite", database=str(location))
    with create_engine(url, poolclass=NullPool).begin() as connection:
        result = (
            connection.execute(statement)
            if not isinstance(statement, str)
            else connection.exec_driver_sql(statement)
        )
        return result.all() if result.returns_rows else None
