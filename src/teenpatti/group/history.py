"""A group's evenings, standings and records, as its page is sent them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import accumulate

from msgspec import Struct

from teenpatti.base.phrase import Phrase, say, say_count
from teenpatti.game.cards import Cards
from teenpatti.game.hands.best_hand import evaluate
from teenpatti.game.hands.hand_words import hand_name
from teenpatti.group.queries import places
from teenpatti.group.state import Feat, FeatKind, Group, GroupEvening, TableTally, Total
from teenpatti.group.totals import began, local_time, past_with, results, with_tally
from teenpatti.table.state import PlayerId

EVENINGS_LISTED = 30

_TITLES: dict[FeatKind, Phrase] = {
    "evening": say("Best evening"),
    "win": say("Biggest win"),
    "pot": say("Biggest pot"),
    "hand": say("Best hand shown"),
}


class Placing(Struct, frozen=True, gc=False):
    id: PlayerId
    name: str
    place: int
    net: int


class GroupStanding(Placing, frozen=True):
    rounds: int
    evenings: int
    evenings_won: int


class SheetLink(Struct, frozen=True, gc=False):
    """An evening as one of the tables numbers it."""

    table: str
    evening: int


class EveningView(Struct, frozen=True):
    number: int
    began: float
    rounds: int
    tonight: bool
    results: list[Placing]
    sheets: list[SheetLink]


class GroupRecord(Struct, frozen=True):
    title: Phrase
    names: list[str]
    detail: Phrase
    cards: Cards
    wild: Cards
    evening: int
    at: float


class GroupHistory(Struct, frozen=True):
    """`evenings` are newest first, and there are `earlier` ones before that number, if it is given.

    `charts` has each person's total before the oldest of them, and then after each.
    """

    year: int
    all_time: list[GroupStanding]
    this_year: list[GroupStanding]
    records: list[GroupRecord]
    evenings: list[EveningView]
    earlier: int | None
    charts: dict[PlayerId, list[int]]


def group_history(
    group: Group,
    filed: Sequence[GroupEvening],
    open_tallies: Iterable[TableTally],
    now: float,
    *,
    latest: bool,
) -> GroupHistory:
    """`filed` are the evenings to list, oldest first. If they are the `latest`, tonight is listed too."""
    tonight = reduce(with_tally, open_tallies, group.tonight)
    past, year = past_with(group, group.past, [tonight]), local_time(group, now).year
    names, owners = {person.id: person.name for person in group.people}, group.owners()
    listed = [evening for evening in ((*filed, tonight) if latest else filed) if evening.tallies]
    nets = [{id: total.net for id, total in results(evening, owners).items()} for evening in listed]
    views = [
        EveningView(
            evening.number,
            began(evening),
            sum(tally.rounds for tally in evening.tallies),
            evening is tonight,
            [Placing(id, names[id], place, net[id]) for id, place in places(net).items()],
            [SheetLink(tally.table, sheet) for tally in evening.tallies for sheet in tally.sheets],
        )
        for evening, net in zip(listed, nets, strict=True)
    ]
    return GroupHistory(
        year,
        _standings(past.totals, names),
        _standings(past.in_year if past.year >= year else {}, names),
        [_record(kind, past.feats[kind], names) for kind in _TITLES if kind in past.feats],
        views[::-1],
        filed[0].number if filed and filed[0].number > 1 else None,
        {
            id: _chart(total.net, [net.get(id, 0) for net in nets])
            for id, total in past.totals.items()
            if latest
        },
    )


def _chart(last: int, steps: list[int]) -> list[int]:
    return list(accumulate(steps, initial=last - sum(steps)))


def _standings(totals: Mapping[PlayerId, Total], names: Mapping[PlayerId, str]) -> list[GroupStanding]:
    placed = [
        (id, place, totals[id]) for id, place in places({id: t.net for id, t in totals.items()}).items()
    ]
    return [
        GroupStanding(id, names[id], place, t.net, t.rounds, t.evenings, t.evenings_won)
        for id, place, t in placed
    ]


def _record(kind: FeatKind, feat: Feat, names: Mapping[PlayerId, str]) -> GroupRecord:
    match kind:
        case "evening":
            detail = say("+{count} in one evening", count=feat.size)
        case "win":
            detail = say("+{count} in one round", count=feat.size)
        case "pot":
            detail = say_count("{count} point", "{count} points", feat.size)
        case "hand":
            detail = hand_name(evaluate(feat.cards))
    holders = [names[id] for id in dict.fromkeys(feat.players)]
    return GroupRecord(_TITLES[kind], holders, detail, feat.cards, (), feat.evening, feat.at)
