"""What a route needs to know of a group: which one, who is asking, and its address."""

from aiohttp import web

from teenpatti.group.errors import not_in_group, unknown_group
from teenpatti.group.state import Party, Person
from teenpatti.server.keys import person_hash
from teenpatti.server.live.group_room import GroupRoom
from teenpatti.server.request_info import ROOMS, base_url, route_code, sent_token


def find_group(request: web.Request) -> GroupRoom:
    """The room for the route's `{code}`, which may turn out to have no group."""
    code = route_code(request)
    if code is None:
        raise unknown_group()
    return request.app[ROOMS].group(code)


async def load_party(request: web.Request) -> Party:
    """The group that the route's `{code}` names, with its tables. Raises `unknown_table`."""
    return await find_group(request).current()


def person_asking(request: web.Request, party: Party) -> Person | None:
    """The person whose token is in `Authorization: Bearer`; None without the header."""
    return need_person_asking(request, party) if "Authorization" in request.headers else None


def need_person_asking(request: web.Request, party: Party) -> Person:
    person = party.group.holder_of(
        person_hash(request.app[ROOMS].store.secret, party.group, sent_token(request))
    )
    if person is None:
        raise not_in_group()
    return person


def group_url(request: web.Request, code: str) -> str:
    return f"{base_url(request)}/g/{code}"
