"""Tables in and out of the database, without blocking the event loop."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from teenpatti.store import schema
from teenpatti.store.codec import envelope
from teenpatti.store.codec.envelope import StoredLineHead
from teenpatti.store.codec.table_memo import TableMemo
from teenpatti.store.errors import StoreError, damaged, reason, unavailable
from teenpatti.store.location import locate
from teenpatti.store.opening import open_engine
from teenpatti.store.sql import Rows, Write
from teenpatti.table import Change, Command, Line, PlayerId, Snapshot, Table
from teenpatti.table.scores.evenings import EveningSpan

if TYPE_CHECKING:
    from teenpatti.store.cluster import Cluster

log = logging.getLogger("teenpatti")

PATIENCE_SECONDS = 5
_READERS = 4
_COMPLAIN_SECONDS = 10
_PROBE_SECONDS = 1
_LINES_AT_ONCE = 500
_WRITES_AT_ONCE = 100

R = TypeVar("R")


@asynccontextmanager
async def open_store(database: str | None) -> AsyncIterator["Store"]:
    """The store that `--db` names, migrated and ready."""
    with open_engine(locate(database)) as engine:
        store = Store(engine)
        try:
            yield store
        finally:
            await store.close()


class Store:
    """Any call may raise `unavailable`. After that from `save`, load again: a lost answer looks the same.

    If `shared`, other servers write too. `on_change` is called with the codes of tables that may have
    changed without the caller knowing, or with None if any may have.
    It is `unwritable` from a write that fails until one that succeeds, and keeps trying by itself.
    """

    def __init__(self, engine: Engine) -> None:
        self._loop = asyncio.get_running_loop()
        self.on_change: Callable[[Iterable[str] | None], None] = lambda codes: None
        self.shared = engine.dialect.name != "sqlite"
        self._cluster: Cluster | None = None
        if self.shared:
            from teenpatti.store import cluster

            self._cluster = cluster.Cluster(engine, self._changed)
        self.rows = Rows(engine, self._cluster.announce if self._cluster else None)
        self.secret = self.rows.secret()
        self._readers = ThreadPoolExecutor(_READERS, "teenpatti-reader")
        self._writer = ThreadPoolExecutor(1, "teenpatti-writer")
        self._waiting: list[tuple[Callable[[], Write], asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._complained_at: float | None = None
        self.unwritable = False
        self._probing: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._committing:
            await self._committing
        if self._probing:
            self._probing.cancel()
        if self._cluster:
            await asyncio.to_thread(self._cluster.close)
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.rows.close()

    def save(
        self,
        base: int | None,
        change: Change,
        receipt: tuple[str, bytes] | None = None,
        memo: TableMemo | None = None,
    ) -> asyncio.Future[bool]:
        """Commit a change if the stored version is still `base` (None for a new table), and say whether.

        Changes that arrive during one commit share the next. Have at most one waiting for each table.
        """
        saved = self._loop.create_future()
        self._waiting.append((partial(write_of, base, change, receipt, memo), saved))
        if self._committing is None:
            self._committing = self._loop.create_task(self._commit_waiting())
        return saved

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch = self._next_batch()
            writes = [write for write, _ in batch]
            try:
                won = await self.write([write.code for write in writes], self.rows.commit, writes)
            except Exception:
                won = None
            for write, saved in batch:
                if saved.cancelled():
                    self._changed([write.code])
                elif won is None:
                    saved.set_exception(unavailable())
                else:
                    saved.set_result(write.code in won)
            while (
                won is None and len(self._waiting) > _WRITES_AT_ONCE
            ):  # or each batch would wait its turn to fail
                _, saved = self._waiting.pop()
                if not saved.cancelled():
                    saved.set_exception(unavailable())
        self._committing = None

    def _next_batch(self) -> list[tuple[Write, asyncio.Future[bool]]]:
        """Rows are encoded only now: it is quicker one after another, and few are in memory at once."""
        batch = []
        taken, self._waiting = self._waiting[:_WRITES_AT_ONCE], self._waiting[_WRITES_AT_ONCE:]
        for make_write, saved in taken:
            if not saved.cancelled():
                try:
                    batch.append((make_write(), saved))
                except Exception as error:  # one table's fault is no reason to refuse the others
                    saved.set_exception(error)
        return batch

    async def delete(self, table: Table) -> bool:
        """Delete a table and all that is kept with it, unless it has changed meanwhile."""
        return await self.write([table.code], self.rows.delete, table.code, table.version)

    async def load(self, code: str) -> Table | None:
        data = await self.read(self.rows.table, code)
        return None if data is None else decode_rows(code, [data], Table, 1)[0]

    async def lines(self, table: Table, start: int = 0, stop: int | None = None) -> list[Line]:
        """The score sheet from line `start` up to `stop`. Lines that an undo took back are left out."""
        wanted = range(table.line_count)[max(start, 0) : stop if stop is None else max(stop, 0)]
        lines: list[Line] = []
        for first in wanted[::_LINES_AT_ONCE]:
            keys = range(first, wanted.stop)[:_LINES_AT_ONCE]
            rows = await self.read(self.rows.extras, schema.lines, table.code, keys[0], keys[-1])
            # Off the event loop, and apart from the read: slow decoding is no fault of the database.
            lines += await asyncio.to_thread(decode_rows, table.code, rows, Line, len(keys))
        return lines

    async def evenings(self, table: Table) -> list[EveningSpan]:
        """Where each evening's lines are, the present evening last.

        Lines are in order of evening, so only a stretch whose ends differ is halved and looked into.
        """
        count, current = table.line_count, table.evening.number
        known: dict[int, StoredLineHead] = {}
        wanted = sorted({0, count - 1}) if count else []
        while wanted:
            for first in range(0, len(wanted), _LINES_AT_ONCE):
                keys = wanted[first : first + _LINES_AT_ONCE]
                rows = await self.read(self.rows.lines_at, table.code, keys)
                heads = await asyncio.to_thread(decode_rows, table.code, rows, StoredLineHead, len(keys))
                known.update(zip(keys, heads, strict=True))
            changes = [(a, b) for a, b in pairwise(sorted(known)) if known[a].evening != known[b].evening]
            wanted = [(a + b) // 2 for a, b in changes if b - a > 1]
        edges = [0, *(start for _, start in changes), count] if count else []
        spans = [EveningSpan(known[a].evening, known[a].at, a, b) for a, b in pairwise(edges)]
        if not spans or spans[-1].number != current:
            spans.append(EveningSpan(current, None, count, count))
        return spans

    async def lines_of_evening(self, table: Table) -> list[Line]:
        """The present evening's lines, which are the table's last."""
        return await self.lines(table, (await self.evenings(table))[-1].start)

    async def snapshot(self, table: Table, *, undone: bool = False) -> Snapshot | None:
        """What an undo would put back, or with `undone`, what a redo would."""
        if not (table.redo_depth if undone else table.undo_depth):
            return None
        top = table.undo_depth if undone else table.undo_depth - 1
        rows = await self.read(self.rows.extras, schema.snapshots, table.code, top, top)
        return decode_rows(table.code, rows, Snapshot, 1)[0]

    async def needed_by(self, table: Table, command: Command) -> tuple[list[Line], Snapshot | None]:
        """The lines or the snapshot that a command `needs`."""
        if command.needs in ("snapshot", "undone_snapshot"):
            return [], await self.snapshot(table, undone=command.needs == "undone_snapshot")
        return await self.lines_of_evening(table) if command.needs == "lines" else [], None

    async def receipt(self, code: str, key: str) -> bytes | None:
        return next(iter(await self.read(self.rows.extras, schema.receipts, code, key, key)), None)

    async def share_file(self, name: str, data: bytes, seconds: int) -> None:
        """Let the other servers, if there are any, hand out a download for this long."""
        if self.shared:
            now = int(time.time())
            await self.read(self.rows.keep_briefly, name, data, now, now + seconds)  # it holds up no move

    async def shared_file(self, name: str) -> bytes | None:
        return await self.read(self.rows.kept_briefly, name, int(time.time())) if self.shared else None

    async def check(self) -> None:
        """Raise unless the database answers, and took the latest write."""
        if self.unwritable:
            raise unavailable()
        await self.read(self.rows.secret)

    def set_online(self, code: str, players: frozenset[PlayerId]) -> None:
        """Tell the other servers who is connected to this one."""
        if self._cluster:
            self._cluster.set_online(code, players)

    async def online_published(self) -> None:
        """Wait until the other servers can see who is connected here, but not for a database that is down."""
        if self._cluster:
            await asyncio.wait([asyncio.wrap_future(self._cluster.published())], timeout=PATIENCE_SECONDS)

    async def online_elsewhere(self, code: str) -> frozenset[PlayerId]:
        if self._cluster is None:
            return frozenset()
        rows = await self.read(self.rows.online, code, self._cluster.node)
        return frozenset(player for row in rows for player in msgspec.json.decode(row))

    async def read(self, work: Callable[..., R], *arguments: object) -> R:
        """Run blocking `work` in a reader's thread."""
        return await self._patiently(self._loop.run_in_executor(self._readers, work, *arguments))

    async def write(self, codes: list[str], work: Callable[..., R], *arguments: object) -> R:
        """Run blocking `work`, which changes the rows with these `codes`, in the one writer's thread."""
        writing = self._writer.submit(work, *arguments)
        try:
            written = await self._patiently(asyncio.wrap_future(writing))
        except BaseException as error:
            # A commit that was given up on may still go through.
            writing.add_done_callback(lambda _: self._changed(codes))
            if isinstance(error, StoreError):
                self.unwritable = True
                self._probing = self._probing or self._loop.create_task(self._probe())
            raise
        if written:  # a write that lost to another server's put nothing on the disk
            self.unwritable = False
        return written

    async def _probe(self) -> None:
        """Learn when writing works again, even if nobody is playing."""
        while self.unwritable:
            await asyncio.sleep(_PROBE_SECONDS)
            with suppress(StoreError):
                await self.write([], self.rows.probe)
        self._probing = None

    async def _patiently(self, work: asyncio.Future[R]) -> R:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await work
        except (SQLAlchemyError, TimeoutError) as error:
            now = self._loop.time()
            if self._complained_at is None or now - self._complained_at > _COMPLAIN_SECONDS:
                self._complained_at = now
                log.error("The database is failing, so moves are refused until it is back: %s", reason(error))
            raise unavailable() from None

    def _changed(self, codes: list[str] | None) -> None:
        """May be called from any thread."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(lambda: self.on_change(codes))


def write_of(
    base: int | None, change: Change, receipt: tuple[str, bytes] | None = None, memo: TableMemo | None = None
) -> Write:
    table = change.table
    extras: list[Any] = [(schema.lines, key, envelope.encode(line)) for key, line in change.lines.items()]
    if change.snapshot:
        extras.append((schema.snapshots, change.snapshot_number, envelope.encode(change.snapshot)))
    if receipt:
        extras.append((schema.receipts, *receipt))
    return Write(table.code, base, table.version, envelope.encode(table, memo), extras, change.snapshots_kept)


def decode_rows(code: str, rows: list[bytes], kind: type[envelope.T], count: int) -> list[envelope.T]:
    try:
        if len(rows) != count:
            raise envelope.Unreadable(f"a {kind.__name__} is missing")
        return [envelope.decode(row, kind) for row in rows]
    except envelope.Unreadable as error:
        # A whole code is an invitation, so the log has only its start.
        log.error("A row of table %s… can’t be read: %s", code[:4], error)
        raise damaged() from None
