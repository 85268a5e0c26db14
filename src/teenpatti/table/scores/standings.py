"""Who is ahead."""

from collections.abc import Mapping

from msgspec import Struct

from teenpatti.table.state import Balance, PlayerId, Table


class Standing(Struct, frozen=True):
    """`net` is what they have won or lost, which leaves out top-ups. Equals share a `place`."""

    id: PlayerId
    name: str
    place: int
    points: int
    top_ups: int
    net: int


def rank_players(
    names: Mapping[PlayerId, str],
    scores: Mapping[PlayerId, Balance],
    start: int,
    brought: Mapping[PlayerId, int],
) -> list[Standing]:
    """The standings of an evening that began with `start` points each, in the order of `names`.

    What someone `brought` from another table is in their points, and not in their net.
    """
    held = {player: scores.get(player) or Balance(start) for player in names}
    net = {player: score.points - score.top_ups - start for player, score in held.items()}
    return [
        Standing(
            player,
            names[player],
            1 + sum(other > net[player] for other in net.values()),
            score.points + brought.get(player, 0),
            score.top_ups,
            net[player],
        )
        for player, score in held.items()
    ]


def standings(table: Table) -> list[Standing]:
    """This evening's standings, best first."""
    scores = table.evening.scores
    names = {member.id: member.name for member in table.members if member.id in scores}
    start, brought = table.evening.starting_points, table.group.brought if table.group else {}
    return sorted(rank_players(names, scores, start, brought), key=lambda one: one.place)
