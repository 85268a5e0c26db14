"""A group as one frozen value. It doesn't grow with the years: finished evenings are filed apart."""

from typing import Literal, TypeAlias

from msgspec import Struct

from teenpatti.game.cards import Cards
from teenpatti.table.settings import Settings
from teenpatti.table.state import JoinRequest, PlayerId, Table

MOST_PEOPLE = 200
MOST_TABLES = 30
USUAL_TABLE = 7

TableKind: TypeAlias = Literal["dealt", "real"]
FeatKind: TypeAlias = Literal["evening", "win", "pot", "hand"]


class Person(Struct, frozen=True, gc=False):
    """Their `id` is their player id at every table, and `merged` has those of their other entries.

    `table` is where their points for tonight are. No other table holds their token, and they are seated
    unless they have left that one. Without a `token_hash` they have no phone, and one may claim their name.
    """

    id: PlayerId
    name: str
    face: str
    token_hash: str | None = None
    table: str | None = None
    playing: bool = True
    removed: bool = False
    removed_hash: str | None = None
    merged: tuple[PlayerId, ...] = ()


class Feat(Struct, frozen=True, gc=False):
    """A candidate for one of the group's records. The greatest `size` holds it, and of equals the first."""

    size: int
    players: tuple[PlayerId, ...]
    at: float
    cards: Cards = ()
    evening: int = 0


class Total(Struct, frozen=True, gc=False):
    net: int = 0
    rounds: int = 0
    evenings: int = 0
    evenings_won: int = 0

    def __add__(self, other: "Total") -> "Total":
        return Total(
            self.net + other.net,
            self.rounds + other.rounds,
            self.evenings + other.evenings,
            self.evenings_won + other.evenings_won,
        )


class TableTally(Struct, frozen=True):
    """What one table's lines from `start` up to `stop` come to. `sheets` are its own evenings in them."""

    table: str
    start: int
    stop: int
    began: float
    sheets: tuple[int, ...]
    rounds: int
    totals: dict[PlayerId, Total]
    feats: dict[FeatKind, Feat]


class GroupEvening(Struct, frozen=True):
    number: int
    tallies: tuple[TableTally, ...] = ()


class Past(Struct, frozen=True):
    """What the filed evenings come to. `in_year` is for the latest `year` that had one."""

    totals: dict[PlayerId, Total] = {}
    year: int = 0
    in_year: dict[PlayerId, Total] = {}
    feats: dict[FeatKind, Feat] = {}


class Reshuffle(Struct, frozen=True):
    """Seat everyone at tables of at `most` so many, `real` of them with real cards."""

    most: int
    by: Literal["random", "standing"]
    real: int | None


class Transfer(Struct, frozen=True):
    """Take `people` to a `table`, or to a `new` one, or with neither, only from where they are."""

    people: tuple[PlayerId, ...]
    table: str | None = None
    new: TableKind | None = None


class Group(Struct, frozen=True):
    """`tonight` has only what tables have put behind them. The rest is still in their scores.

    The `reshuffle` and the `transfers` wait for rounds to end, as does an evening that is `finishing`.
    `utc_offset`, in minutes, dates the evenings.
    """

    code: str
    title: str
    organiser: PlayerId
    people: tuple[Person, ...]
    settings: Settings
    version: int = 0
    ids_given: int = 0
    utc_offset: int = 0
    locked: bool = False
    passes: tuple[str, ...] = ()
    requests: tuple[JoinRequest, ...] = ()
    most: int = USUAL_TABLE
    reshuffle: Reshuffle | None = None
    transfers: tuple[Transfer, ...] = ()
    finishing: bool = False
    tonight: GroupEvening = GroupEvening(1)
    past: Past = Past()

    @property
    def organising(self) -> Person:
        return next(person for person in self.people if person.id == self.organiser)

    def person(self, id: PlayerId | None) -> Person | None:
        return next((person for person in self.people if person.id == id), None)

    def holder_of(self, token_hash: str) -> Person | None:
        return next((person for person in self.people if person.token_hash == token_hash), None)

    def owners(self) -> dict[PlayerId, PlayerId]:
        """Whose each id in the tables' lines is. A bot's is nobody's."""
        return {id: person.id for person in self.people for id in (person.id, *person.merged)}


class Party(Struct, frozen=True):
    """A group and all its tables, open or empty, as they stood at one instant."""

    group: Group
    tables: dict[str, Table] = {}

    @property
    def version(self) -> int:
        """It grows with every change to the group or to one of its tables."""
        return self.group.version + sum(table.version for table in self.tables.values())
