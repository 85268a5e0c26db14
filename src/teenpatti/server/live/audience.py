"""Everyone who is connected to one table on this server, and the views that they are sent."""

from aiohttp import WSCloseCode

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.errors import dead_token
from teenpatti.protocol.older_clients import Understood
from teenpatti.protocol.updates import Updates
from teenpatti.server import limits
from teenpatti.server.live.connection import Connection
from teenpatti.table import Event, PlayerId, Runner, Table, Views, log


class Audience:
    __slots__ = ("_updates", "_views", "connections")

    def __init__(self) -> None:
        self.connections: list[Connection] = []
        self._views: Views | None = None
        self._updates: dict[Understood, Updates] = {}

    def players(self) -> frozenset[PlayerId]:
        return frozenset({c.player for c in self.connections if c.player is not None and not c.closed})

    def admit(self, connection: Connection, table: Table, token_hash: str | None) -> None:
        if token_hash is not None:
            member = table.holder_of(token_hash)
            if member is None:
                raise dead_token(table, token_hash)
            connection.player, connection.token_hash = member.id, member.token_hash
        self.add(connection)

    def add(self, connection: Connection) -> None:
        alike = [c for c in self.connections if c.player == connection.player and not c.closed]
        if connection.player is None and len(alike) >= limits.WATCHERS_PER_TABLE:
            raise TeenPattiError(
                "too_many_watchers",
                say("A table can have at most {most} watchers.", most=limits.WATCHERS_PER_TABLE),
            )
        # The oldest goes, not the newest: a phone's dead sockets must never keep it out.
        if connection.player is not None and len(alike) >= limits.SOCKETS_PER_PLAYER:
            alike[0].dismiss(
                TeenPattiError(
                    "replaced", say("This table is open in too many other tabs. Reload to use this one.")
                )
            )
        self.connections.append(connection)

    def dismiss_dead_tokens(self, table: Table) -> None:
        tokens = {member.id: member.token_hash for member in table.members}
        for connection in self.connections:
            if connection.player is not None and tokens.get(connection.player) != connection.token_hash:
                connection.dismiss(dead_token(table, connection.token_hash))

    def dismiss(self, error: TeenPattiError) -> None:
        for connection in self.connections:
            connection.dismiss(error)

    def close(self, code: WSCloseCode) -> None:
        for connection in self.connections:
            connection.close(code)

    def show(self, runner: Runner, now: float, events: list[Event]) -> None:
        """Send everyone their view."""
        views, version = runner.views(now), runner.table.version
        if views is not self._views:
            self._views, self._updates = views, {}
        updates, shared = self._updates, {}
        for connection in self.connections:
            if connection.greeted:
                kind = connection.understands
                if kind not in shared:
                    if kind not in updates:
                        updates[kind] = Updates(views, kind)
                    shared[kind] = updates[kind].shared(version, now, events)
                connection.send(updates[kind].to(shared[kind], connection.player, connection.wants_round))


def greet(connection: Connection, runner: Runner, now: float) -> None:
    """The answer to hello, before which a connection is sent no view."""
    connection.greeted = True
    updates = Updates(runner.views(now), connection.understands)
    shared = updates.shared(runner.table.version, now, [], log(runner.table))
    connection.send(updates.to(shared, connection.player, connection.wants_round))
