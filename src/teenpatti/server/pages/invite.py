"""A table's address, as text and as a QR code."""

import io

import segno
from aiohttp import web

from teenpatti.protocol.errors import bad_token
from teenpatti.server.request_info import base_url, bearer, load_table
from teenpatti.table import Table

routes = web.RouteTableDef()


def invite_url(request: web.Request, table: Table) -> str:
    return f"{base_url(request)}/t/{table.code}"


@routes.get("/t/{code}/qr.svg")
async def invite_qr(request: web.Request) -> web.Response:
    return _qr(invite_url(request, await load_table(request)))


@routes.post("/api/tables/{code}/qr")
async def seat_qr(request: web.Request) -> web.Response:
    """For moving to another phone. The token goes after the `#`, which browsers never send."""
    table = await load_table(request)
    if bearer(request, table) is None:
        raise bad_token()
    token = request.headers["Authorization"].split()[-1]
    return _qr(f"{invite_url(request, table)}#seat={token}")


def _qr(address: str) -> web.Response:
    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml", headers=headers)
