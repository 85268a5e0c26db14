"""The requests that make, join, read, change and delete a group."""

from aiohttp import web
from msgspec import Struct

from teenpatti.group.commands import dispatch
from teenpatti.group.commands.guards import need_organiser
from teenpatti.group.commands.types import (
    GroupCommand,
    GroupFromTable,
    NewGroup,
    NewPerson,
    Recount,
    SeatEveryone,
    read_group_command,
)
from teenpatti.group.queries import belonging
from teenpatti.group.views import group_view
from teenpatti.protocol.messages import Asked, GroupCreated, Joined, KeptSeat, OneTimeLink
from teenpatti.server import api, limits
from teenpatti.server.api import json_response, read_body
from teenpatti.server.groups.finding import (
    find_group,
    group_url,
    load_party,
    need_person_asking,
    person_asking,
)
from teenpatti.server.keys import Admission, hash_token, new_pass
from teenpatti.server.request_info import (
    LIMITS,
    ROOMS,
    allow_new_table,
    bearer_token,
    caller,
    find_room,
    need_bearer,
)
from teenpatti.server.seat_cookie import keep_token, kept_token
from teenpatti.table import Table, Visitor, read
from teenpatti.table.commands.admission import request_id
from teenpatti.table.commands.ownership import need_owner
from teenpatti.table.errors import ForTheGroup

routes = web.RouteTableDef()


@routes.post("/api/groups")
async def create_group(request: web.Request) -> web.Response:
    wanted = read(await read_body(request), NewGroup)
    allow_new_table(request)
    given = _admission(request, None, wanted)
    await request.app[ROOMS].group(given.code).create(wanted, hash_token(given.token), given.receipt)
    return _with_cookie(request, GroupCreated(given.code, given.token), 201, given.code, given.token)


@routes.post("/api/tables/{code}/group")
async def make_group_of_table(request: web.Request) -> web.Response:
    """Asked again, it gives the group that the table is in."""
    room, wanted = find_room(request), read(await read_body(request), GroupFromTable)

    async def load() -> Table:
        table = await room.current()
        need_owner(table, need_bearer(request, table))
        return table

    await load()
    allow_new_table(request)
    await request.app[ROOMS].group(room.code).create_from(load, wanted)
    code, token = belonging(room.table).code, bearer_token(request)
    return _with_cookie(request, GroupCreated(code, token), 201, code, token)


@routes.post("/api/groups/{code}/people")
async def join_group(request: web.Request) -> web.Response:
    room, wanted = find_group(request), read(await read_body(request), NewPerson)
    _spend(request)
    given, earlier = _admission(request, room.code, wanted), kept_token(request)
    one_time = wanted.one_time_pass and hash_token(wanted.one_time_pass)
    visitor = Visitor(
        wanted.name, hash_token(given.token), one_time, earlier and hash_token(earlier), wanted.ask
    )
    await room.change(lambda party, outside: dispatch.join(party, visitor, outside), given.receipt)
    if wanted.ask and (await room.current()).group.holder_of(visitor.token_hash) is None:
        return json_response(Asked(given.token, request_id(visitor.token_hash)), 202)
    return _with_cookie(request, Joined(given.token), 201, room.code, given.token)


@routes.get("/api/groups/{code}")
async def show_group(request: web.Request) -> web.Response:
    party = await load_party(request)
    return json_response(group_view(party, need_person_asking(request, party).id))


@routes.get("/ui/groups/{code}")
async def show_group_to_anyone(request: web.Request) -> web.Response:
    party = await load_party(request)
    person = person_asking(request, party)
    return json_response(group_view(party, person.id if person else None))


@routes.post("/api/groups/{code}/seating")
async def seat_everyone(request: web.Request) -> web.Response:
    return await _carry_out(request, read(await read_body(request), SeatEveryone))


@routes.post("/api/groups/{code}/commands")
async def command(request: web.Request) -> web.Response:
    return await _carry_out(request, read_group_command(await read_body(request)))


async def _carry_out(request: web.Request, wanted: GroupCommand) -> web.Response:
    room = find_group(request)
    actor = need_person_asking(request, await room.current())
    _spend(request, limits.RECOUNTS if isinstance(wanted, Recount) else limits.GROUP_CHANGES)
    await room.change(
        # The token may have died while this waited its turn.
        lambda party, outside: dispatch.submit(party, need_person_asking(request, party), wanted, outside),
        _admission(request, f"{room.code} {actor.id}", wanted).receipt,
    )
    return json_response(group_view(await room.current(), actor.id))


@routes.post("/api/groups/{code}/passes")
async def make_pass(request: web.Request) -> web.Response:
    room, one_time = find_group(request), new_pass()
    _spend(request)
    await room.change(
        lambda party, outside: dispatch.give_pass(
            party, need_person_asking(request, party), hash_token(one_time), outside
        )
    )
    return json_response(OneTimeLink(f"{group_url(request, room.code)}#pass={one_time}"), 201)


@routes.post("/api/groups/{code}/seat")
async def keep_place(request: web.Request) -> web.Response:
    """With a token, put it in the cookie. Without one, give back the cookie's."""
    party = await load_party(request)
    if person_asking(request, party) is None:
        return json_response(KeptSeat(kept_token(request)))
    token = bearer_token(request)
    return _with_cookie(request, KeptSeat(token), 200, party.group.code, token)


@routes.delete("/api/groups/{code}")
async def delete_group(request: web.Request) -> web.Response:
    await find_group(request).delete(
        lambda party: need_organiser(party.group, need_person_asking(request, party))
    )
    return web.Response(status=204)


@routes.delete("/api/tables/{code}")
async def delete_any_table(request: web.Request) -> web.Response:
    """A group's table is the organiser's to delete, wherever they are sitting."""
    try:
        return await api.delete_table(request)
    except ForTheGroup as elsewhere:
        code = find_room(request).code
        await (
            request.app[ROOMS]
            .group(elsewhere.group)
            .change(
                lambda party, outside: dispatch.delete_table(
                    party, need_person_asking(request, party), code, outside
                )
            )
        )
    return web.Response(status=204)


def _spend(request: web.Request, rate: limits.Rate = limits.GROUP_CHANGES) -> None:
    request.app[LIMITS].spend(caller(request), rate)


def _admission(request: web.Request, code: str | None, wanted: Struct) -> Admission:
    """A key that was also used for a table gives another code and token here."""
    return api.admit(request, code, wanted, "group ")


def _with_cookie(request: web.Request, answer: Struct, status: int, code: str, token: str) -> web.Response:
    return keep_token(request, json_response(answer, status), code, token, "groups")
