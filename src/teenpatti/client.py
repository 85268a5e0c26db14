"""A seat at a running table, for programs. It reconnects by itself, and no command acts twice."""

import asyncio
import json
import random
import re
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Self

import aiohttp
import msgspec

from teenpatti.base.errors import TeenPattiError, quote
from teenpatti.base.phrase import say
from teenpatti.bots import Bot
from teenpatti.game.round.moves import giving_up
from teenpatti.game.round.view import View
from teenpatti.protocol.errors import unknown_table
from teenpatti.protocol.links import leading_code
from teenpatti.protocol.messages import (
    Ack,
    ErrorAnswer,
    ErrorMessage,
    Failure,
    Hello,
    Joined,
    ServerMessage,
    ViewMessage,
)
from teenpatti.protocol.older_clients import NEW_VALUES, PARTY_ROUNDS
from teenpatti.protocol.wire import encode, read_from_server
from teenpatti.table import Event, TableError, TableView

__all__ = ["Client", "Update"]

_SERVER = r"(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:/[\w.~%-]+)*"
_LINK = re.compile(rf"(https?://)?({_SERVER})/t/([\w-]+)", re.IGNORECASE)
_SCHEME = re.compile(r"https?://", re.IGNORECASE)
_HEARTBEAT_SECONDS = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_UPDATES_KEPT = 256
_PASSING = {"unavailable", "rate_limited", "server_full", "too_many_sockets", "too_slow", "unreachable"}
_NETWORK_ERRORS = (aiohttp.ClientError, OSError)


class Update(msgspec.Struct, frozen=True):
    """The table after some `events`. `now` is the server's clock, by which `view.deadline` is set."""

    view: TableView
    events: list[Event]
    now: float


class Client:
    """A seat at a running table. Use it with `async with`; leaving the block keeps the seat.

    Args:
        link: The table's invitation.
        name: The name to join under. With neither this nor a token, the client watches.
        token: The key to a seat that was taken earlier.
        patience: For how many seconds to keep trying a server that has gone away.
        bot: Whether to tell the table that a bot plays this seat. A server of release 1 can't show that.

    Raises:
        TeenPattiError: If the link isn't an invitation, or on entering, if the table can't be joined.

    >>> async def watch(link):
    ...     async with Client(link) as client:
    ...         print(client.view.pot)
    """

    view: TableView
    """The latest view. `view.round` is the round's own `View`, or None for a game newer than this release."""

    def __init__(
        self,
        link: str,
        name: str | None = None,
        *,
        token: str | None = None,
        patience: float = 300,
        bot: bool = False,
    ) -> None:
        self.token = token
        self._name = name
        self._patience = patience
        self._is_bot = bot
        self._finished: deque[View] = deque(maxlen=_UPDATES_KEPT)
        self._address = _table_address(link)
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._version = 0
        self._updates: deque[Update] = deque(maxlen=_UPDATES_KEPT)
        self._answers: dict[str, Ack | ErrorMessage | None] = {}
        self._failure: Exception | None = None
        self._news = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_HEARTBEAT_SECONDS * 2))
        self._listener = asyncio.create_task(self._stay_connected())
        try:
            await self._until(lambda: self._version)
            if self._is_bot and self.view.you is not None:
                await self._say_bot()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def _say_bot(self) -> None:
        try:
            await self.send("say_bot")
        except TableError as error:
            if error.code not in ("bad_message", "not_seated"):  # an older server, or it has stood up
                raise

    async def __aexit__(self, *_: object) -> None:
        self._listener.cancel()
        await asyncio.wait([self._listener])
        await self._session.close()

    @property
    def connected(self) -> bool:
        """Whether the server is answering."""
        return self._socket is not None

    async def updates(self) -> AsyncIterator[Update]:
        """Each view as it arrives, with what has happened. A slow reader misses the oldest.

        Raises:
            TeenPattiError: If the seat or the server is gone for good.

        >>> async def tell(client):
        ...     async for update in client.updates():
        ...         print(*(event.text for event in update.events))
        """
        while True:
            await self._until(lambda: self._updates)
            yield self._updates.popleft()

    async def send(self, command: str, /, **fields: object) -> None:
        """Send a command, and return once `view` shows it.

        Args:
            command: Any command of the protocol, such as "deal".
            fields: The command's fields, apart from its type and id.

        Raises:
            TeenPattiError: If the table refuses it, or the server is gone for good.

        >>> async def greet(client):
        ...     await client.send("chat", text="Namaste")
        """
        id = secrets.token_urlsafe(12)
        message = json.dumps(fields | {"type": command, "id": id})
        backoff = _Backoff(self._patience)
        try:
            while True:
                answer = await self._ask(id, message)
                if isinstance(answer, Ack):
                    break
                if answer:
                    await backoff.wait(_refusal(answer))
        finally:
            self._answers.pop(id, None)
        await self._until(lambda: self._version >= answer.version)

    async def move(self, move: str) -> None:
        """Make a move in the turn that `view` shows.

        Args:
            move: Such as "pack" or "chaal 2".

        Raises:
            TeenPattiError: If the move isn't legal, or the table has moved on.

        >>> async def give_up(client):
        ...     await client.move("pack")
        """
        await self.send("move", turn=self.view.turn, move=move)

    async def play(self, bot: Bot, rng: random.Random | None = None) -> None:
        """Let a bot take this seat's turns until the evening is over.

        In a game that is newer than this release, the seat packs, so that nobody is kept waiting.

        Args:
            bot: Anything with `choose(view, rng)`. If it has `observe(view)`, that is given each round
                that it was dealt into, once the round is over.
            rng: The generator that the bot is given. By default, a new one.

        Raises:
            TeenPattiError: If the bot's move isn't legal, or the server is gone for good.

        >>> from teenpatti.bots import make_bot
        >>> async def stand_in(client):
        ...     await client.play(make_bot("expert"))
        """
        rng = rng or random.Random()
        self._finished.clear()
        while True:
            while self._finished:
                finished = self._finished.popleft()
                if observe := getattr(bot, "observe", None):
                    await asyncio.to_thread(observe, finished)
            if (view := self.view).phase == "over":
                return
            if view.you is not None and view.to_act == view.you and not view.paused:
                if view.round is None:
                    move = giving_up(view.offers)
                else:  # in a thread, so that a slow thinker doesn't miss the server's heartbeat
                    move = await asyncio.to_thread(bot.choose, view.round, rng)
                try:
                    await self.send("move", turn=view.turn, move=move)
                except TableError as error:
                    if error.code not in ("stale_turn", "paused") and self.view.turn == view.turn:
                        raise
            await self._next_view(view)

    async def _next_view(self, view: TableView) -> None:
        await self._until(lambda: self.view is not view)

    async def _ask(self, id: str, message: str) -> Ack | ErrorMessage | None:
        """The server's answer, or None if the connection broke first."""
        await self._until(lambda: self.connected)
        socket, self._answers[id] = self._socket, None
        assert socket is not None
        with suppress(*_NETWORK_ERRORS):
            await socket.send_str(message)
        await self._until(lambda: self._answers[id] or self._socket is not socket)
        return self._answers[id]

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._failure:
                raise self._failure
            await self._news.wait()

    def _announce(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _stay_connected(self) -> None:
        try:
            if self.token is None and self._name is not None:
                self.token = await self._join()
            backoff = _Backoff(0)  # a link that has never worked is more likely wrong than down
            while True:
                try:
                    await self._listen()
                    cause = self._unreachable()
                except TableError as error:
                    cause = error
                except _NETWORK_ERRORS:
                    cause = self._unreachable()
                if self._socket is not None:
                    self._socket, backoff = None, _Backoff(self._patience)
                    self._announce()
                await backoff.wait(cause)
        except msgspec.MsgspecError:
            self._failure = TableError(
                "bad_message", say("The server’s answer isn’t one that this release reads.")
            )
        except Exception as error:  # raised again by whoever is waiting
            self._failure = error
        finally:
            self._socket = None
            self._failure = self._failure or TableError("unreachable", say("This client has been closed."))
            self._announce()

    async def _join(self) -> str:
        headers = {"Idempotency-Key": secrets.token_urlsafe(24)}
        backoff = _Backoff(min(self._patience, _HEARTBEAT_SECONDS))
        while True:
            try:
                async with self._session.post(
                    f"{self._address}/players",
                    json={"name": self._name},
                    headers=headers,
                    allow_redirects=False,
                ) as response:
                    body = await response.read()
                if response.ok:
                    return msgspec.json.decode(body, type=Joined).token
                refused = msgspec.json.decode(body, type=ErrorAnswer).error
            except (aiohttp.ClientConnectorError, msgspec.MsgspecError, ValueError):
                raise self._unreachable() from None
            except _NETWORK_ERRORS:  # the request may have arrived, and the key makes it safe to repeat
                await backoff.wait(self._unreachable())
                continue
            await backoff.wait(_refusal(refused))

    async def _listen(self) -> None:
        """Read one connection to its end."""
        try:
            socket = await self._session.ws_connect(
                f"{self._address}/socket",
                params={"understands": f"{NEW_VALUES},{PARTY_ROUNDS}"},
                heartbeat=_HEARTBEAT_SECONDS,
            )
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 404:
                raise unknown_table() from None
            raise
        async with socket:
            await socket.send_str(encode(Hello(self.token, round=True)).decode())
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._take(read_from_server(frame.data), socket)

    def _take(self, message: ServerMessage | None, socket: aiohttp.ClientWebSocketResponse) -> None:
        if isinstance(message, ViewMessage):
            # The first view comes with the story so far.
            events = message.events if self._version else message.log or []
            if self._version and (finished := _just_finished(self.view, message.view)):
                self._finished.append(finished)
            self.view, self._version, self._socket = message.view, message.version, socket
            self._updates.append(Update(message.view, events, message.now))
        elif isinstance(message, ErrorMessage) and message.id is None:
            raise _refusal(message)
        elif message and message.id in self._answers:
            self._answers[str(message.id)] = message
        self._announce()

    def _unreachable(self) -> TableError:
        server = self._address.split("/")[2]
        return TableError(
            "unreachable", say("No game answers at {server}. Check the link and the network.", server=server)
        )


class _Backoff:
    """Pauses that grow, for as long as a trouble may pass."""

    def __init__(self, patience: float) -> None:
        self._give_up = time.monotonic() + patience
        self._pause = _FIRST_PAUSE

    async def wait(self, trouble: TableError) -> None:
        if trouble.code not in _PASSING or time.monotonic() >= self._give_up:
            raise trouble
        await asyncio.sleep(self._pause * random.uniform(0.5, 1))
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)


def _just_finished(before: TableView, after: TableView) -> View | None:
    """The viewer's round, if it ended between two views."""
    round = after.round
    if round is None or round.you is None or not round.over:
        return None
    was_over = before.round is not None and before.round.over
    return None if was_over and (before.evening, before.played) == (after.evening, after.played) else round


def _refusal(error: Failure) -> TableError:
    return TableError(error.code, say("{text}", text=error.message))


def _table_address(link: str) -> str:
    """The table's place in the API, from its invitation. The sentence around the link is passed over."""
    scheme = _SCHEME.search(link)
    match = _LINK.match(link, scheme.start()) if scheme else _LINK.match(link.strip())
    if not match:
        raise TeenPattiError(
            "bad_link",
            say(
                "{link} isn’t an invitation, which looks like http://192.168.1.5:8330/t/CODE.",
                link=quote(link),
            ),
        )
    return f"{match[1] or 'http://'}{match[2]}/api/tables/{leading_code(match[3])}"
