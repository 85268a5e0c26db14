"""The tables that this server has in memory."""

import asyncio
from collections.abc import Iterable
from weakref import WeakValueDictionary

from teenpatti.server import metrics
from teenpatti.server.live.room import Room
from teenpatti.store.store import Store


class Rooms:
    """A room lasts only while a socket or a request holds it, so idle tables leave memory at once."""

    def __init__(self, store: Store, pace: float) -> None:
        self.store = store
        self.closing = False
        self._pace = pace
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        store.on_change = self._changed_elsewhere
        metrics.TABLES.set_function(self._rooms.__len__)

    def room(self, code: str) -> Room:
        room = self._rooms.get(code)
        if room is None:
            room = self._rooms[code] = Room(code, self.store, self._pace)
        return room

    def _changed_elsewhere(self, codes: Iterable[str] | None) -> None:
        for code in list(self._rooms) if codes is None else codes:
            if room := self._rooms.get(code):
                room.changed_elsewhere()

    async def drain(self) -> None:
        """Finish the changes that are under way, and wait for every socket to close."""
        self.closing = True
        rooms = list(self._rooms.values())
        await asyncio.gather(*(room.close() for room in rooms))
        while any(room.audience.connections for room in rooms):  # noqa: ASYNC110 - once, at exit
            await asyncio.sleep(0.02)
