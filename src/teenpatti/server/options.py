"""What the operator chooses."""

import re
import secrets
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_network

from msgspec import Struct, field
from yarl import URL

from teenpatti.base.errors import TeenPattiError, quote
from teenpatti.base.phrase import say

DEFAULT_PORT = 8330


class Options(Struct, frozen=True, kw_only=True):
    """With no `host`, every address; with no `port`, the default or a free one after it.

    `pace` multiplies the pauses that let people follow the bots. `share_ssh` is an ssh:// URL. Whoever has
    `operator_key` may share the server; coming from loopback proves nothing, as a tunnel's guests do too.
    """

    host: str | None = None
    port: int | None = None
    db: str | None = None
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    rate_limit: bool = True
    pace: float = 1.0
    share: bool = False
    share_ssh: str | None = None
    share_port: int = 80
    share_new_tables: bool = False
    operator_key: str = field(default_factory=lambda: secrets.token_urlsafe(16))


def bad_setting(why: str) -> TeenPattiError:
    """Only the operator's terminal shows these, so they are not translated."""
    return TeenPattiError("bad_setting", say("{why}", why=why))


def read_public_url(typed: str | None) -> str | None:
    if not typed:
        return None
    try:
        url = URL(typed.strip())
        if url.scheme in ("http", "https") and url.host and url.path_qs == "/" and not url.user:
            return str(url.origin())
    except ValueError:
        pass
    raise bad_setting(
        f"The public URL is a scheme and a host with no path, as in https://cards.example.org, "
        f"not {quote(typed)}."
    )


def read_ssh_service(typed: str | None) -> str | None:
    if not typed:
        return None
    service = typed.strip().removeprefix("ssh://")
    found = re.fullmatch(r"(\w[\w.+-]*@)?\w[\w.-]*(?::(?P<port>\d{1,5}))?", service, re.ASCII)
    if not found or int(found["port"] or 22) > 65535:
        raise bad_setting(f"The ssh service is written as user@host or user@host:port, not {quote(typed)}.")
    return f"ssh://{service}"


def read_proxies(typed: Iterable[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    networks = []
    for word in " ".join(typed).replace(",", " ").split():
        try:
            networks.append(ip_network(word, strict=False))
        except ValueError:
            raise bad_setting(
                f"A trusted proxy is an address or a network, as in 10.0.0.0/8, not {quote(word)}."
            ) from None
    return tuple(networks)
