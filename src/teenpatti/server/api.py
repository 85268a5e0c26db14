"""The requests that make, join and delete a table."""

import asyncio
from typing import Any

import msgspec
from aiohttp import web

from teenpatti.base.decoding import to_text
from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.errors import bad_token, too_slow
from teenpatti.protocol.messages import Created, Joined
from teenpatti.protocol.wire import encode, read_from_client
from teenpatti.server import limits
from teenpatti.server.keys import Admission, admission, hash_token
from teenpatti.server.request_info import LIMITS, ROOMS, bearer, caller, find_room
from teenpatti.table import NewPlayer, NewTable, Table, read
from teenpatti.table.commands.guards import need_host


def json_response(data: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=encode(data), status=status, content_type="application/json", headers=headers)


async def health(request: web.Request) -> web.Response:
    await request.app[ROOMS].store.check()
    return json_response({"ready": True})


async def create_table(request: web.Request) -> web.Response:
    wanted = read(await read_body(request), NewTable)
    request.app[LIMITS].spend(caller(request), limits.NEW_TABLES)
    given = _admission(request, None, wanted)
    await request.app[ROOMS].room(given.code).create(wanted, hash_token(given.token), given.receipt)
    return json_response(Created(given.code, given.token), 201)


async def join_table(request: web.Request) -> web.Response:
    room = find_room(request)
    wanted = read(await read_body(request), NewPlayer)
    given = _admission(request, room.code, wanted)
    await room.join(wanted.name, hash_token(given.token), given.receipt)
    return json_response(Joined(given.token), 201)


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
        raise too_slow() from None
    return read_from_client(to_text(body))


def _admission(request: web.Request, code: str | None, wanted: NewTable | NewPlayer) -> Admission:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 0 < len(key) <= limits.KEY_LENGTH:
        raise TeenPattiError(
            "bad_request", say("An Idempotency-Key has 1 to {most} characters.", most=limits.KEY_LENGTH)
        )
    return admission(request.app[ROOMS].store.secret, code, key, msgspec.json.encode(wanted, order="sorted"))
