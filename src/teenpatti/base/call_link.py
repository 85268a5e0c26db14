"""The link to the family's video call. The host name that is shown must be where the link goes."""

import re
from urllib.parse import urlsplit

from yarl import URL

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say

LONGEST_LINK = 2000

# Browsers rewrite anything else, such as a percent sign or a number, into a different host.
_HOST_NAME = re.compile(r"([a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]{1,62}")


def clean_link(typed: str) -> str:
    """An https link, with its host name in ASCII so that a look-alike shows. Raises TeenPattiError."""
    if len(typed) > LONGEST_LINK:
        raise TeenPattiError("bad_link", say("A link has at most {most} characters.", most=LONGEST_LINK))
    link = typed.strip()
    malformed = TeenPattiError("bad_link", say("Paste only the link, as in https://meet.example.com/family."))
    if not link.isprintable() or " " in link or "\\" in link:
        raise malformed
    try:
        parts = urlsplit(link)
        host, port = URL.build(host=parts.hostname or "").raw_host or "", parts.port
    except ValueError:
        raise malformed from None
    if parts.scheme != "https":
        raise TeenPattiError("bad_link", say("The link must start with https://."))
    if "@" in parts.netloc:
        raise TeenPattiError("bad_link", say("The link can’t have a user name or password before its site."))
    if len(host) > 253 or not _HOST_NAME.fullmatch(host):
        raise malformed
    return parts._replace(netloc=host if port is None else f"{host}:{port}").geturl()


def host_name(link: str) -> str:
    """Where a clean link goes."""
    return urlsplit(link).hostname or ""
