"""A socket from its hello to its close."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.errors import too_slow
from teenpatti.protocol.messages import Hello, Pong
from teenpatti.protocol.older_clients import read_understood
from teenpatti.protocol.wire import encode, read_from_client
from teenpatti.server import limits, metrics
from teenpatti.server.failures import as_refusal, fault
from teenpatti.server.groups.finding import find_group
from teenpatti.server.limits import Allowance
from teenpatti.server.live.connection import Connection
from teenpatti.server.live.group_room import GroupRoom
from teenpatti.server.live.room import Room
from teenpatti.server.request_info import LIMITS, ROOMS, caller, find_room
from teenpatti.table import Remark, read, read_command
from teenpatti.table.errors import ForTheGroup


async def serve_socket(
    request: web.Request, find: Callable[[web.Request], Room | GroupRoom] = find_room
) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        autoclose=False,
        autoping=False,
        compress=False,
        max_msg_size=limits.FRAME_BYTES + 1,
        timeout=2,
    )
    if not _is_handshake(request, socket):
        raise TeenPattiError("bad_request", say("This address takes only WebSocket connections."))
    # Plain blocks, as an ExitStack and its generators would add over 2 KB to every socket.
    address, counted = caller(request), False
    try:
        request.app[LIMITS].open_socket(address)
        counted = True
        room = find(request)
        await room.current()
    except TeenPattiError as error:
        await _turn_away(request, socket, error)
    else:
        with await _accept(request, socket) as connection:
            await _talk(request, socket, connection, room)
    finally:
        if counted:
            request.app[LIMITS].close_socket(address)
    await socket.close()
    if ending := socket.exception():
        # Its traceback would tie the whole connection in a cycle, which only a full collection frees.
        ending.__traceback__ = ending.__context__ = None
    return socket


serve_group_socket = partial(serve_socket, find=find_group)


def _is_handshake(request: web.Request, socket: web.WebSocketResponse) -> bool:
    try:
        return socket.can_prepare(request).ok
    except ValueError:  # aiohttp trips over a header that isn't ASCII
        return False


async def _accept(request: web.Request, socket: web.WebSocketResponse) -> Connection:
    await socket.prepare(request)
    if request.transport is None:
        raise ConnectionResetError
    return Connection(request.transport, request.app[ROOMS].outbox)


async def _turn_away(request: web.Request, socket: web.WebSocketResponse, error: TeenPattiError) -> None:
    """A page can't read a refused handshake, so it is told on the socket."""
    if "Origin" not in request.headers:
        raise error
    with await _accept(request, socket) as connection:
        connection.dismiss(request.app[LIMITS].charge(caller(request), error))
        await _wait_for_close(socket, connection)


async def _talk(
    request: web.Request, socket: web.WebSocketResponse, connection: Connection, room: Room | GroupRoom
) -> None:
    allowance = Allowance(limits.MESSAGES) if request.app[LIMITS].enabled else None
    try:
        await _hello(request, socket, connection, room)
    except TeenPattiError as error:
        connection.dismiss(request.app[LIMITS].charge(caller(request), error))
        await _wait_for_close(socket, connection)
    except Exception as error:
        connection.dismiss(fault("greeting a socket", error))
        await _wait_for_close(socket, connection)
    else:
        with metrics.SOCKETS.track_inprogress():
            while frame := await _receive(socket, connection):
                if not connection.closed:
                    await _answer(request, frame, connection, room, allowance)
                del frame  # or it would be held for as long as the socket is quiet
    finally:
        room.leave(connection)


async def _wait_for_close(socket: web.WebSocketResponse, connection: Connection) -> None:
    while await _receive(socket, connection):
        pass


async def _receive(socket: web.WebSocketResponse, connection: Connection) -> WSMessage | None:
    """The next message, or None once the socket is closing."""
    while True:
        frame = await socket.receive()
        connection.quiet_beats = 0
        if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            return frame
        if frame.type is WSMsgType.PING:
            connection.pong(frame.data)
        elif frame.type is not WSMsgType.PONG:
            return None


async def _hello(
    request: web.Request, socket: web.WebSocketResponse, connection: Connection, room: Room | GroupRoom
) -> None:
    try:
        async with asyncio.timeout(limits.WAIT_SECONDS):
            frame = await _receive(socket, connection)
    except TimeoutError:
        raise too_slow() from None
    if frame is None:
        return connection.close(WSCloseCode.OK)
    if request.app[ROOMS].closing:
        return connection.close(WSCloseCode.SERVICE_RESTART)
    message = _read(frame)
    if message.get("type") != "hello":
        raise TeenPattiError("bad_message", say("The first message on a socket is hello."))
    hello = read(message, Hello)
    connection.wants_round = hello.round
    connection.understands = read_understood(request.query.get("understands", ""))
    return await room.enter(connection, hello.token)


async def _answer(
    request: web.Request,
    frame: WSMessage,
    connection: Connection,
    room: Room | GroupRoom,
    allowance: Allowance | None,
) -> None:
    message: dict[str, Any] = {}
    try:
        try:
            message = _read(frame)
        finally:
            if allowance:
                allowance.spend()
        if message.get("type") == "ping":
            connection.send(encode(Pong()))
        elif message.get("type") == "hello":
            raise TeenPattiError("bad_message", say("This socket has already said hello."))
        elif isinstance(room, GroupRoom):
            raise TeenPattiError(
                "bad_message", say("A group’s socket takes no commands. Send them over HTTP.")
            )
        else:
            command = read_command(message)
            if connection.player is not None:
                try:
                    await room.carry_out(connection, command)
                except ForTheGroup as beyond:
                    await request.app[ROOMS].group(beyond.group).carry_out(room.code, connection, command)
            elif isinstance(command, Remark) and command.name is not None:
                spend = partial(request.app[LIMITS].spend_watcher_line, caller(request), room.code)
                await room.hear_watcher(connection, command, spend)
            else:
                raise TeenPattiError("not_seated", say("Join the table first."))
    except Exception as error:
        id = message.get("id")
        connection.refuse(as_refusal(error, "carrying out a command"), id if isinstance(id, str) else None)


def _read(frame: WSMessage) -> dict[str, Any]:
    if frame.type is not WSMsgType.TEXT:
        raise TeenPattiError("bad_message", say("Send text frames, not binary ones."))
    return read_from_client(frame.data)
