"""The server's shell around a group: it saves changes, tells viewers, and does what waited for a round."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import ClassVar, TypeAlias

from aiohttp import WSCloseCode
from msgspec.structs import replace

from teenpatti.base.errors import TeenPattiError
from teenpatti.group.change import Archive, GroupChange, Surroundings, Unread
from teenpatti.group.commands import dispatch
from teenpatti.group.commands.evenings import can_finish
from teenpatti.group.commands.founding import EarlierEvenings
from teenpatti.group.commands.seating import next_ready
from teenpatti.group.commands.types import GroupFromTable, NewGroup
from teenpatti.group.errors import not_in_group, unknown_group
from teenpatti.group.state import Party
from teenpatti.group.views import GroupView, group_view
from teenpatti.protocol.errors import dead_token, key_used_before, unknown_table
from teenpatti.protocol.messages import Ack, GroupMessage
from teenpatti.protocol.wire import encode
from teenpatti.server import metrics
from teenpatti.server.failures import fault
from teenpatti.server.keys import Receipt, new_code, person_hash
from teenpatti.server.live.audience import Audience
from teenpatti.server.live.connection import Connection
from teenpatti.server.live.room import RETRY_SECONDS
from teenpatti.store.errors import StoreError
from teenpatti.store.groups import GroupStore
from teenpatti.store.store import Store
from teenpatti.table import Command, Context, Table

RESULT_SECONDS = 6  # to see who won, before being moved
QUIET_BETWEEN_VIEWS = 0.25
_RANDOM = random.SystemRandom()

MakeGroupChange: TypeAlias = Callable[[Party, Surroundings], GroupChange | None]


class GroupRoom:
    """It holds no table's room: whichever of them saves second loses by compare-and-set, and reads again.

    It calls `follow` with the codes of its tables, so that it is told when one has `changed`.
    """

    _tasks: ClassVar[set[asyncio.Task[None]]] = set()  # the loop keeps only weak references

    def __init__(
        self, code: str, store: Store, pace: float, follow: Callable[["GroupRoom", Iterable[str]], None]
    ) -> None:
        self.code = code
        self.audience = Audience()
        self.store = GroupStore(store)
        self._tables, self._pace, self._follow = store, pace, follow
        self._lock = asyncio.Lock()
        self._party: Party | None = None
        self._reads = self._last_read = 0
        self._shown: GroupView | None = None
        self._news = self._closing = False
        self._running: set[str] = set()

    async def current(self) -> Party:
        """The group as it is stored now. Callers who wait together share one read."""
        asked_after = self._reads
        async with self._lock:
            party = self._party if self._last_read > asked_after else await self._read()
        if party is None:
            raise unknown_group()
        return party

    async def _read(self) -> Party | None:
        self._reads += 1
        self._party = party = await self.store.load(self.code)
        self._last_read = self._reads
        if party:
            self._follow(self, party.tables)
            if next_ready(party) or can_finish(party):
                self._start(self._do_what_waited)
        return party

    async def change(self, make: MakeGroupChange, receipt: Receipt | None = None) -> bool:
        """Make a change and commit it, unless the request already has its receipt. Says whether it did."""

        async def step(party: Party, outside: Surroundings) -> GroupChange | None:
            if receipt and await self._has(receipt):
                return None
            # In a thread, since seating 200 people or adding up years of evenings would hold up play.
            return await asyncio.to_thread(make, party, outside)

        return await self._apply(step, receipt)

    async def carry_out(self, code: str, connection: Connection, command: Command) -> None:
        """Carry out a command that reaches beyond the table `code`, and acknowledge it once it is on disk."""
        version = 0

        async def step(party: Party, outside: Surroundings) -> GroupChange | None:
            nonlocal version
            if code not in party.tables:
                raise unknown_table()
            table = party.tables[code]
            member = table.member(connection.player)
            if member is None or member.token_hash != connection.token_hash:
                raise dead_token(table, connection.token_hash)
            lines, snapshot = await self._tables.needed_by(table, command)
            outside = replace(outside, context=replace(outside.context, lines=lines, snapshot=snapshot))
            version, change = dispatch.submit_at_table(party, code, member.id, command, outside)
            return change

        await self._apply(step)
        connection.send(encode(Ack(command.id, version)))

    async def _apply(
        self,
        step: Callable[[Party, Surroundings], Awaitable[GroupChange | None]],
        receipt: Receipt | None = None,
    ) -> bool:
        """Work out a change and commit it, again if a table or another server got in first."""
        archive = Archive()
        async with self._lock:
            party = await self._read()
            while party:
                try:
                    change = await step(party, _surroundings(archive))
                except Unread as unread:
                    for stretch in unread.stretches:
                        archive.tallies[stretch] = await self.store.tally(party, stretch)
                    if not unread.stretches:
                        archive.filed = await self.store.evenings(party.group)
                    continue
                if change is None or await self._save(party.group.version, party.tables, change, receipt):
                    return change is not None
                party, archive.filed = await self._read(), None
        raise unknown_group()

    async def create(self, request: NewGroup, token_hash: str, receipt: Receipt) -> None:
        change = dispatch.create(self.code, request, token_hash, _surroundings(Archive()))
        if not (await self._save(None, {}, change, receipt) or await self._has(receipt)):
            raise key_used_before()

    async def create_from(self, load: Callable[[], Awaitable[Table]], request: GroupFromTable) -> None:
        """Make a group of the table that `load` gives, unless it is in one. Play can go on meanwhile."""
        earlier = EarlierEvenings()
        async with self._lock:
            while (table := await load()).group is None:
                for span in (await self._tables.evenings(table))[:-1]:
                    if span.start >= earlier.stop:
                        lines = await self._tables.lines(table, span.start, span.stop)
                        await asyncio.to_thread(earlier.add, table, lines)
                change = await asyncio.to_thread(
                    dispatch.create_from, table, request, earlier, _surroundings(Archive())
                )
                if not await self._save(None, {table.code: table}, change, None) and (
                    (party := await self._read()) and table.code not in party.tables
                ):
                    raise key_used_before()  # it made a table again, under the code of a deleted one

    async def delete(self, check: Callable[[Party], None]) -> None:
        async with self._lock:
            while party := await self._read():
                check(party)
                if await self.store.delete(party):
                    return self._tables.on_change([self.code, *party.tables])
        raise unknown_group()

    async def _has(self, receipt: Receipt) -> bool:
        earlier = await self.store.receipt(self.code, receipt.key)
        if earlier not in (None, receipt.body):
            raise key_used_before()
        return earlier is not None

    async def _save(
        self, base: int | None, tables: dict[str, Table], change: GroupChange, receipt: Receipt | None
    ) -> bool:
        saved = await self.store.save(base, tables, change, receipt)
        if saved:
            self._tables.on_change([self.code, *change.tables, *filter(None, [change.deleted])])
        else:
            metrics.CONFLICTS.inc()
        return saved

    async def enter(self, connection: Connection, token: str | None) -> None:
        party = await self.current()
        if token is not None:
            person = party.group.holder_of(person_hash(self._tables.secret, party.group, token))
            if person is None:
                raise not_in_group()
            connection.player, connection.token_hash = person.id, person.token_hash
        self.audience.add(connection)
        view = group_view(party)
        connection.send(_message(replace(view, you=connection.player)))
        if len(self.audience.connections) == 1:
            self._shown = view
        self.changed()  # perhaps nobody was listening while the group was being read

    def leave(self, connection: Connection) -> None:
        if connection in self.audience.connections:
            self.audience.connections.remove(connection)

    async def close(self) -> None:
        """Finish the change that is under way, then send everyone off to reconnect."""
        self._closing = True
        async with self._lock:
            self.audience.close(WSCloseCode.SERVICE_RESTART)

    def changed(self, *, may_be_ready: bool = False) -> None:
        """The group or a table has changed. Without viewers, that matters only if something was waiting."""
        if self.audience.connections or may_be_ready:
            self._news = True
            self._start(self._catch_up)

    async def _catch_up(self) -> None:
        while self._news and not self._closing:
            self._news = False
            try:
                async with self._lock:
                    self._show(await self._read())
            except StoreError:
                self._news = True
                raise
            await asyncio.sleep(QUIET_BETWEEN_VIEWS)

    def _show(self, party: Party | None) -> None:
        if party is None:
            return self.audience.dismiss(unknown_group())
        view, tokens = group_view(party), {person.id: person.token_hash for person in party.group.people}
        is_news = self._shown is None or replace(view, version=self._shown.version) != self._shown
        self._shown = view
        for connection in self.audience.connections:
            if connection.player is not None and tokens.get(connection.player) != connection.token_hash:
                connection.dismiss(not_in_group())
            elif is_news:
                connection.send(_message(replace(view, you=connection.player)))
        return None

    async def _do_what_waited(self) -> None:
        await asyncio.sleep(RESULT_SECONDS * self._pace)
        while not self._closing and await self.change(dispatch.do_what_waited):
            pass

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        """Run `work` in the background unless it is running, and again if the database fails it."""

        async def run() -> None:
            try:
                while not self._closing:
                    try:
                        return await work()
                    except StoreError as error:
                        if error.code != "unavailable":
                            return self.audience.dismiss(error)
                        await asyncio.sleep(RETRY_SECONDS)
            except TeenPattiError:  # the group has been deleted
                pass
            except Exception as error:
                self.audience.dismiss(fault("following a group", error))
            finally:
                self._running.discard(work.__name__)

        if work.__name__ not in self._running:
            self._running.add(work.__name__)
            task = asyncio.create_task(run())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)


def _surroundings(archive: Archive) -> Surroundings:
    return Surroundings(Context(time.time(), _RANDOM), new_code, archive)


def _message(view: GroupView) -> bytes:
    return encode(GroupMessage(view.version, time.time(), view))
