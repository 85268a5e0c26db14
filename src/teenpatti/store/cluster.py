"""How servers on one PostgreSQL database hear of each other's moves and players."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from datetime import timedelta
from typing import Any

import msgspec
import psycopg
from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from teenpatti.store.errors import reason
from teenpatti.store.schema import nodes, presence

log = logging.getLogger("teenpatti")

CHANNEL = "teenpatti"
BEAT_SECONDS = 2.0
DEAD_AFTER = timedelta(seconds=10)
_POLL_SECONDS = 0.1
_LONGEST_LIST = 7_000  # a notification carries under 8,000 bytes
_EVERY_TABLE = "*"
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Cluster:
    """A thread that listens, and that publishes who is online on this node.

    It calls `changed` with the codes of tables to read again, or with None for all of them. A
    notification is only a hint: one that is lost delays a view, and compare-and-set still decides.
    """

    def __init__(self, engine: Engine, changed: Callable[[list[str] | None], None]) -> None:
        self.node = secrets.token_hex(8)
        self._engine = engine
        self._changed = changed
        self._lock = threading.Lock()
        self._online: dict[str, frozenset[str]] = {}
        self._unpublished: set[str] = set()
        self._next_publication: Future[None] = Future()
        self._last_publication = self._next_publication
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="teenpatti-listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join(2)

    def announce(self, connection: Connection, codes: list[str]) -> None:
        """One notification for a whole batch, because each takes a database-wide lock."""
        listed = " ".join(codes)
        payload = f"{self.node} {listed if len(listed) <= _LONGEST_LIST else _EVERY_TABLE}"
        connection.execute(_NOTIFY, {"payload": payload})

    def set_online(self, code: str, players: frozenset[str]) -> None:
        with self._lock:
            if players:
                self._online[code] = players
            else:
                self._online.pop(code, None)
            self._unpublished.add(code)

    def published(self) -> Future[None]:
        """Done once the other nodes can read all that `set_online` has been told so far."""
        with self._lock:
            return self._next_publication if self._unpublished else self._last_publication

    def _run(self) -> None:
        away = False
        while not self._stopping.is_set():
            try:
                with self._engine.connect() as connection:
                    driver: Any = connection.connection.driver_connection
                    connection.detach()  # a listening connection must not go back to the pool
                    connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                    connection.commit()
                    away = False
                    self._listen(connection, driver)
            except (SQLAlchemyError, psycopg.Error) as error:
                if not away:
                    log.warning("Not hearing from the other servers: %s", reason(error))
                away = True
                self._stopping.wait(0.3)

    def _listen(self, connection: Connection, driver: psycopg.Connection[Any]) -> None:
        self._publish(connection, afresh=True)
        self._changed(None)  # nothing is replayed to a listener that was away
        began = beaten = time.monotonic()
        while not self._stopping.is_set():
            heard: list[str] = []
            try:
                for note in driver.notifies(timeout=_POLL_SECONDS, stop_after=1):
                    node, *codes = note.payload.split(" ")
                    if node != self.node:
                        heard += codes
            except psycopg.Error:
                connection.invalidate()
                raise
            if heard:
                self._changed(None if _EVERY_TABLE in heard else heard)
            if self._unpublished:
                self._publish(connection)
            if (now := time.monotonic()) - beaten >= BEAT_SECONDS:
                # After an outage everyone looks dead, so the others get time to come back.
                self._beat(connection, bury=now - began > DEAD_AFTER.total_seconds() / 2)
                beaten = now
        with connection.begin():
            connection.execute(delete(nodes).where(nodes.c.node == self.node))
            self.announce(connection, [_EVERY_TABLE])

    def _publish(self, connection: Connection, *, afresh: bool = False) -> None:
        with self._lock:
            codes = list(self._online if afresh else self._unpublished)
            online = {code: self._online[code] for code in codes if code in self._online}
            self._unpublished.clear()
            publication = self._last_publication = self._next_publication
            self._next_publication = Future()
        with connection.begin():
            if afresh:
                connection.execute(delete(nodes).where(nodes.c.node == self.node))
                connection.execute(insert(nodes).values(node=self.node, seen_at=func.now()))
            else:
                connection.execute(
                    delete(presence).where(presence.c.node == self.node, presence.c.code.in_(codes))
                )
            if online:
                rows = [
                    {"code": code, "node": self.node, "data": msgspec.json.encode(players)}
                    for code, players in online.items()
                ]
                connection.execute(insert(presence), rows)
            self.announce(connection, [_EVERY_TABLE] if afresh else codes)
        publication.set_result(None)

    def _beat(self, connection: Connection, *, bury: bool) -> None:
        with connection.begin():
            beat = update(nodes).where(nodes.c.node == self.node).values(seen_at=func.now())
            alive = connection.execute(beat).rowcount
            dead = delete(nodes).where(nodes.c.seen_at < func.now() - DEAD_AFTER)
            buried = bury and connection.execute(dead).rowcount
            if buried:
                self.announce(connection, [_EVERY_TABLE])
        if buried:
            self._changed(None)
        if not alive:  # this node was taken for dead
            self._publish(connection, afresh=True)
