"""Tonight, as the group's page and its TV are sent it. It holds no card, and anyone may know all of it."""

from typing import Any

from msgspec import Struct

from teenpatti.base.phrase import Phrase
from teenpatti.game.text.variation_words import variation_title
from teenpatti.group.queries import belonging, nets_tonight, open_tables, places, present, table_of
from teenpatti.group.state import Party, Person, Total
from teenpatti.table.queries import points_of
from teenpatti.table.state import PlayerId, Table
from teenpatti.table.views.parts import settings_view
from teenpatti.table.views.types import RequestView
from teenpatti.table.vocabulary import CardsKind


class PersonView(Struct, frozen=True, gc=False):
    """`net` is over all time, `tonight` included. They have a `place` tonight once they are dealt in.

    With `moving`, they will leave their table when their round ends.
    """

    id: PlayerId
    name: str
    table: str | None
    net: int
    tonight: int
    place: int | None
    points: int | None
    playing: bool
    phone: bool
    moving: bool
    removed: bool
    face: str


class SeatSummary(Struct, frozen=True, gc=False):
    id: PlayerId
    name: str
    points: int
    face: str | None
    bot: bool
    in_round: bool


class TableSummary(Struct, frozen=True):
    code: str
    number: int
    cards: CardsKind
    host: PlayerId
    locked: bool
    in_round: bool
    played: int
    pot: int
    to_act: PlayerId | None
    variation: Phrase
    seats: list[SeatSummary]


class GroupView(Struct, frozen=True):
    """`played` counts tonight's rounds at all tables. With `reshuffle`, one is waiting for rounds to end."""

    group: str
    title: str
    version: int
    you: PlayerId | None
    organiser: PlayerId
    locked: bool
    evening: int
    played: int
    most: int
    reshuffle: bool
    settings: dict[str, Any]
    people: list[PersonView]
    tables: list[TableSummary]
    requests: list[RequestView]
    finishing: bool


def group_view(party: Party, you: PlayerId | None = None) -> GroupView:
    group, nets = party.group, nets_tonight(party)
    placed, moving = places(nets), {id for waiting in group.transfers for id in waiting.people}

    def of(person: Person) -> PersonView:
        table, id = table_of(party, person), person.id
        return PersonView(
            id,
            person.name,
            table.code if table else None,
            group.past.totals.get(id, Total()).net + nets.get(id, 0),
            nets.get(id, 0),
            placed.get(id),
            points_of(table, id) if table else None,
            person.playing,
            person.token_hash is not None,
            id in moving,
            person.removed,
            table.faces.get(id, person.face) if table else person.face,
        )

    played = sum(table.evening.played for table in party.tables.values())
    return GroupView(
        group.code,
        group.title,
        party.version,
        you,
        group.organiser,
        group.locked,
        group.tonight.number,
        played + sum(tally.rounds for tally in group.tonight.tallies),
        group.most,
        group.reshuffle is not None,
        settings_view(group.settings),
        [of(p) for p in group.people if not p.removed or p.id in nets or p.id in group.past.totals],
        [_summary(table) for table in open_tables(party)],
        [RequestView(asked.id, asked.name, asked.player) for asked in group.requests],
        group.finishing,
    )


def _summary(table: Table) -> TableSummary:
    evening, round = table.evening, table.live_round
    still_in = round and [evening.players[i] for i, p in enumerate(round.players) if p.status != "packed"]
    return TableSummary(
        table.code,
        belonging(table).number,
        table.cards,
        table.host,
        table.locked,
        round is not None,
        evening.played,
        round.pot if round else 0,
        None if round is None or round.to_act is None else evening.players[round.to_act],
        variation_title(round.variation if round else evening.variation),
        [
            SeatSummary(
                m.id,
                m.name,
                points_of(table, m.id),
                table.faces.get(m.id),
                bool(m.bot),
                m.id in (still_in or ()),
            )
            for m in present(table)
        ],
    )
