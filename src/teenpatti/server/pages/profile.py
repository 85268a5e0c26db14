"""A spare copy of a browser's profile. Safari deletes what a script stored after a week, but not this cookie.

The server stores none of it and never reads the cookie. Only the page does.
"""

from urllib.parse import quote

from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.wire import encode
from teenpatti.server import limits
from teenpatti.server.api import json_response, read_body
from teenpatti.server.seat_cookie import LONGEST_KEPT, is_secure
from teenpatti.table import NewPlayer, read
from teenpatti.table.names import clean_name

routes = web.RouteTableDef()


@routes.post("/ui/profile/name")
async def check_name(request: web.Request) -> web.Response:
    """The name as a table would keep it, so that a bad one is refused now and not when a game starts."""
    return json_response({"name": clean_name(read(await read_body(request), NewPlayer).name)})


@routes.post("/ui/profile")
async def keep_profile(request: web.Request) -> web.Response:
    """An empty profile deletes the cookie."""
    profile = await read_body(request)
    value = quote(encode(profile), safe="")
    if len(value) > limits.PROFILE_BYTES:
        raise TeenPattiError(
            "too_large", say("A request holds at most {most} bytes.", most=limits.PROFILE_BYTES)
        )
    response = web.Response(status=204)
    seconds = LONGEST_KEPT if profile else 0
    response.set_cookie("profile", value, max_age=seconds, samesite="Lax", secure=is_secure(request))
    return response
