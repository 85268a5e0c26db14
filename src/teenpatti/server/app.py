"""The aiohttp application, and the guards that every request passes."""

from aiohttp import web
from aiohttp.typedefs import Handler

from teenpatti.protocol.errors import status_of
from teenpatti.protocol.messages import ErrorAnswer
from teenpatti.server import api, limits, sockets
from teenpatti.server.addresses import check_origin
from teenpatti.server.failures import as_refusal, refusal
from teenpatti.server.groups.api import routes as group_routes
from teenpatti.server.limits import Limits, TooFast
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Options
from teenpatti.server.pages import add_routes
from teenpatti.server.pages.site import error_page
from teenpatti.server.request_info import LIMITS, OPTIONS, ROOMS, caller, options_for

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    # A table's address is its invitation, so it is kept from other sites.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def make_app(options: Options, rooms: Rooms, most_sockets: int = limits.SOCKETS) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=limits.BODY_BYTES)
    app[OPTIONS] = options
    app[ROOMS] = rooms
    app[LIMITS] = Limits(options.rate_limit, most_sockets)
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/healthz", api.health)
    app.router.add_post("/api/tables", api.create_table)
    app.router.add_post("/api/tables/{code}/players", api.join_table)
    app.router.add_post("/api/tables/{code}/passes", api.make_pass)
    app.router.add_delete("/api/tables/{code}/queue", api.leave_queue)
    app.router.add_post("/api/tables/{code}/seat", api.keep_seat)
    app.router.add_get("/api/tables/{code}/socket", sockets.serve_socket, allow_head=False)
    app.router.add_get("/api/groups/{code}/socket", sockets.serve_group_socket, allow_head=False)
    app.add_routes(group_routes)
    add_routes(app)
    return app


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-cache")


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Apply the rate limit and the Origin check, and answer every failure."""
    try:
        request.app[LIMITS].spend(caller(request), limits.REQUESTS)
        if request.method not in ("GET", "HEAD") or "Upgrade" in request.headers:
            check_origin(request, options_for(request))
        return await handler(request)
    except web.HTTPRedirection:
        raise
    except ConnectionError:
        return web.Response(status=400)  # nobody is there to read it
    except Exception as raised:
        return _refuse(request, raised)


def _refuse(request: web.Request, raised: Exception) -> web.Response:
    """Someone who followed a link gets a page, and a program gets JSON."""
    error = request.app[LIMITS].charge(caller(request), as_refusal(raised, "answering a request"))
    answer = ErrorAnswer(refusal(error))
    response = error_page(request, error)
    if response is None:
        response = api.json_response(answer, status_of(error))
    if isinstance(raised, web.HTTPMethodNotAllowed):
        response.headers["Allow"] = raised.headers["Allow"]
    elif isinstance(error, TooFast):
        response.headers["Retry-After"] = str(error.seconds)
    elif response.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
