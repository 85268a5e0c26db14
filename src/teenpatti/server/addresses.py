"""Who is calling, from which page, and at what address others can reach this server."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web
from yarl import URL

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.invitations import Reach
from teenpatti.server.options import Options

EVERY_ADDRESS = (None, "", "0.0.0.0", "::")
_LONGEST_ORIGIN = len("https://:65535") + 254  # DNS allows no longer name


def wifi_address() -> str | None:
    """This machine's address on its network. Connecting a UDP socket picks a route and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # reserved for examples, so it takes the default route
            found: str = probe.getsockname()[0]
    except OSError:
        return None
    return None if is_local(found) else found


def is_local(host: str | None) -> bool:
    """Whether a host name or address means only "this machine"."""
    address = _parse(host)
    return host == "localhost" or (address is not None and (address.is_loopback or address.is_unspecified))


def reach_of(url: str) -> Reach:
    """Who can open an address."""
    host = URL(url).host or ""
    if is_local(host):
        return "computer"
    address = _parse(host)
    private = not address.is_global if address else "." not in host or host.endswith((".local", ".lan"))
    return "wifi" if private else "anyone"


def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(address: IPv4Address | IPv6Address | None, options: Options) -> bool:
    return address is not None and any(address in network for network in options.trusted_proxies)


def client_address(request: web.Request, options: Options) -> str:
    """The caller, for limits. Only the hops that trusted proxies added are believed."""
    address = _parse(request.remote)
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _is_proxy(address, options) and (earlier := _parse(hops.pop())):
        address = earlier
    return _household(address)


def direct_caller(peer: str, options: Options) -> str | None:
    """The caller at the other end of a connection, or None if that is a trusted proxy."""
    address = _parse(peer)
    return None if _is_proxy(address, options) else _household(address)


def _household(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):  # one household holds a whole /64
        return str(ip_network((int(address) >> 64 << 64, 64)))
    return str(address)


def request_origin(request: web.Request, options: Options) -> URL:
    """The scheme and host that the browser asked for."""
    scheme, host = request.scheme, request.headers.get("Host", "localhost")
    if _is_proxy(_parse(request.remote), options):
        scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else scheme
        host = request.headers.get("X-Forwarded-Host", host)
    origin = _read_origin(f"{scheme}://{host}")
    if origin is None:
        raise TeenPattiError("bad_request", say("The request’s Host header isn’t a host name."))
    return origin


def _read_origin(text: str) -> URL | None:
    if len(text) > _LONGEST_ORIGIN:
        return None
    try:
        url = URL(text)
        origin = URL.build(scheme=url.scheme, host=url.host, port=url.explicit_port) if url.host else None
    except ValueError:
        return None
    return origin if len(str(origin)) <= _LONGEST_ORIGIN else None  # spelling a name in ASCII lengthens it


def check_origin(request: web.Request, options: Options) -> None:
    """Refuse what another site's page sends. Programs send no Origin."""
    sent = request.headers.get("Origin")
    if sent is None or sent == options.public_url:
        return
    origin, ours = _read_origin(sent), request_origin(request, options)
    # Schemes may differ, because a tunnel ends TLS before the request gets here.
    if (
        origin is None
        or origin.host_port_subcomponent != ours.with_scheme(origin.scheme).host_port_subcomponent
    ):
        raise TeenPattiError(
            "bad_origin",
            say("This request came from another site. Behind a proxy, start the server with --public-url."),
        )
