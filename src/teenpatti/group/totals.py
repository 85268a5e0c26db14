"""From tables' lines to tallies, and from evenings of tallies to the totals of all time."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import groupby

from msgspec.structs import replace

from teenpatti.game.hands.best_hand import evaluate
from teenpatti.group.state import Feat, FeatKind, Group, GroupEvening, Past, TableTally, Total
from teenpatti.table.scores.sheet import gains_by_round
from teenpatti.table.state import Line, PlayerId


def tally_lines(
    table: str, start: int, lines: Sequence[Line], people: Container[PlayerId]
) -> TableTally | None:
    """None if no round was played. Only `people` are counted, which leaves out bots."""
    totals: list[tuple[PlayerId, Total]] = []
    feats: list[tuple[FeatKind, Feat]] = []
    sheets, times = [], []
    for sheet, found in groupby(lines, key=lambda line: line.evening):
        own = list(found)
        gains, corrected = gains_by_round(own), {line.number for line in own if line.kind == "correction"}
        sheets.append(sheet)
        for line in own:
            if line.kind in ("round", "quick"):
                won = {player: gain for player, gain in gains[line.number].items() if player in people}
                times.append(line.at)
                totals += [(player, Total(gain, 1)) for player, gain in won.items()]
                feats += [("win", Feat(gain, (player,), line.at)) for player, gain in won.items() if gain > 0]
                if line.number not in corrected:
                    feats += _feats_in_play(line, people)
    if not times:
        return None
    stop = start + len(lines)
    return TableTally(table, start, stop, times[0], tuple(sheets), len(times), _added(totals), _best(feats))


def _feats_in_play(line: Line, people: Container[PlayerId]) -> Iterator[tuple[FeatKind, Feat]]:
    """The pot, and the hands that a watcher saw. Wild cards make any hand too easy to be a record."""
    if line.round is None:
        return
    pots = line.round.pots
    if winners := tuple(line.players[seat] for seat in pots[0].winners if line.players[seat] in people):
        yield "pot", Feat(sum(pot.points for pot in pots), winners, line.at)
    if line.round.variation.order == "highest":
        seen = line.round.view()
        for seat, player in enumerate(line.players):
            hand = seen.hand(seat) if player in people else None
            if hand and len(hand.cards) == 3 and not (hand.wild or hand.joined):
                yield "hand", Feat(evaluate(hand.cards).strength, (player,), line.at, hand.cards)


def with_tally(evening: GroupEvening, new: TableTally) -> GroupEvening:
    """A table has one tally in an evening, however often its host starts afresh."""
    for old in evening.tallies:
        if old.table == new.table:
            new = replace(
                old,
                stop=new.stop,
                sheets=old.sheets + new.sheets,
                rounds=old.rounds + new.rounds,
                totals=_added([*old.totals.items(), *new.totals.items()]),
                feats=_best([*old.feats.items(), *new.feats.items()]),
            )
    return replace(evening, tallies=(*(old for old in evening.tallies if old.table != new.table), new))


def began(evening: GroupEvening) -> float:
    return min(tally.began for tally in evening.tallies)


def local_time(group: Group, at: float) -> datetime:
    return datetime.fromtimestamp(at, UTC) + timedelta(minutes=group.utc_offset)


def results(evening: GroupEvening, owners: Mapping[PlayerId, PlayerId]) -> dict[PlayerId, Total]:
    """Each person's evening, at all its tables and under all their entries."""
    totals = _added((owners[id], total) for tally in evening.tallies for id, total in tally.totals.items())
    best = max((total.net for total in totals.values()), default=0)
    return {
        id: replace(total, evenings=1, evenings_won=int(total.net == best > 0))
        for id, total in totals.items()
    }


def past_with(group: Group, past: Past, evenings: Iterable[GroupEvening]) -> Past:
    """`past` with later evenings added."""
    owners = group.owners()
    for evening in filter(lambda evening: evening.tallies, evenings):
        totals, at = results(evening, owners), began(evening)
        feats = sorted(
            (pair for t in evening.tallies for pair in t.feats.items()), key=lambda pair: pair[1].at
        )
        feats += [("evening", Feat(total.net, (id,), at)) for id, total in totals.items() if total.net > 0]
        dated = [
            (kind, replace(feat, players=tuple(owners[id] for id in feat.players), evening=evening.number))
            for kind, feat in feats
        ]
        year = max(local_time(group, at).year, past.year)
        past = Past(
            _added([*past.totals.items(), *totals.items()]),
            year,
            _added([*past.in_year.items(), *totals.items()]) if year == past.year else totals,
            _best([*past.feats.items(), *dated]),
        )
    return past


def _added(totals: Iterable[tuple[PlayerId, Total]]) -> dict[PlayerId, Total]:
    sums: dict[PlayerId, Total] = {}
    for player, total in totals:
        sums[player] = sums[player] + total if player in sums else total
    return sums


def _best(feats: Iterable[tuple[FeatKind, Feat]]) -> dict[FeatKind, Feat]:
    best: dict[FeatKind, Feat] = {}
    for kind, feat in feats:
        if kind not in best or feat.size > best[kind].size:
            best[kind] = feat
    return best
