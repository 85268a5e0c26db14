"""Everything that can be asked of a group, as it arrives on the wire."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from teenpatti.game.rules import FEWEST_PLAYERS, MOST_PLAYERS
from teenpatti.group.state import MOST_PEOPLE, MOST_TABLES, USUAL_TABLE, TableKind
from teenpatti.table.commands.types import read_tagged
from teenpatti.table.state import PlayerId

UtcOffset: TypeAlias = Annotated[int, Meta(ge=-12 * 60, le=14 * 60)]
SomePeople: TypeAlias = Annotated[tuple[PlayerId, ...], Meta(min_length=1, max_length=MOST_PEOPLE)]


class _Asked(Struct, frozen=True, forbid_unknown_fields=True): ...


class NewGroup(_Asked, frozen=True):
    title: str
    name: str
    settings: dict[str, Any] = {}
    utc_offset: UtcOffset = 0


class GroupFromTable(_Asked, frozen=True):
    title: str
    utc_offset: UtcOffset = 0


class NewPerson(_Asked, frozen=True):
    """`pass` is from a one-time link. With `ask`, someone who is kept out waits for the organiser instead."""

    name: str
    one_time_pass: str | None = msgspec.field(default=None, name="pass")
    ask: bool = False


class GroupCommand(_Asked, frozen=True):
    """Its handler says who may send it."""


class OrganiserCommand(GroupCommand, frozen=True):
    """Only the organiser may send one."""


class SeatEveryone(OrganiserCommand, frozen=True, tag="seating"):
    """With `wait`, a round in play puts it off instead of refusing it."""

    most: Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = USUAL_TABLE
    by: Literal["random", "standing"] = "random"
    real: Annotated[int, Meta(ge=0, le=MOST_TABLES)] | None = None
    wait: bool = False


class MovePeople(OrganiserCommand, frozen=True, tag="move"):
    people: SomePeople
    table: str | None = None
    new: TableKind | None = None
    wait: bool = False


class CancelWaiting(OrganiserCommand, frozen=True, tag="cancel_waiting"): ...


class CallOffRound(OrganiserCommand, frozen=True, tag="call_off_round"):
    table: str


class SetPlaying(GroupCommand, frozen=True, tag="set_playing"):
    people: SomePeople
    playing: bool


class AddPerson(GroupCommand, frozen=True, tag="add_person"):
    name: str
    table: str | None = None


class LetPersonIn(OrganiserCommand, frozen=True, tag="let_in"):
    request: str


class TurnPersonAway(OrganiserCommand, frozen=True, tag="turn_away"):
    request: str


class RenamePerson(GroupCommand, frozen=True, tag="rename"):
    name: str
    person: PlayerId | None = None


class FreeName(GroupCommand, frozen=True, tag="free_seat"):
    person: PlayerId


class RemovePerson(OrganiserCommand, frozen=True, tag="remove"):
    person: PlayerId


class MergePeople(OrganiserCommand, frozen=True, tag="merge"):
    person: PlayerId
    into: PlayerId


class HandOverGroup(OrganiserCommand, frozen=True, tag="hand_over"):
    person: PlayerId


class LockGroup(OrganiserCommand, frozen=True, tag="lock"):
    locked: bool = True


class Retitle(OrganiserCommand, frozen=True, tag="retitle"):
    title: str


class ConfigureGroup(OrganiserCommand, frozen=True, tag="configure"):
    settings: dict[str, Any]


class NextEvening(OrganiserCommand, frozen=True, tag="new_evening"):
    wait: bool = False


class Recount(OrganiserCommand, frozen=True, tag="recount"): ...


GROUP_COMMANDS: dict[str, type[GroupCommand]] = {
    str(kind.__struct_config__.tag): kind
    for kind in (*GroupCommand.__subclasses__(), *OrganiserCommand.__subclasses__())
    if kind is not OrganiserCommand
}


def read_group_command(message: dict[str, Any]) -> GroupCommand:
    return read_tagged(message, GROUP_COMMANDS)
