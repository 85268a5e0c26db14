"""The SQL of groups, on bytes. Every call blocks, so `GroupStore` makes them in threads."""

import time
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, Table, bindparam, delete, insert, literal, select, union_all, update

from teenpatti.store.schema import group_tables, groups, tables
from teenpatti.store.sql import Rows, Write, reconnecting

# One statement, so that the group and its tables are read as they stood at one instant.
_PARTY = union_all(
    select(literal(0).label("is_table"), groups.c.code, groups.c.data).where(
        groups.c.code == bindparam("code")
    ),
    select(literal(1), tables.c.code, tables.c.data)
    .join_from(group_tables, tables)
    .where(group_tables.c.group_code == bindparam("code")),
).order_by("is_table", "code")


class _Lost(Exception):
    """Something has changed since it was read, so the whole transaction is rolled back."""


class GroupRows:
    """A group is locked before its tables, and they in the order of their codes, so nothing deadlocks."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def party(self, code: str) -> list[bytes]:
        """The group's row and then its tables', or nothing."""

        def run() -> list[bytes]:
            with self._rows.engine.connect() as connection:
                return [row.data for row in connection.execute(_PARTY, {"code": code})]

        return reconnecting(run)

    def commit(self, group: Write, writes: Sequence[Write], deleted: dict[str, int]) -> bool:
        """Save a group and some of its tables, and delete those at these versions: all of it, or nothing."""

        def work(connection: Connection) -> list[str]:
            self._put(connection, groups, group)
            for write in sorted(writes, key=lambda write: write.code):
                self._put(connection, tables, write)
                if write.base is None or group.base is None:
                    connection.execute(insert(group_tables), {"code": write.code, "group_code": group.code})
            for code, version in deleted.items():
                connection.execute(delete(group_tables).where(group_tables.c.code == code))
                doomed = delete(tables).where(tables.c.code == code, tables.c.version == version)
                _need(connection.execute(doomed).rowcount)
            self._rows.write_extras(connection, [group, *writes])
            return [group.code, *(write.code for write in writes), *deleted]

        return self._all_or_nothing(work)

    def delete(self, code: str, version: int) -> bool:
        def work(connection: Connection) -> list[str]:
            ours = (groups.c.code == code) & (groups.c.version == version)
            _need(connection.execute(update(groups).where(ours).values(version=version)).rowcount)
            own = sorted(
                connection.scalars(select(group_tables.c.code).where(group_tables.c.group_code == code))
            )
            connection.execute(delete(group_tables).where(group_tables.c.group_code == code))
            for table in own:
                connection.execute(delete(tables).where(tables.c.code == table))
            connection.execute(delete(groups).where(ours))
            return [code, *own]

        return self._all_or_nothing(work)

    def _put(self, connection: Connection, kind: Table, write: Write) -> None:
        row = {"version": write.version, "saved_at": int(time.time()), "data": write.data}
        if write.base is None:
            new = self._rows.upsert(kind).values(code=write.code, **row)
            _need(connection.scalar(new.on_conflict_do_nothing().returning(kind.c.code)))
        else:
            unchanged = update(kind).where(kind.c.code == write.code, kind.c.version == write.base)
            _need(connection.execute(unchanged.values(row)).rowcount)

    def _all_or_nothing(self, work: Callable[[Connection], list[str]]) -> bool:
        """`work` gives the codes that it changed."""

        def run() -> bool:
            try:
                with self._rows.engine.begin() as connection:
                    changed = work(connection)
                    if self._rows.announce:
                        self._rows.announce(connection, changed)
            except _Lost:
                return False
            return True

        return reconnecting(run)


def _need(done: object) -> None:
    if not done:
        raise _Lost
