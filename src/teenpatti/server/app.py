"""The aiohttp application, and the guards that every request passes."""

from aiohttp import web
from aiohttp.typedefs import Handler

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.server import api, limits, sockets
from teenpatti.server.access import LIMITS, ROOMS, SETTINGS, caller
from teenpatti.server.addresses import check_origin
from teenpatti.server.failures import fault, refusal, status_of
from teenpatti.server.limits import Limits, TooFast
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Settings
from teenpatti.server.pages import add_routes

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    # A table's address is its invitation, so it is kept from other sites.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def make_app(settings: Settings, rooms: Rooms, most_sockets: int = limits.SOCKETS) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=limits.BODY_BYTES)
    app[SETTINGS] = settings
    app[ROOMS] = rooms
    app[LIMITS] = Limits(settings.rate_limit, most_sockets)
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/healthz", api.health)
    app.router.add_post("/api/tables", api.create_table)
    app.router.add_delete("/api/tables/{code}", api.delete_table)
    app.router.add_post("/api/tables/{code}/players", api.join_table)
    app.router.add_get("/api/tables/{code}/socket", sockets.serve_socket, allow_head=False)
    add_routes(app)
    return app


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-cache")


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Apply the rate limit and the Origin check, and turn every failure into the JSON error."""
    try:
        request.app[LIMITS].spend(caller(request), limits.REQUESTS)
        if request.method not in ("GET", "HEAD") or "Upgrade" in request.headers:
            check_origin(request, request.app[SETTINGS])
        return await handler(request)
    except TeenPattiError as error:
        return _refuse(request.app[LIMITS].charge(caller(request), error))
    except web.HTTPClientError as error:
        response = _refuse(_reword(error))
        if "Allow" in error.headers:
            response.headers["Allow"] = error.headers["Allow"]
        return response
    except web.HTTPException:
        raise
    except ConnectionError:
        return web.Response(status=400)  # nobody is there to read it
    except Exception as error:
        return _refuse(fault("answering a request", error))


def _reword(error: web.HTTPClientError) -> TeenPattiError:
    """aiohttp's own refusals, in the same form as ours."""
    if error.status in (403, 404):
        return TeenPattiError("not_found", say("There is nothing at this address."))
    if error.status == 405:
        allowed = error.headers["Allow"].split(",")
        return TeenPattiError("bad_method", say("This address takes only {methods}.", methods=allowed))
    return TeenPattiError("bad_request", say("The server can’t understand this request."))


def _refuse(error: TeenPattiError) -> web.Response:
    response = api.json_response({"error": refusal(error)}, status_of(error))
    if isinstance(error, TooFast):
        response.headers["Retry-After"] = str(error.seconds)
    elif response.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
