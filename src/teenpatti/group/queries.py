"""Questions about a group and its tables, answered from their state and never stored."""

from collections import Counter
from collections.abc import Mapping

from teenpatti.group.state import Party, Person
from teenpatti.table.state import Belonging, Member, PlayerId, Table

QUIET_SECONDS = 8 * 3600


def belonging(table: Table) -> Belonging:
    assert table.group is not None
    return table.group


def present(table: Table) -> list[Member]:
    return [member for member in table.members if member.status != "left"]


def is_open(table: Table) -> bool:
    return table.live_round is not None or any(not member.bot for member in present(table))


def open_tables(party: Party) -> list[Table]:
    return sorted(filter(is_open, party.tables.values()), key=lambda table: belonging(table).number)


def seats_taken(table: Table) -> int:
    """Someone who has left keeps their seat until the round in play is over."""
    playing = table.evening.players if table.live_round else ()
    return sum(member.status != "left" or member.id in playing for member in table.members)


def agreed_rounds(table: Table) -> int | None:
    """Leaves out those that a seating added."""
    rounds = table.settings.rounds
    return rounds and max(rounds - belonging(table).rounds_before, 1)


def table_of(party: Party, person: Person) -> Table | None:
    """Where a person is sitting."""
    table = party.tables.get(person.table or "")
    member = table and table.member(person.id)
    return table if member and member.status != "left" else None


def in_a_round(party: Party, person: Person) -> bool:
    """Even after packing or standing up, since their points are settled only when it ends."""
    table = party.tables.get(person.table or "")
    return table is not None and table.live_round is not None and person.id in table.evening.players


def nets_tonight(party: Party) -> dict[PlayerId, int]:
    """For everyone who has been dealt in."""
    nets: Counter[PlayerId] = Counter()
    for tally in party.group.tonight.tallies:
        nets.update({player: total.net for player, total in tally.totals.items()})
    for table in party.tables.values():
        start, scores = table.evening.starting_points, table.evening.scores
        nets.update({player: score.points - score.top_ups - start for player, score in scores.items()})
    owners, by_person = party.group.owners(), Counter[PlayerId]()
    for player in nets.keys() & owners.keys():
        by_person[owners[player]] += nets[player]
    return dict(by_person)


def places(nets: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    """Best first. Equals share a place."""
    ranked, first = sorted(nets, key=lambda id: (-nets[id], len(id), id)), dict[int, int]()
    return {id: first.setdefault(nets[id], place) for place, id in enumerate(ranked, 1)}


def has_gone_quiet(party: Party, now: float) -> bool:
    """Whether tonight's last play was so long ago that it must have been another evening."""
    tables, filed = party.tables.values(), {tally.table for tally in party.group.tonight.tallies}
    times = [table.waiting_since for table in tables if table.evening.scores or table.code in filed]
    return bool(times) and now - max(times) > QUIET_SECONDS and not any(t.live_round for t in tables)
