"""What the operator chooses."""

from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_network

from msgspec import Struct
from yarl import URL

from teenpatti.base.errors import TeenPattiError, quote
from teenpatti.base.phrase import say

DEFAULT_PORT = 8330


class Options(Struct, frozen=True, kw_only=True):
    """With no `host`, every address; with no `port`, the default or a free one after it.

    `pace` multiplies the pauses that let people follow the bots.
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
