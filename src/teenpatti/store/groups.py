"""Groups in and out of the database. A group and the tables that it changes are saved in one transaction."""

import asyncio
from typing import Any

from teenpatti.group.change import GroupChange, Stretch
from teenpatti.group.state import Group, GroupEvening, Party, TableTally
from teenpatti.group.totals import tally_lines
from teenpatti.store import schema
from teenpatti.store.codec import envelope
from teenpatti.store.group_sql import GroupRows
from teenpatti.store.sql import Write
from teenpatti.store.store import Store, decode_rows, write_of
from teenpatti.table import Table

_EVENINGS_AT_ONCE = 200


class GroupStore:
    """It shares the store's threads and its patience, and may raise what that does."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rows = GroupRows(store.rows)

    async def load(self, code: str) -> Party | None:
        rows = await self._store.read(self._rows.party, code)

        def decode() -> Party:
            tables = decode_rows(code, rows[1:], Table, len(rows) - 1)
            return Party(decode_rows(code, rows[:1], Group, 1)[0], {table.code: table for table in tables})

        return await asyncio.to_thread(decode) if rows else None

    async def save(
        self,
        base: int | None,
        tables: dict[str, Table],
        change: GroupChange,
        receipt: tuple[str, bytes] | None,
    ) -> bool:
        """Commit a change if the group is still at version `base` (None if new), and say whether.

        Nothing is saved if a table that it changes is no longer as in `tables`.
        """
        group, versions = change.group, {code: table.version for code, table in tables.items()}

        def encode() -> tuple[Write, list[Write]]:
            extras: list[Any] = [
                (schema.group_evenings, e.number, envelope.encode(e)) for e in change.evenings
            ]
            if receipt:
                extras.append((schema.group_receipts, *receipt))
            own = Write(group.code, base, group.version, envelope.encode(group), extras)
            return own, [write_of(versions.get(code), one) for code, one in change.tables.items()]

        deleted = {change.deleted: versions[change.deleted]} if change.deleted else {}
        codes = [group.code, *change.tables, *deleted]
        return await self._store.write(codes, self._rows.commit, *await asyncio.to_thread(encode), deleted)

    async def delete(self, party: Party) -> bool:
        """Delete a group and its tables, unless the group has changed meanwhile."""
        group = party.group
        return await self._store.write(
            [group.code, *party.tables], self._rows.delete, group.code, group.version
        )

    async def receipt(self, code: str, key: str) -> bytes | None:
        found = await self._store.read(self._store.rows.extras, schema.group_receipts, code, key, key)
        return next(iter(found), None)

    async def evenings(self, group: Group, first: int = 1, before: int | None = None) -> list[GroupEvening]:
        """The filed evenings from number `first` on, oldest first."""
        wanted, found = range(group.tonight.number)[max(first, 1) : before], list[GroupEvening]()
        for start in wanted[::_EVENINGS_AT_ONCE]:
            keys = range(start, wanted.stop)[:_EVENINGS_AT_ONCE]
            rows = await self._store.read(
                self._store.rows.extras, schema.group_evenings, group.code, start, keys[-1]
            )
            found += await asyncio.to_thread(decode_rows, group.code, rows, GroupEvening, len(keys))
        return found

    async def tally(self, party: Party, stretch: Stretch) -> TableTally | None:
        lines = await self._store.lines(party.tables[stretch.table], stretch.start, stretch.stop)
        return await asyncio.to_thread(tally_lines, stretch.table, stretch.start, lines, party.group.owners())
