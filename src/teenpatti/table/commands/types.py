"""Everything that a player can ask of a table, as it arrives on the wire."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from teenpatti.base.errors import quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import suggest
from teenpatti.table.errors import TableError
from teenpatti.table.state import PlayerId

NamedOrMade: TypeAlias = str | dict[str, Any]
T = TypeVar("T")


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """`bots` are levels or rivals; `players` are names, for real cards. With `deal`, play starts at once."""

    name: str
    rules: NamedOrMade | None = None
    variation: NamedOrMade | None = None
    settings: dict[str, Any] = {}
    cards: Literal["dealt", "real"] = "dealt"
    bots: list[str] = []
    players: list[str] = []
    deal: bool = False


class NewPlayer(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`pass` is from a one-time link. With `ask`, someone who is kept out waits for the host instead.

    With `queue`, someone who finds the table full waits for a seat.
    """

    name: str
    one_time_pass: str | None = msgspec.field(default=None, name="pass")
    ask: bool = False
    queue: bool = False


def _type_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class _ForTurn(Struct, frozen=True, kw_only=True):
    """With a `turn`, a command is refused once the table has moved on from it."""

    turn: int | None = None


class Command(_ForTurn, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag=_type_name):
    """`needs` names what the caller must load into the context first."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    needs: ClassVar[Literal["lines", "presence", "snapshot", "undone_snapshot"] | None] = None


class HostCommand(Command, frozen=True):
    """Only the host may send one."""


class Deal(Command, frozen=True): ...


class HoldDeal(Command, frozen=True):
    held: bool = True


class ChooseVariation(Command, frozen=True):
    variation: NamedOrMade
    boot_times: Literal[1, 2, 4] = 1


class ShowCards(Command, frozen=True): ...


class SitOut(Command, frozen=True):
    player: PlayerId | None = None


class SitIn(Command, frozen=True):
    player: PlayerId | None = None


class StandUp(Command, frozen=True): ...


class Rename(Command, frozen=True):
    name: str
    player: PlayerId | None = None


class ChooseFace(Command, frozen=True):
    face: str
    player: PlayerId | None = None


class SayBot(Command, frozen=True):
    bot: bool = True


class TakeOver(Command, frozen=True):
    needs = "presence"


class Chat(Command, frozen=True):
    text: str
    name: str | None = None


class React(Command, frozen=True):
    emoji: str
    name: str | None = None


# The only commands that a watcher may send, and only with a `name`.
Remark: TypeAlias = Chat | React


class LetWatchersChat(HostCommand, frozen=True):
    allowed: bool = True


class PinCall(HostCommand, frozen=True):
    link: str | None


class Configure(HostCommand, frozen=True):
    settings: dict[str, Any]


class Pause(HostCommand, frozen=True): ...


class Resume(HostCommand, frozen=True): ...


class Lock(HostCommand, frozen=True):
    locked: bool = True


class LetIn(HostCommand, frozen=True):
    request: str


class TurnAway(HostCommand, frozen=True):
    request: str


class AddBot(HostCommand, frozen=True):
    level: str = "medium"


class AddPlayer(HostCommand, frozen=True):
    name: str


class Remove(HostCommand, frozen=True):
    player: PlayerId


class Reorder(HostCommand, frozen=True):
    players: list[PlayerId]


class PackFor(HostCommand, frozen=True):
    player: PlayerId


class FreeSeat(HostCommand, frozen=True):
    player: PlayerId


class HandOver(HostCommand, frozen=True):
    player: PlayerId


class ChooseDealer(HostCommand, frozen=True):
    player: PlayerId


class EndEvening(HostCommand, frozen=True): ...


class NewEvening(HostCommand, frozen=True): ...


class Move(Command, frozen=True):
    turn: int
    move: str
    seat: int | None = None


class TopUp(HostCommand, frozen=True):
    player: PlayerId
    points: Any


class Declare(Command, frozen=True):
    """The `winners` of a comparison, or else the `hands` in it, by seat, for the table to judge."""

    turn: int
    winners: list[int] | None = None
    hands: dict[int, str | list[str]] | None = None
    board: str | list[str] | None = None


class Undo(HostCommand, frozen=True):
    needs = "snapshot"


class Redo(HostCommand, frozen=True):
    needs = "undone_snapshot"


class GiveBackSeat(Command, frozen=True): ...


class QuickScore(HostCommand, frozen=True):
    gains: dict[PlayerId, Any]


class Correct(HostCommand, frozen=True):
    round: int
    gains: dict[PlayerId, Any]
    needs = "lines"


COMMANDS: dict[str, type[Command]] = {
    _type_name(kind.__name__): kind
    for kind in (*Command.__subclasses__(), *HostCommand.__subclasses__())
    if kind is not HostCommand
}


def read_command(message: dict[str, Any]) -> Command:
    return read_tagged(message, COMMANDS)


def read_tagged(message: dict[str, Any], kinds: Mapping[str, type[T]]) -> T:
    """Decoded JSON as the one of `kinds` that its `type` names."""
    name = message.get("type")
    if not isinstance(name, str) or name not in kinds:
        hint = suggest(name, kinds)
        raise TableError(
            "bad_message", say("There is no message type {name}. {hint}", name=quote(name), hint=hint)
        )
    return read(message, kinds[name])


def read(message: object, kind: type[T]) -> T:
    """Decoded JSON as a command, a `NewTable` or a `NewPlayer`."""
    try:
        return msgspec.convert(message, kind, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise TableError(
            "bad_message", say("That message is malformed: {why}", why=str(error)[:200])
        ) from None
