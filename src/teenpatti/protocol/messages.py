"""The envelopes. docs/protocol.md promises each field."""

from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from teenpatti.base.phrase import Phrase
from teenpatti.group.views import GroupView
from teenpatti.table import Event, TableView


class Hello(Struct, frozen=True, tag="hello", forbid_unknown_fields=True):
    """A socket's first message. Without a `token` it watches. With `round`, views include the round."""

    token: str | None = None
    round: bool = False


class Pong(Struct, frozen=True, tag="pong"): ...


class Ack(Struct, frozen=True, tag="ack", gc=False):
    """The command `id` is on disk, and made this `version` of the table."""

    id: str
    version: int


class ViewMessage(Struct, frozen=True, tag="view", gc=False):
    """`events` led from the last view to this one. Only the answer to hello has the `log`."""

    version: int
    now: float
    events: list[Event]
    view: TableView
    log: list[Event] | UnsetType = UNSET


class GroupMessage(Struct, frozen=True, tag="view"):
    """What a group's socket sends, at hello and after each change."""

    version: int
    now: float
    view: GroupView


class Failure(Struct, frozen=True):
    """`message` is the `phrase` in English."""

    code: str
    message: str
    phrase: Phrase | None = None


class ErrorMessage(Failure, frozen=True, tag="error"):
    """A refusal on a socket. `id` is None if it answers no command."""

    id: str | None = None


class ErrorAnswer(Struct, frozen=True):
    """A refusal over HTTP."""

    error: Failure


class Joined(Struct, frozen=True):
    token: str


class Asked(Struct, frozen=True):
    """The `token` works once the host has let in this `request`, or the queue has reached it."""

    token: str
    request: str


class OneTimeLink(Struct, frozen=True):
    link: str


class KeptSeat(Struct, frozen=True):
    token: str | None


class Created(Struct, frozen=True):
    table: str
    token: str


class GroupCreated(Struct, frozen=True):
    group: str
    token: str


ServerMessage: TypeAlias = ViewMessage | Ack | ErrorMessage
