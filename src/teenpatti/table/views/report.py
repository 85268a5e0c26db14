"""One player's evening, with luck and play apart. It is made from only what they may know."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from teenpatti.base.phrase import Phrase, say
from teenpatti.bots.advice.cost import cost_of
from teenpatti.bots.advice.luck import Luck, dealt_hand, luck_of
from teenpatti.bots.coach import decisions_in
from teenpatti.game.cards import Cards
from teenpatti.game.round.round import Round
from teenpatti.table.queries import bots_among, has_coach
from teenpatti.table.state import Line, Member, Table
from teenpatti.table.views.past_rounds import trusted_seat

MOST_LINES = 500  # the latest of the evening's
MOST_STEPS_REVIEWED = 4_000
_LISTED = 3
_TRIFLE = 1  # in boots; a mistake that costs less isn't worth a mention


class CostlyMove(Struct, frozen=True):
    """The move at `step` of round `number`, the table's `line`. `cards` are as its player knew them."""

    line: int
    number: int
    step: int
    cards: Cards
    verdict: Phrase
    cost: float


class PlayReview(Struct, frozen=True):
    """The coach `agreed` with so many `decisions` in these `rounds`. No round is in `costliest` twice.

    `lost` adds up the costliest mistake of every round, listed or not.
    """

    rounds: int
    decisions: int
    agreed: int
    costliest: list[CostlyMove]
    lost: float


class EveningReport(Struct, frozen=True):
    """It covers `rounds`, which won `net`. If it is `cut`, the evening had earlier lines.

    There is no `luck` without a dealt hand, and no `play` without that and the coach.
    """

    headline: Phrase
    rounds: int = 0
    net: int = 0
    cut: bool = False
    luck: Luck | None = None
    play: PlayReview | None = None


class _Played(NamedTuple):
    line: int
    number: int
    round: Round
    seat: int
    bots: tuple[str | None, ...]


def report_for(
    table: Table, lines: Sequence[Line], reader: Member, first: int = 0, *, cut: bool = False
) -> EveningReport:
    """`lines` are of one evening, and begin at index `first` of the table's."""
    if table.cards == "real":
        # Only hands that reach a show are ever entered, and those are the good ones.
        return EveningReport(say("With real cards, your hands aren’t known here, so they can’t be judged."))
    played = [
        _Played(index, line.number, line.round, seat, bots_among(table, line.players))
        for index, line in enumerate(lines, first)
        if line.round and (seat := trusted_seat(line, reader)) is not None
    ]
    if not played:
        return EveningReport(say("Your report will be here after you play a round."), cut=cut)
    luck = luck_of([dealt_hand(one.round, one.seat) for one in played])
    net = sum(one.round.gains[one.seat] for one in played)
    return EveningReport(
        _headline(luck), len(played), net, cut, luck, _review(played) if has_coach(table) else None
    )


def _headline(luck: Luck) -> Phrase:
    if luck.average > luck.most:
        return say("Your cards were unusually good.")
    if luck.average < luck.least:
        return say("Your cards were unusually bad.")
    if luck.better_than > 0.75:
        return say("Your cards were a little better than average.")
    if luck.better_than < 0.25:
        return say("Your cards were a little worse than average.")
    return say("Your cards were about average.")


def _review(played: Sequence[_Played]) -> PlayReview:
    rounds, decisions, agreed, costliest = 0, 0, 0, []
    for line, number, round, seat, bots in _within_limit(reversed(played)):
        costly = []
        for view, decision in decisions_in(round, seat, bots):
            hint, decisions, agreed = decision.hint, decisions + 1, agreed + decision.agrees
            if not decision.agrees:
                cost = cost_of(view, decision.move, hint.move, hint.chance, hint.needs)
                if cost >= _TRIFLE * view.rules.boot:
                    cards = view.cards[seat]
                    costly.append(CostlyMove(line, number, decision.step, cards, decision.verdict, cost))
        # One wrong idea is often repeated turn after turn.
        costliest += _dearest(costly, 1)
        rounds += 1
    return PlayReview(
        rounds, decisions, agreed, _dearest(costliest, _LISTED), sum(move.cost for move in costliest)
    )


def _within_limit(played: Iterable[_Played]) -> Iterator[_Played]:
    left = MOST_STEPS_REVIEWED
    for one in played:
        if len(one.round.history) <= left:
            left -= len(one.round.history)
            yield one


def _dearest(moves: list[CostlyMove], count: int) -> list[CostlyMove]:
    return sorted(moves, key=lambda move: -move.cost)[:count]
