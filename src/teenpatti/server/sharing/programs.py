"""Which program opens the tunnel, and how to read the address from what it prints."""

import os
import re
import shutil
import sys
from collections.abc import Callable

from msgspec import Struct
from yarl import URL

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import Phrase, say
from teenpatti.server.options import Options

_SSH_SERVICE = "ssh://nokey@localhost.run"
_SSH_OPTIONS = (
    "BatchMode=yes",  # nobody is there to answer a question
    "StrictHostKeyChecking=accept-new",
    "ExitOnForwardFailure=yes",
    "ServerAliveInterval=10",
    "ControlPath=none",  # a shared connection would keep the tunnel after this program has gone
)


class Program(Struct, frozen=True):
    """`command` takes the port to forward to. The `address` works once a line has had `ready` in it."""

    service: str
    command: Callable[[int], list[str]]
    address: re.Pattern[str]
    ready: str = ""


def find_program(options: Options) -> Program:
    """cloudflared, unless it is missing or an ssh service was chosen. Raises `no_tunnel` without either."""
    if not options.share_ssh and (cloudflared := shutil.which("cloudflared")):
        return _cloudflared(cloudflared)
    if ssh := shutil.which("ssh"):
        return _ssh(ssh, options.share_ssh or _SSH_SERVICE, options.share_port)
    raise TeenPattiError("no_tunnel", _how_to_get_one())


def _cloudflared(path: str) -> Program:
    # The rules in a user's own configuration would answer in our place.
    start = [path, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url"]
    return Program(
        "Cloudflare",
        lambda port: [*start, f"http://127.0.0.1:{port}"],
        re.compile(r"\|\s+(https://[a-z0-9.-]+)\s+\|"),
        "Registered tunnel connection",
    )


def _ssh(path: str, service: str, their_port: int) -> Program:
    start = [path, "-T", *(f"-o{option}" for option in _SSH_OPTIONS)]
    return Program(
        URL(service).host or service,
        lambda port: [*start, "-R", f"{their_port}:127.0.0.1:{port}", service],
        # A service's own links have a path, or are in the middle of a sentence.
        re.compile(r"(https://[a-z0-9][a-z0-9.-]*[a-z0-9](?::\d{1,5})?)(?:\x1b\[0m)?\s*$"),
    )


def _how_to_get_one() -> Phrase:
    commands = {"win32": "winget install Cloudflare.cloudflared", "darwin": "brew install cloudflared"}
    return say(
        "Sharing needs cloudflared or ssh. Install one with “{command}”, and start the game again.",
        command=commands.get(sys.platform, "sudo apt install openssh-client"),
    )
