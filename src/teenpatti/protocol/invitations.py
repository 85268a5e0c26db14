"""What a page is told about the links that it offers."""

from typing import Literal

from msgspec import Struct

from teenpatti.base.phrase import Phrase

Reach = Literal["computer", "wifi", "anyone"]


class Sharing(Struct, frozen=True):
    """`service` would carry the traffic. It is None if nothing can, and `problem` says why."""

    state: Literal["off", "opening", "open"]
    service: str | None
    problem: Phrase | None


class Invitations(Struct, frozen=True):
    """What links start with, and who can open them. Only the operator is told of `sharing`."""

    base_url: str
    reach: Reach
    can_change: bool
    sharing: Sharing | None
    local_only: bool  # the server was told to listen on this computer alone
