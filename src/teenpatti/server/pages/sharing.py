"""Who can open this server's links, and the button that lets anyone."""

from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.invitations import Invitations, Sharing
from teenpatti.server.addresses import EVERY_ADDRESS, is_local, reach_of
from teenpatti.server.api import json_response
from teenpatti.server.request_info import (
    OPERATOR_COOKIE,
    OPTIONS,
    TUNNEL,
    base_url,
    is_operator,
    is_tunnelled,
)
from teenpatti.server.sharing.programs import find_program

routes = web.RouteTableDef()


def invitations(request: web.Request) -> Invitations:
    here, can_share = base_url(request), TUNNEL in request.app and not request.app[OPTIONS].public_url
    sharing = _sharing(request) if can_share and is_operator(request) else None
    local_only = request.app[OPTIONS].host not in EVERY_ADDRESS and is_local(request.app[OPTIONS].host)
    # A new address can't be told through the old one.
    return Invitations(here, reach_of(here), can_share and not is_tunnelled(request), sharing, local_only)


def _sharing(request: web.Request) -> Sharing:
    tunnel = request.app[TUNNEL]
    try:
        service = find_program(request.app[OPTIONS]).service
    except TeenPattiError as error:
        return Sharing("off", None, error.phrase)
    problem = None
    if tunnel.problem is not None:
        problem = say("No link from {service} yet. Still trying. {why}", service=service, why=tunnel.problem)
    return Sharing("open" if tunnel.address else "opening" if tunnel.wanted else "off", service, problem)


@routes.get("/ui/operator/{key}")
async def become_operator(request: web.Request) -> web.Response:
    """The link that the server opens and prints as it starts."""
    response = web.Response(status=303, headers={"Location": "/", "Cache-Control": "no-store"})
    if is_operator(request, request.match_info["key"]):
        response.set_cookie(OPERATOR_COOKIE, request.match_info["key"], httponly=True, samesite="Lax")
    return response


@routes.get("/ui/invitations")
async def show_invitations(request: web.Request) -> web.Response:
    return json_response(invitations(request))


@routes.put("/ui/tunnel")
@routes.delete("/ui/tunnel")
async def open_or_close_tunnel(request: web.Request) -> web.Response:
    if invitations(request).sharing is None:
        raise TeenPattiError("not_operator", say("Only the person who started the server can do that."))
    if request.method == "PUT":
        request.app[TUNNEL].open()
    else:
        await request.app[TUNNEL].close()
    return json_response(invitations(request))
