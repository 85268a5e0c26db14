"""The requests that make, join and delete a table."""

import asyncio
from typing import Any

import msgspec
from aiohttp import web

from teenpatti.base.decoding import to_text
from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.errors import bad_token, too_slow
from teenpatti.protocol.messages import Asked, Created, Joined, KeptSeat, OneTimeLink
from teenpatti.protocol.wire import encode, read_from_client
from teenpatti.server import limits
from teenpatti.server.keys import Admission, admission, hash_token, new_pass
from teenpatti.server.request_info import (
    LIMITS,
    ROOMS,
    allow_new_table,
    bearer,
    bearer_token,
    caller,
    find_room,
    invite_url,
    load_table,
    need_bearer,
)
from teenpatti.server.seat_cookie import keep_token, kept_token
from teenpatti.table import NewPlayer, NewTable, Table, Visitor, read
from teenpatti.table.commands.admission import request_id
from teenpatti.table.commands.guards import need_no_group
from teenpatti.table.commands.ownership import need_owner


def json_response(data: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=encode(data), status=status, content_type="application/json", headers=headers)


async def health(request: web.Request) -> web.Response:
    await request.app[ROOMS].store.check()
    return json_response({"ready": True})


async def create_table(request: web.Request) -> web.Response:
    wanted = read(await read_body(request), NewTable)
    allow_new_table(request)
    given = admit(request, None, wanted)
    await request.app[ROOMS].room(given.code).create(wanted, hash_token(given.token), given.receipt)
    return keep_token(request, json_response(Created(given.code, given.token), 201), given.code, given.token)


async def join_table(request: web.Request) -> web.Response:
    room = find_room(request)
    wanted = read(await read_body(request), NewPlayer)
    waits = wanted.ask or wanted.queue
    if waits:
        request.app[LIMITS].spend(caller(request), limits.REQUESTS_TO_JOIN)
    given = admit(request, room.code, wanted)
    token_hash, earlier = hash_token(given.token), kept_token(request)
    one_time = wanted.one_time_pass and hash_token(wanted.one_time_pass)
    visitor = Visitor(
        wanted.name, token_hash, one_time, earlier and hash_token(earlier), wanted.ask, wanted.queue
    )
    await room.join(visitor, given.receipt)
    if waits and room.table.holder_of(token_hash) is None:
        return json_response(Asked(given.token, request_id(token_hash)), 202)
    return keep_token(request, json_response(Joined(given.token), 201), room.code, given.token)


async def leave_queue(request: web.Request) -> web.Response:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise bad_token()
    await find_room(request).leave_queue(hash_token(token.strip()))
    return web.Response(status=204)


async def make_pass(request: web.Request) -> web.Response:
    room, one_time = find_room(request), new_pass()
    await room.give_pass(lambda table: need_bearer(request, table), hash_token(one_time))
    return json_response(OneTimeLink(f"{invite_url(request, room.table)}#pass={one_time}"), 201)


async def keep_seat(request: web.Request) -> web.Response:
    """With a token, put it in the cookie. Without one, give back the cookie's."""
    table = await load_table(request)
    if bearer(request, table) is None:
        return json_response(KeptSeat(kept_token(request)))
    token = bearer_token(request)
    return keep_token(request, json_response(KeptSeat(token)), table.code, token)


async def delete_table(request: web.Request) -> web.Response:
    def check(table: Table) -> None:
        need_no_group(table)
        need_owner(table, need_bearer(request, table))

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


def admit(request: web.Request, code: str | None, wanted: msgspec.Struct, purpose: str = "") -> Admission:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 0 < len(key) <= limits.KEY_LENGTH:
        raise TeenPattiError(
            "bad_request", say("An Idempotency-Key has 1 to {most} characters.", most=limits.KEY_LENGTH)
        )
    return admission(
        request.app[ROOMS].store.secret,
        code,
        key and purpose + key,
        msgspec.json.encode(wanted, order="sorted"),
    )
