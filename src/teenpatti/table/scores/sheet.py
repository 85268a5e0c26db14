"""An evening's score sheet, read from the table's lines. Everyone may know all of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from msgspec import Struct

from teenpatti.base.phrase import Phrase, say
from teenpatti.game.text.variation_words import variation_title
from teenpatti.table.errors import TableError
from teenpatti.table.scores.highlights import Highlight, highlights
from teenpatti.table.scores.standings import Standing, rank_players
from teenpatti.table.state import Balance, Line, PlayerId, Table

T = TypeVar("T")


class Row(Struct, frozen=True, omit_defaults=True, gc=False):
    """Line `line` of the table. `points` follow the sheet's players, with None for one who had no part.

    A round that was played move by move has a `variation`. A corrected one also has what it comes to `now`.
    """

    line: int
    kind: str
    number: int
    points: list[int | None]
    variation: Phrase | None = None
    now: list[int | None] | None = None


class EveningSummary(Struct, frozen=True):
    number: int
    began: float | None


class Sheet(Struct, frozen=True):
    """`players` are in their order round the table. `evenings` lists all of the table's."""

    evening: int
    evenings: list[EveningSummary]
    played: int
    players: list[Standing]
    rows: list[Row]
    highlights: list[Highlight]


def evening_lines(table: Table, lines: Sequence[Line], evening: int, first: int = 0) -> dict[int, Line]:
    """One evening's lines, by their index among all of the table's. `lines` begin at index `first`."""
    found = {index: line for index, line in enumerate(lines, first) if line.evening == evening}
    if not found and evening != table.evening.number:
        raise TableError("not_found", say("This table has no such evening."))
    return found


def score_sheet(table: Table, lines: Sequence[Line], evening: int, first: int = 0) -> Sheet:
    """`lines` begin at index `first`, and need hold no other evening. Only those in them are listed."""
    own = evening_lines(table, lines, evening, first)
    names = {player: name for line in own.values() for player, name in _pairs(line, line.names)}
    if evening == table.evening.number:
        names |= {member.id: member.name for member in table.members if member.id in table.evening.scores}
    seats = {member.id: seat for seat, member in enumerate(table.members)}
    names = dict(sorted(names.items(), key=lambda pair: seats.get(pair[0], len(seats))))
    # Starting points can change after a top-up in the lobby, so an evening's first line may be out of date.
    start = (table.evening if evening == table.evening.number else own[max(own)]).starting_points
    gains = gains_by_round(list(own.values()))
    brought = table.group.brought if table.group and evening == table.evening.number else {}
    corrected = {line.number for line in own.values() if line.kind == "correction"}

    def row(index: int, line: Line) -> Row:
        points = dict(_pairs(line, line.points))
        changed = line.kind in ("round", "quick") and line.number in corrected
        return Row(
            index,
            line.kind,
            line.number,
            [points.get(player) for player in names],
            variation_title(line.round.variation) if line.round else None,
            [gains[line.number].get(player) for player in names] if changed else None,
        )

    return Sheet(
        evening,
        _evenings(table, lines),
        len(gains),
        rank_players(names, _balances(start, own.values()), start, brought),
        [row(index, line) for index, line in own.items()],
        highlights(names, gains, [line for line in own.values() if line.number not in corrected]),
    )


def _pairs(line: Line, values: Sequence[T]) -> Iterator[tuple[PlayerId, T]]:
    return zip(line.players, values, strict=True)


def gains_by_round(lines: Sequence[Line]) -> dict[int, Counter[PlayerId]]:
    gains: dict[int, Counter[PlayerId]] = {}
    for line in lines:
        if line.kind != "top_up":
            gains.setdefault(line.number, Counter()).update(dict(_pairs(line, line.points)))
    return gains


def _balances(start: int, lines: Iterable[Line]) -> dict[PlayerId, Balance]:
    balances: dict[PlayerId, Balance] = {}
    for line in lines:
        for player, points in _pairs(line, line.points):
            balances[player] = balances.get(player, Balance(start)).after(
                points, top_up=line.kind == "top_up"
            )
    return balances


def _evenings(table: Table, lines: Sequence[Line]) -> list[EveningSummary]:
    began: dict[int, float | None] = {
        number: next(group).at for number, group in groupby(lines, key=lambda line: line.evening)
    }
    began.setdefault(table.evening.number, None)
    return [EveningSummary(number, at) for number, at in began.items()]
