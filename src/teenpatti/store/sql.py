"""The SQL, on bytes. Every call blocks, so `Store` makes them in threads."""

import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Engine, Table, bindparam, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError

from teenpatti.store import schema
from teenpatti.store.schema import tables

T = TypeVar("T")

_SWAP = (
    update(tables)
    .where(tables.c.code == bindparam("wanted"), tables.c.version == bindparam("base"))
    .values(version=bindparam("version"), saved_at=bindparam("saved_at"), data=bindparam("data"))
)
_PRUNE = delete(schema.snapshots).where(
    schema.snapshots.c.code == bindparam("wanted"), schema.snapshots.c.key >= bindparam("kept")
)
_READ = select(tables.c.data).where(tables.c.code == bindparam("code"))
_PROBE_BYTES = 65_536  # more than a move needs, so that a disk with a few bytes free doesn't pass


class Write(Struct, frozen=True, gc=False):
    """A table's or group's next state, kept only if the stored version is still `base` (None if new).

    Each of `extras` is a schema table, a key and its data. Snapshots from `snapshots_kept` on are deleted.
    """

    code: str
    base: int | None
    version: int
    data: bytes
    extras: Sequence[tuple[Table, int | str, bytes]] = ()
    snapshots_kept: int | None = None


class Rows:
    """`announce` runs inside each writing transaction, with the codes of the tables that it changes."""

    def __init__(self, engine: Engine, announce: Callable[[Connection, list[str]], None] | None) -> None:
        self.engine = engine
        self.announce = announce
        self._writer = engine.connect()
        self.upsert = upsert = sqlite.insert if engine.dialect.name == "sqlite" else postgresql.insert
        self._create = upsert(tables).on_conflict_do_nothing().returning(tables.c.code)
        # Every move runs this, so it goes straight to the driver.
        dialect = sqlite.dialect(paramstyle="named") if engine.dialect.name == "sqlite" else engine.dialect
        self._swap_rows = partial(self._writer.exec_driver_sql, str(_SWAP.compile(dialect=dialect)))
        self._upserts = {}
        for kind in (
            schema.lines,
            schema.snapshots,
            schema.receipts,
            schema.group_evenings,
            schema.group_receipts,
        ):
            new = upsert(kind)
            self._upserts[kind] = new.on_conflict_do_update(
                index_elements=["code", "key"], set_={"data": new.excluded.data}
            )

    def close(self) -> None:
        self._writer.close()

    def commit(self, writes: Sequence[Write]) -> set[str]:
        """Save writes to different tables in one transaction, and return the codes of those that won."""
        # One order on every node, so that two batches can't deadlock.
        ordered = sorted(writes, key=lambda write: write.code)
        return reconnecting(lambda: self._commit(ordered))

    def _commit(self, writes: Sequence[Write]) -> set[str]:
        connection, now = self._writer, int(time.time())
        try:
            won = self._swap([write for write in writes if write.base is not None], now)
            for write in writes:
                if write.base is None:
                    row = {"code": write.code, "version": write.version, "saved_at": now, "data": write.data}
                    won.update(connection.scalars(self._create, row))
            self.write_extras(connection, [write for write in writes if write.code in won])
            if self.announce and won:
                self.announce(connection, list(won))
            connection.commit()
        except BaseException:
            connection.rollback()
            raise
        return won

    def write_extras(self, connection: Connection, writes: Sequence[Write]) -> None:
        extras: dict[Table, list[dict[str, Any]]] = {}
        for write in writes:
            if write.snapshots_kept is not None:
                connection.execute(_PRUNE, {"wanted": write.code, "kept": write.snapshots_kept})
            for kind, key, data in write.extras:
                extras.setdefault(kind, []).append({"code": write.code, "key": key, "data": data})
        for kind, rows in extras.items():
            connection.execute(self._upserts[kind], rows)

    def _swap(self, writes: Sequence[Write], now: int) -> set[str]:
        rows = [
            {"wanted": w.code, "base": w.base, "version": w.version, "saved_at": now, "data": w.data}
            for w in writes
        ]
        if not rows or self._swap_rows(rows).rowcount == len(rows):
            return {write.code for write in writes}
        # A batch gives only a total, so find the losers one by one.
        self._writer.rollback()
        return {str(row["wanted"]) for row in rows if self._swap_rows(row).rowcount}

    def delete(self, code: str, version: int) -> bool:
        def run() -> bool:
            with self._writer.begin():
                doomed = delete(tables).where(tables.c.code == code, tables.c.version == version)
                deleted = bool(self._writer.execute(doomed).rowcount)
                if self.announce:
                    self.announce(self._writer, [code])
                return deleted

        return reconnecting(run)

    def probe(self) -> bool:
        """Write a row that means nothing, and take it out again. Raises if that can't be done."""
        remove = delete(schema.secrets).where(schema.secrets.c.name == "probe")

        def run() -> bool:
            with self._writer.begin():
                self._writer.execute(remove)
                self._writer.execute(
                    insert(schema.secrets), {"name": "probe", "data": os.urandom(_PROBE_BYTES)}
                )
            with self._writer.begin():
                self._writer.execute(remove)
            return True

        return reconnecting(run)

    def table(self, code: str) -> bytes | None:
        return next(iter(self._read(_READ, {"code": code})), None)

    def extras(self, kind: Table, code: str, first: int | str, last: int | str) -> list[bytes]:
        """A table's lines, snapshots or receipts with keys from `first` to `last`, in order."""
        wanted = select(kind.c.data).where(kind.c.code == code, kind.c.key.between(first, last))
        return self._read(wanted.order_by(kind.c.key))

    def lines_at(self, code: str, keys: Sequence[int]) -> list[bytes]:
        line = schema.lines.c
        return self._read(select(line.data).where(line.code == code, line.key.in_(keys)).order_by(line.key))

    def online(self, code: str, but_node: str) -> list[bytes]:
        seen = schema.presence.c
        return self._read(select(seen.data).where(seen.code == code, seen.node != but_node))

    def secret(self) -> bytes:
        return self._read(schema.SECRET)[0]

    def keep_briefly(self, name: str, data: bytes, now: int, until: int) -> None:
        """Keep a secret among the others, under a name that sorts by its time, and drop those past theirs."""
        secrets = schema.secrets

        def run() -> None:
            with self.engine.begin() as connection:
                connection.execute(
                    delete(secrets).where(secrets.c.name.between(_brief(0, ""), _brief(now, "")))
                )
                connection.execute(secrets.insert().values(name=_brief(until, name), data=data))

        reconnecting(run)

    def kept_briefly(self, name: str, now: int) -> bytes | None:
        names = schema.secrets.c.name
        wanted = (
            names.like("brief%") & names.endswith(f"x{name}", autoescape=True) & (names >= _brief(now, ""))
        )
        return next(iter(self._read(select(schema.secrets.c.data).where(wanted))), None)

    def _read(self, query: Any, values: dict[str, str] | None = None) -> list[bytes]:
        def run() -> list[bytes]:
            with self.engine.connect() as connection:
                return list(connection.scalars(query, values))

        return reconnecting(run)


def _brief(until: int, name: str) -> str:
    return f"brief{until:012}x{name}"


def reconnecting(work: Callable[[], T]) -> T:
    """Try once more if the connection had died. Compare-and-set makes a repeated write harmless."""
    try:
        return work()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
        return work()
