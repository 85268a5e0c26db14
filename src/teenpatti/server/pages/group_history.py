"""A group's past. Anyone with the link may read it, until the group is locked."""

import asyncio
import time
from collections.abc import Callable

from aiohttp import web

from teenpatti.base.phrase import say
from teenpatti.group.change import open_stretch
from teenpatti.group.errors import GroupError
from teenpatti.group.history import EVENINGS_LISTED, GroupHistory, group_history
from teenpatti.group.state import Group
from teenpatti.protocol.wire import encode
from teenpatti.server.groups.finding import find_group, person_asking
from teenpatti.server.pages import work
from teenpatti.server.pages.scores import as_download, as_json
from teenpatti.server.pages.site import language_of
from teenpatti.web.spreadsheet import group_csv

routes = web.RouteTableDef()


@routes.get("/api/groups/{code}/history")
async def history(request: web.Request) -> web.Response:
    typed = request.query.get("before")
    if typed is not None and not (typed.isdecimal() and len(typed) < 10):
        raise GroupError("bad_request", say("An evening is given by its number, as in ?before=31."))
    before = None if typed is None else int(typed)
    return as_json(await _from_history(request, lambda _, past: encode(past), EVENINGS_LISTED, before))


@routes.get("/g/{code}/scores.csv")
async def spreadsheet(request: web.Request) -> web.Response:
    language = language_of(request)
    body = await _from_history(request, lambda group, past: group_csv(group, past, language))
    return as_download(body, "text/csv", "teenpatti-group-scores.csv")


async def _from_history(
    request: web.Request,
    write: Callable[[Group, GroupHistory], bytes],
    most: int | None = None,
    before: int | None = None,
) -> bytes:
    """Reads only tonight's lines, and at `most` so many of the filed evenings."""
    room = find_group(request)
    async with work.turn(request):
        party = await room.current()
        group, latest = party.group, before is None
        if person_asking(request, party) is None and group.locked:
            raise GroupError("table_locked", say("This group is locked, so only its people see its history."))
        stop = group.tonight.number if before is None else min(before, group.tonight.number)
        filed = await room.store.evenings(group, 1 if most is None else stop - most, stop)
        stretches = map(open_stretch, party.tables.values())
        tonight = [tally for stretch in stretches if (tally := await room.store.tally(party, stretch))]
        return await asyncio.to_thread(
            lambda: write(group, group_history(group, filed, tonight, time.time(), latest=latest))
        )
