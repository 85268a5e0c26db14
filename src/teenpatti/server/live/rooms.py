"""The tables and groups that this server has in memory."""

import asyncio
from collections.abc import Iterable
from weakref import WeakValueDictionary

from teenpatti.group.queries import belonging
from teenpatti.server import metrics
from teenpatti.server.live.connection import Outbox
from teenpatti.server.live.group_room import GroupRoom
from teenpatti.server.live.room import Room
from teenpatti.store.store import Store
from teenpatti.table import Table


class Rooms:
    """A room lasts only while a socket or a request holds it, so idle tables leave memory at once."""

    def __init__(self, store: Store, pace: float) -> None:
        self.store = store
        self.outbox = Outbox()
        self.closing = False
        self._pace = pace
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._groups: WeakValueDictionary[str, GroupRoom] = WeakValueDictionary()
        self._groups_by_table: WeakValueDictionary[str, GroupRoom] = WeakValueDictionary()
        store.on_change = self._changed_elsewhere
        metrics.TABLES.set_function(self._rooms.__len__)

    def room(self, code: str) -> Room:
        room = self._rooms.get(code)
        if room is None:
            room = self._rooms[code] = Room(code, self.store, self._pace, self._tell_group)
        return room

    def group(self, code: str) -> GroupRoom:
        room = self._groups.get(code)
        if room is None:
            room = self._groups[code] = GroupRoom(code, self.store, self._pace, self._follow)
        return room

    def _follow(self, room: GroupRoom, tables: Iterable[str]) -> None:
        self._groups_by_table.update(dict.fromkeys(tables, room))

    def _tell_group(self, table: Table) -> None:
        """Loading a table counts too, so what was waiting when a server died is done when a phone is back."""
        group = belonging(table)
        may_be_ready = group.held and table.live_round is None
        if may_be_ready or group.code in self._groups:
            self.group(group.code).changed(may_be_ready=may_be_ready)

    def _changed_elsewhere(self, codes: Iterable[str] | None) -> None:
        for code in {*self._rooms, *self._groups} if codes is None else codes:
            if room := self._rooms.get(code):
                room.changed_elsewhere()
            if group := self._groups.get(code) or self._groups_by_table.get(code):
                group.changed()

    async def drain(self) -> None:
        """Finish the changes that are under way, and wait for every socket to close."""
        self.closing = True
        rooms: list[Room | GroupRoom] = [*self._rooms.values(), *self._groups.values()]
        await asyncio.gather(*(room.close() for room in rooms))
        while any(room.audience.connections for room in rooms):  # noqa: ASYNC110 - once, at exit
            await asyncio.sleep(0.02)
