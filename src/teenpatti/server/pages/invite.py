"""A table's or a group's address, as text and as a QR code."""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import segno
from aiohttp import web

from teenpatti.server.groups.finding import group_url, load_party, need_person_asking
from teenpatti.server.request_info import bearer_token, invite_url, load_table, need_bearer

routes = web.RouteTableDef()

# A thread of its own, so that an invitation waits for no download, and holds up no move.
_DRAWING = ThreadPoolExecutor(1, "teenpatti-qr")


@routes.get("/t/{code}/qr.svg")
async def invite_qr(request: web.Request) -> web.Response:
    return await _qr(_draw_invitation, invite_url(request, await load_table(request)))


@routes.post("/api/tables/{code}/qr")
async def seat_qr(request: web.Request) -> web.Response:
    """For moving to another phone. The token goes after the `#`, which browsers never send."""
    table = await load_table(request)
    need_bearer(request, table)
    return await _qr(_draw, f"{invite_url(request, table)}#seat={bearer_token(request)}")


@routes.get("/g/{code}/qr.svg")
async def group_qr(request: web.Request) -> web.Response:
    return await _qr(_draw_invitation, group_url(request, (await load_party(request)).group.code))


@routes.post("/api/groups/{code}/qr")
async def person_qr(request: web.Request) -> web.Response:
    party = await load_party(request)
    need_person_asking(request, party)
    return await _qr(_draw, f"{group_url(request, party.group.code)}#seat={bearer_token(request)}")


def _draw(address: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()


_draw_invitation = lru_cache(maxsize=256)(_draw)  # a seat's code holds its token, so it isn't kept


async def _qr(draw: Callable[[str], bytes], address: str) -> web.Response:
    picture = await asyncio.get_running_loop().run_in_executor(_DRAWING, draw, address)
    return web.Response(body=picture, content_type="image/svg+xml", headers={"Cache-Control": "no-store"})
