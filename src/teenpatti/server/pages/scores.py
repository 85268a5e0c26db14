"""A table's past, and the coach."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from msgspec.structs import replace

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import say
from teenpatti.bots import coach
from teenpatti.protocol.wire import encode
from teenpatti.server.api import json_response
from teenpatti.server.limits import REPORTS
from teenpatti.server.pages import work
from teenpatti.server.pages.site import language_of
from teenpatti.server.request_info import LIMITS, ROOMS, bearer, caller, load_lines, load_table, need_bearer
from teenpatti.table import Line, Table, TableError
from teenpatti.table.queries import bots_among, has_coach
from teenpatti.table.scores.evenings import find_evening
from teenpatti.table.scores.sheet import EveningSummary, Sheet, score_sheet
from teenpatti.table.views.past_rounds import no_such_round, record_for, replay_for
from teenpatti.table.views.report import MOST_LINES, report_for
from teenpatti.table.views.table_view import round_view
from teenpatti.web.spreadsheet import scores_csv

routes = web.RouteTableDef()

_LINES_HELD = 200  # in memory at once, in writing records
_LINES_BACK = 8  # read at once, in looking for a recent round


@routes.get("/ui/tables/{code}")
async def find_table(request: web.Request) -> web.Response:
    return json_response({"table": (await load_table(request)).code})


@routes.get("/ui/tables/{code}/sheet")
async def sheet(request: web.Request) -> web.Response:
    table = await load_table(request)
    return as_json(await _from_sheet(request, table, encode))


@routes.get("/t/{code}/scores.csv")
async def spreadsheet(request: web.Request) -> web.Response:
    table, language = await load_table(request), language_of(request)
    corrections = request.query.get("corrections")
    if corrections not in (None, "merged"):
        raise TableError(
            "bad_request", say("To merge corrections into their rounds, add ?corrections=merged.")
        )
    merged = corrections == "merged"
    body = await _from_sheet(request, table, lambda sheet: scores_csv(sheet, language, merged=merged))
    return as_download(body, "text/csv", f"teenpatti-scores-{_evening(request, table)}.csv")


@routes.get("/t/{code}/rounds.jsonl")
async def records(request: web.Request) -> web.Response:
    table = await load_table(request)
    reader = bearer(request, table)

    def write(lines: list[Line]) -> bytes:
        return b"".join(encode(record_for(line, reader)) + b"\n" for line in lines if line.round)

    number, parts = _evening(request, table), []
    async with work.turn(request):
        evening = find_evening(await request.app[ROOMS].store.evenings(table), number)
        for start in range(evening.start, evening.stop, _LINES_HELD):
            lines = await load_lines(request, table, start, min(start + _LINES_HELD, evening.stop))
            parts.append(await asyncio.to_thread(write, lines))
    return as_download(b"".join(parts), "application/jsonl", f"teenpatti-rounds-{number}.jsonl")


@routes.get("/ui/tables/{code}/lines/{line:[0-9]{1,9}}")
async def replay(request: web.Request) -> web.Response:
    table, index = await load_table(request), int(request.match_info["line"])
    async with work.turn(request):
        return await _replay(request, table, index)


@routes.get("/ui/tables/{code}/rounds/{number:[0-9]{1,9}}")
async def recent_replay(request: web.Request) -> web.Response:
    """A round of this evening. It is sought from the end, where the one to review is."""
    table, number = await load_table(request), int(request.match_info["number"])
    async with work.turn(request):
        for stop in range(table.line_count, 0, -_LINES_BACK):
            lines = await load_lines(request, table, stop - _LINES_BACK, stop)
            for back, line in enumerate(reversed(lines), 1):
                if line.evening != table.evening.number or (line.round and line.number < number):
                    raise no_such_round()
                if line.round and line.number == number:
                    return await _replay(request, table, stop - back)
    raise no_such_round()


async def _replay(request: web.Request, table: Table, index: int) -> web.Response:
    reader = bearer(request, table)
    lines = await load_lines(request, table, index, index + 1)
    if not lines:
        raise no_such_round()
    return as_json(await asyncio.to_thread(lambda: encode(replay_for(table, lines[0], reader))))


@routes.get("/ui/tables/{code}/report")
async def report(request: web.Request) -> web.Response:
    table = await load_table(request)
    reader, number = need_bearer(request, table), _evening(request, table)
    request.app[LIMITS].spend(caller(request), REPORTS)
    async with work.turn(request):
        evening = find_evening(await request.app[ROOMS].store.evenings(table), number)
        start = max(evening.start, evening.stop - MOST_LINES)
        lines, cut = await load_lines(request, table, start, evening.stop), start > evening.start
        return json_response(await asyncio.to_thread(report_for, table, lines, reader, start, cut=cut))


@routes.get("/api/tables/{code}/hint")
async def hint(request: web.Request) -> web.Response:
    table = await load_table(request)
    member = need_bearer(request, table)
    if not has_coach(table):
        raise TableError("not_allowed", say("Hints are off at this table."))
    view = round_view(table, member.id)
    if view is None:
        raise MoveError("not_your_turn", say("A hint is ready only on your own turn."))
    bots = bots_among(table, table.evening.players)
    return json_response(await work.in_turn(request, lambda: coach.hint(view, bots)))


def _evening(request: web.Request, table: Table) -> int:
    typed = request.query.get("evening", str(table.evening.number))
    if not (typed.isdecimal() and len(typed) < 10):
        raise TableError("bad_request", say("An evening is given by its number, as in ?evening=2."))
    return int(typed)


async def _from_sheet(request: web.Request, table: Table, write: Callable[[Sheet], bytes]) -> bytes:
    """Reads only the evening that is asked for."""
    number = _evening(request, table)
    async with work.turn(request):
        evenings = await request.app[ROOMS].store.evenings(table)
        evening, listed = (
            find_evening(evenings, number),
            [EveningSummary(e.number, e.began) for e in evenings],
        )
        lines = await load_lines(request, table, evening.start, evening.stop)
        return await asyncio.to_thread(
            lambda: write(replace(score_sheet(table, lines, number, evening.start), evenings=listed))
        )


def as_json(body: bytes) -> web.Response:
    return web.Response(body=body, content_type="application/json", headers={"Cache-Control": "no-store"})


def as_download(body: bytes, content_type: str, name: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)
