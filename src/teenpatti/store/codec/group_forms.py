"""A group on disk, and the way there and back. What `forms` says of changes holds here too."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from teenpatti.group.state import Group, GroupEvening
from teenpatti.store.codec.convert import settings_from
from teenpatti.store.codec.forms import StoredJoinRequest, StoredSettings

StoredFeatKind: TypeAlias = Literal["evening", "win", "pot", "hand"]


class _Short(Struct, frozen=True, omit_defaults=True, gc=False):
    """Fields at their defaults are left out."""


class StoredPerson(_Short, frozen=True):
    id: str
    name: str
    face: str
    token_hash: str | None = None
    table: str | None = None
    playing: bool = True
    removed: bool = False
    removed_hash: str | None = None
    merged: tuple[str, ...] = ()


class StoredFeat(_Short, frozen=True):
    """For a hand, `size` is its strength in the standard game, with A-2-3 second."""

    size: int
    players: tuple[str, ...]
    at: float
    cards: tuple[str, ...] = ()
    evening: int = 0


class StoredTotal(_Short, frozen=True):
    net: int = 0
    rounds: int = 0
    evenings: int = 0
    evenings_won: int = 0


class StoredTableTally(_Short, frozen=True):
    table: str
    start: int
    stop: int
    began: float
    sheets: tuple[int, ...]
    rounds: int
    totals: dict[str, StoredTotal]
    feats: dict[StoredFeatKind, StoredFeat]


class StoredGroupEvening(_Short, frozen=True):
    number: int
    tallies: tuple[StoredTableTally, ...] = ()


class StoredPast(_Short, frozen=True):
    totals: dict[str, StoredTotal] = {}
    year: int = 0
    in_year: dict[str, StoredTotal] = {}
    feats: dict[StoredFeatKind, StoredFeat] = {}


class StoredReshuffle(_Short, frozen=True):
    most: int
    by: Literal["random", "standing"]
    real: int | None


class StoredTransfer(_Short, frozen=True):
    people: tuple[str, ...]
    table: str | None = None
    new: Literal["dealt", "real"] | None = None


class StoredGroup(_Short, frozen=True):
    code: str
    title: str
    organiser: str
    people: tuple[StoredPerson, ...]
    settings: StoredSettings
    most: int
    tonight: StoredGroupEvening
    past: StoredPast
    version: int = 0
    ids_given: int = 0
    utc_offset: int = 0
    locked: bool = False
    passes: tuple[str, ...] = ()
    requests: tuple[StoredJoinRequest, ...] = ()
    reshuffle: StoredReshuffle | None = None
    transfers: tuple[StoredTransfer, ...] = ()
    finishing: bool = False


def to_stored(value: Group | GroupEvening) -> Struct:
    kind: type[Struct] = StoredGroup if isinstance(value, Group) else StoredGroupEvening
    return msgspec.convert(value, kind, from_attributes=True)


def group_from(stored: StoredGroup) -> Group:
    parts = msgspec.structs.asdict(stored) | {"settings": settings_from(stored.settings)}
    return msgspec.convert(parts, Group, from_attributes=True)


def evening_from(stored: StoredGroupEvening) -> GroupEvening:
    return msgspec.convert(stored, GroupEvening, from_attributes=True)
