"""The requests that make, join and delete a table."""

import asyncio
from typing import Any

import msgspec
from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.server import limits
from teenpatti.server.access import LIMITS, ROOMS, bearer, caller, find_room
from teenpatti.server.failures import bad_token
from teenpatti.server.keys import Admission, admission, hash_token
from teenpatti.server.live.connection import encode
from teenpatti.table import NewPlayer, NewTable, Table, create, join, read
from teenpatti.table.commands.guards import need_host

_DECODER = msgspec.json.Decoder(dict[str, Any])
_DEEPEST = 8


def json_response(data: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=encode(data), status=status, content_type="application/json", headers=headers)


def read_object(text: str | bytes) -> dict[str, Any]:
    """A request's body, or a socket's frame."""
    try:
        data = _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        why = str(error)[:200]
        raise TeenPattiError("bad_message", say("Send one JSON object, in UTF-8: {why}", why=why)) from None
    if _is_deep(data):
        raise TeenPattiError("bad_message", say("A message is nested at most {most} deep.", most=_DEEPEST))
    return data


def _is_deep(data: dict[str, Any]) -> bool:
    inner: list[Any] = [data]
    for _ in range(_DEEPEST):
        values = [v for outer in inner for v in (outer.values() if type(outer) is dict else outer)]
        if not (inner := [value for value in values if type(value) in (dict, list)]):
            return False
    return True


async def health(request: web.Request) -> web.Response:
    await request.app[ROOMS].store.check()
    return json_response({"ready": True})


async def create_table(request: web.Request) -> web.Response:
    wanted = read(await read_body(request), NewTable)
    request.app[LIMITS].spend(caller(request), limits.NEW_TABLES)
    given = _admission(request, None, wanted)
    room = request.app[ROOMS].room(given.code)
    await room.admit(
        lambda: create(room.code, wanted, hash_token(given.token), room.context()), given.receipt, new=True
    )
    return json_response({"table": given.code, "token": given.token}, 201)


async def join_table(request: web.Request) -> web.Response:
    room = find_room(request)
    wanted = read(await read_body(request), NewPlayer)
    given = _admission(request, room.code, wanted)
    await room.admit(
        lambda: join(room.table, wanted.name, hash_token(given.token), room.context()), given.receipt
    )
    return json_response({"token": given.token}, 201)


async def delete_table(request: web.Request) -> web.Response:
    def check(table: Table) -> None:
        member = bearer(request, table)
        if member is None:
            raise bad_token()
        need_host(table, member)

    await find_room(request).delete(check)
    return web.Response(status=204)


async def read_body(request: web.Request) -> dict[str, Any]:
    too_large = TeenPattiError(
        "too_large", say("A request holds at most {most} bytes.", most=limits.BODY_BYTES)
    )
    if (request.content_length or 0) > limits.BODY_BYTES:
        raise too_large
    try:
        async with asyncio.timeout(limits.WAIT_SECONDS):
            body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except TimeoutError:
        raise TeenPattiError("too_slow", say("The message took too long to arrive. Try again.")) from None
    return read_object(body.removeprefix(b"\xef\xbb\xbf"))


def _admission(request: web.Request, code: str | None, wanted: NewTable | NewPlayer) -> Admission:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 0 < len(key) <= limits.KEY_LENGTH:
        raise TeenPattiError(
            "bad_request", say("An Idempotency-Key has 1 to {most} characters.", most=limits.KEY_LENGTH)
        )
    return admission(request.app[ROOMS].store.secret, code, key, msgspec.json.encode(wanted, order="sorted"))
