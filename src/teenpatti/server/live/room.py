"""The server's shell around a table's runner: it saves changes, keeps the timer and tells the audience."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import ClassVar, TypeAlias

from aiohttp import WSCloseCode

from teenpatti.base.errors import TeenPattiError
from teenpatti.protocol.errors import dead_token, key_used_before, unknown_table
from teenpatti.protocol.messages import Ack
from teenpatti.protocol.wire import encode
from teenpatti.server import metrics
from teenpatti.server.failures import fault
from teenpatti.server.keys import Receipt, seat_hash
from teenpatti.server.live.audience import Audience, greet
from teenpatti.server.live.connection import Connection
from teenpatti.store.codec.table_memo import TableMemo
from teenpatti.store.errors import StoreError
from teenpatti.store.store import Store
from teenpatti.table import (
    Change,
    Command,
    Event,
    Member,
    NewTable,
    PlayerId,
    Remark,
    Runner,
    Table,
    Visitor,
)

RETRY_SECONDS = 1.0
RETRY_SECONDS_AFTER_FAULT = 10.0
_LONGEST_SLEEP = 60  # so that `ends_at` isn't missed for long if the system's clock jumps
_RANDOM = random.SystemRandom()

MakeChange: TypeAlias = Callable[[], Awaitable[Change | None]]


class Room:
    """Holds only what is committed. A room can exist for a code that has no table."""

    _tasks: ClassVar[set[asyncio.Task[None]]] = set()  # the loop keeps only weak references

    def __init__(self, code: str, store: Store, pace: float, tell_group: Callable[[Table], None]) -> None:
        self.code = code
        self.audience = Audience()
        self._store = store
        self._memo = TableMemo()
        self._pace = pace
        self._tell_group = tell_group
        self._lock = asyncio.Lock()
        self._runner: Runner | None = None
        self._stale = True
        self._failing = False
        self._closing = False
        self._here: frozenset[PlayerId] = frozenset()
        self._elsewhere = self._here
        self._timer: asyncio.TimerHandle | None = None
        self._waking = False

    @property
    def table(self) -> Table:
        return self._running.table

    @property
    def _running(self) -> Runner:
        if self._runner is None:
            raise unknown_table()
        return self._runner

    async def current(self) -> Table:
        """The table as it is stored now."""
        if self._runner is None or self._stale or self._store.shared:
            async with self._lock:  # which also waits for a load that someone else began
                if self._stale or self._store.shared:
                    await self._reload()
        return self.table

    async def enter(self, connection: Connection, token: str | None) -> None:
        table = await self.current()
        self.audience.admit(
            connection, table, None if token is None else seat_hash(self._store.secret, table, token)
        )
        if self._count_online():
            self._show([])
        if token is not None:
            # Nobody on another node may take over from a host who has been told that they are in.
            await self._store.online_published()
        greet(connection, self._running, time.time())
        self._set_timer()

    def leave(self, connection: Connection) -> None:
        if connection in self.audience.connections:
            self.audience.connections.remove(connection)
            if self._count_online():
                self._show([])
            self._set_timer()

    async def carry_out(self, connection: Connection, command: Command) -> None:
        """Carry out a player's command, and acknowledge it once it is on disk."""

        async def step() -> Change:
            table = self.table
            # The token may have died while this waited its turn.
            member = table.member(connection.player)
            if member is None or member.token_hash != connection.token_hash:
                raise dead_token(table, connection.token_hash)
            lines, snapshot = await self._store.needed_by(table, command) if command.needs else ((), None)
            return self._running.submit(member.id, command, time.time(), lines, snapshot)

        await self._acknowledged(connection, command, step)

    async def hear_watcher(self, connection: Connection, command: Remark, spend: Callable[[], None]) -> None:
        """`spend` may refuse a line as one too many. One that is sent again costs nothing."""

        async def step() -> Change:
            change = self._running.submit_as_watcher(command, time.time())
            if not change.repeated:
                spend()
            return change

        await self._acknowledged(connection, command, step)

    async def _acknowledged(self, connection: Connection, command: Command, step: MakeChange) -> None:
        def acknowledge(version: int) -> None:
            connection.send(encode(Ack(command.id, version)))

        async with self._lock:
            self._stale = self._stale or (self._store.shared and command.needs == "presence")
            if not connection.closed:  # or it could never be told
                await self._apply(step, None, acknowledge)

    async def create(self, request: NewTable, token_hash: str, receipt: Receipt) -> None:
        await self._once(
            receipt, lambda: Runner.create(self.code, request, token_hash, _RANDOM, time.time()), new=True
        )

    async def join(self, visitor: Visitor, receipt: Receipt) -> None:
        await self._once(receipt, lambda: self._running.join(visitor, time.time()))

    async def leave_queue(self, token_hash: str) -> None:
        async def step() -> Change:
            return self._running.leave_queue(token_hash, time.time())

        async with self._lock:
            await self._apply(step)

    async def give_pass(self, find_host: Callable[[Table], Member], pass_hash: str) -> None:
        async def step() -> Change:
            return self._running.give_pass(find_host(self.table), pass_hash, time.time())

        async with self._lock:
            await self._apply(step)

    async def _once(self, receipt: Receipt, make: Callable[[], Change], *, new: bool = False) -> None:
        """Make a change, unless the request already has its receipt. A `new` table replaces none."""

        async def step() -> Change | None:
            earlier = await self._store.receipt(self.code, receipt.key)
            if earlier is None and not (new and self._runner):
                return make()
            if earlier != receipt.body:
                raise key_used_before()
            return None

        async with self._lock:
            await self._apply(step, receipt)

    async def delete(self, check: Callable[[Table], None]) -> None:
        async with self._lock:
            while True:
                await self._reload()
                check(self.table)
                if await self._store.delete(self.table):
                    return self._adopt(None)

    async def close(self) -> None:
        """Finish the change that is under way, then send everyone off to reconnect."""
        self._closing = True
        async with self._lock:
            self.audience.close(WSCloseCode.SERVICE_RESTART)

    def changed_elsewhere(self) -> None:
        self._stale = True
        if self.audience.connections and not self._failing:  # a failing room already has a retry set
            self._wake()

    async def _apply(
        self,
        step: MakeChange,
        receipt: Receipt | None = None,
        acknowledge: Callable[[int], None] | None = None,
    ) -> None:
        """With the lock held: work out a change and commit it, again if another server got in first."""
        while True:
            if self._stale:
                await self._reload()
            before = self._runner.table if self._runner else None
            try:
                change = await step()
            except TeenPattiError:
                # The refusal may rest on a state that another server has already changed.
                if self._store.shared and await self._reload():
                    continue
                raise
            if change is None:
                return
            if not change.repeated and not await self._save(before, change, receipt):
                continue
            if acknowledge:
                acknowledge(change.version)
            if not change.repeated:
                self._adopt(change.table)
            return

    async def _save(self, before: Table | None, change: Change, receipt: Receipt | None) -> bool:
        began = time.perf_counter()
        try:
            saved = await self._store.save(before.version if before else None, change, receipt, self._memo)
        except StoreError:
            self._fail(RETRY_SECONDS)
            raise
        if saved:
            metrics.CHANGES.observe(time.perf_counter() - began)
        else:
            metrics.CONFLICTS.inc()
            self._stale = True
        return saved

    async def _reload(self) -> bool:
        """With the lock held: read the table again, and say whether anything has changed."""
        self._stale = False  # first, so that news which arrives meanwhile isn't forgotten
        try:
            table = await self._store.load(self.code)
            elsewhere = await self._store.online_elsewhere(self.code) if table else self._elsewhere
        except BaseException:
            self._fail(RETRY_SECONDS)
            raise
        known = self._runner and self._runner.table.version
        changed = (table and table.version) != known or elsewhere != self._elsewhere
        held_up, self._elsewhere = self._failing, elsewhere
        # A full disk can still be read, so the clocks are held until it can be written too.
        self._failing = held_up and self._store.unwritable
        self._stale |= self._failing
        if held_up and self._runner:
            self._runner.restart_clocks(time.time())
        if changed or held_up:
            self._adopt(table, recount=True)
        return changed

    def _adopt(self, table: Table | None, *, recount: bool = False) -> None:
        if table is None:
            self._runner = None
            self.audience.dismiss(unknown_table())
            self._count_online()
            return self._set_timer()
        if self._runner is None:
            self._runner, recount = Runner(table, _RANDOM, self._pace, time.time(), time.monotonic), True
        recount = recount or table.members is not self.table.members
        events = self._runner.adopt(table)
        if table.group:
            self._tell_group(table)
        if recount:
            self.audience.dismiss_dead_tokens(table)
            self._count_online()
        self._set_timer()
        return self._show(events)

    def _show(self, events: list[Event]) -> None:
        if self._runner and self.audience.connections and not self._closing:
            self.audience.show(self._runner, time.time(), events)

    def _count_online(self) -> bool:
        """Say whether the set of players who are online has changed."""
        here = self.audience.players()
        if here != self._here:
            self._here = here
            self._store.set_online(self.code, here)
        online = here | self._elsewhere if self._elsewhere else here
        return self._runner is not None and self._runner.set_online(online, time.time())

    def _fail(self, seconds: float) -> None:
        self._stale = self._failing = True
        self._wake_in(seconds)

    def _set_timer(self) -> None:
        if self._stale:
            return self._wake_in(RETRY_SECONDS if self._failing else 0)
        return self._wake_in(self._seconds_until_due())

    def _seconds_until_due(self) -> float | None:
        return self._runner.seconds_until_due(time.time()) if self._runner else None

    def _wake_in(self, seconds: float | None) -> None:
        """A timer keeps its room in memory, so there is none without an audience."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds is not None and self.audience.connections:
            self._timer = asyncio.get_running_loop().call_later(min(seconds, _LONGEST_SLEEP), self._wake)

    def _wake(self) -> None:
        if not self._waking and not self._closing:
            self._waking = True
            task = asyncio.create_task(self._catch_up())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _catch_up(self) -> None:
        """Read what has changed elsewhere, and do what is due."""

        async def step() -> Change | None:
            if self._seconds_until_due() != 0 or self._closing:
                return None
            # In a thread, so that a bot that thinks hard holds up only its own table.
            return await asyncio.to_thread(self._running.tick, time.time())

        async with self._lock:
            self._waking = False
            try:
                await self._apply(step)
                self._set_timer()
            except StoreError:
                self._fail(RETRY_SECONDS)
            except Exception as error:
                fault("running a table’s bots and clocks", error)
                self._fail(RETRY_SECONDS_AFTER_FAULT)
