"""What a route needs to know: its table, who is asking, and the address to put in invitations."""

import hmac
from ipaddress import ip_network

from aiohttp import web
from msgspec.structs import replace

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.errors import bad_token, unknown_table
from teenpatti.protocol.links import leading_code
from teenpatti.server import addresses, limits
from teenpatti.server.door import Visit
from teenpatti.server.keys import read_code, seat_hash
from teenpatti.server.limits import Limits
from teenpatti.server.live.room import Room
from teenpatti.server.live.rooms import Rooms
from teenpatti.server.options import Options
from teenpatti.server.sharing.tunnel import Tunnel
from teenpatti.table import Line, Member, Table

OPTIONS = web.AppKey("options", Options)
LIMITS = web.AppKey("limits", Limits)
ROOMS = web.AppKey("rooms", Rooms)
TUNNEL = web.AppKey("tunnel", Tunnel)

OPERATOR_COOKIE = "operator"
_TUNNEL_END = (ip_network("127.0.0.1"),)


def is_tunnelled(request: web.Request) -> bool:
    return isinstance(request.protocol, Visit) and request.protocol.tunnelled


def options_for(request: web.Request) -> Options:
    """A tunnel is the public address for everyone, and a trusted proxy for its own requests alone."""
    options, tunnel = request.app[OPTIONS], request.app.get(TUNNEL)
    if tunnel and tunnel.address:
        options = replace(options, public_url=tunnel.address)
    return replace(options, trusted_proxies=_TUNNEL_END) if is_tunnelled(request) else options


def caller(request: web.Request) -> str:
    return addresses.client_address(request, options_for(request))


def is_operator(request: web.Request, key: str | None = None) -> bool:
    """Whether `key`, or else the browser's cookie, is the key of whoever started the server."""
    key = key or request.cookies.get(OPERATOR_COOKIE, "")
    return key.isascii() and hmac.compare_digest(key, request.app[OPTIONS].operator_key)


def allow_new_table(request: web.Request) -> None:
    """Someone who finds a shared address may join, but not fill the operator's disk with tables."""
    if is_tunnelled(request) and not (request.app[OPTIONS].share_new_tables or is_operator(request)):
        why = say("New tables can’t be started from this address. Ask your host for their table’s link.")
        raise TeenPattiError("not_operator", why)
    request.app[LIMITS].spend(caller(request), limits.NEW_TABLES)


def route_code(request: web.Request) -> str | None:
    typed = request.match_info["code"]
    return read_code(typed if request.path.startswith("/api/") else leading_code(typed))


def find_room(request: web.Request) -> Room:
    """The room for the route's `{code}`, which may turn out to have no table."""
    code = route_code(request)
    if code is None:
        raise unknown_table()
    return request.app[ROOMS].room(code)


async def load_table(request: web.Request) -> Table:
    """The table that the route's `{code}` names, in any case. Raises `unknown_table`."""
    return await find_room(request).current()


async def load_lines(
    request: web.Request, table: Table, start: int = 0, stop: int | None = None
) -> list[Line]:
    """The table's score-sheet lines from `start` up to `stop`, by default all of them."""
    return await request.app[ROOMS].store.lines(table, start, stop)


def bearer(request: web.Request, table: Table) -> Member | None:
    """The player whose token is in `Authorization: Bearer`; None without the header."""
    if "Authorization" not in request.headers:
        return None
    member = table.holder_of(seat_hash(request.app[ROOMS].store.secret, table, sent_token(request)))
    if member is None:
        raise bad_token()
    return member


def need_bearer(request: web.Request, table: Table) -> Member:
    member = bearer(request, table)
    if member is None:
        raise bad_token()
    return member


def sent_token(request: web.Request) -> str:
    """What follows `Authorization: Bearer`, or else nothing, which is nobody's token."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def bearer_token(request: web.Request) -> str:
    return request.headers["Authorization"].split()[-1]


def invite_url(request: web.Request, table: Table) -> str:
    return f"{base_url(request)}/t/{table.code}"


def base_url(request: web.Request) -> str:
    """Where other people's phones can reach this server, with no slash at the end."""
    options = options_for(request)
    if options.public_url:
        return options.public_url
    origin = addresses.request_origin(request, options)
    if addresses.is_local(origin.host) and options.host in addresses.EVERY_ADDRESS:
        origin = origin.with_host(addresses.wifi_address() or "localhost")
    return str(origin)
