"""Comparing hands and ending the round.

Known cards settle a comparison at once. With unknown ones the round asks a `Question` instead,
and the same code carries on when the players, or a record's outcomes, answer it.
"""

from collections.abc import Iterable, Mapping
from itertools import starmap
from typing import Literal

from msgspec.structs import replace

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import say
from teenpatti.game.cards import HIDDEN
from teenpatti.game.hands.best_hand import Hand, strength_of
from teenpatti.game.round.moves import Step
from teenpatti.game.round.pots import award, best_of, shares, split_pot
from teenpatti.game.round.state import Comparison, Ending, Outcome, Pot, Question, R, RoundState, Seats
from teenpatti.game.round.turns import bettor_after, pack, with_player


def move_on(round: R, seat: int) -> R:
    """Give the turn to the bettor after `seat`, or end the round if too few are left."""
    if len(round.bettors) >= round.plan.moves.show_between:
        return replace(round, to_act=bettor_after(round, seat), asker=None)
    if len(round.bettors) > 1:
        return finish(round, "two_left")
    if "all_in" in [player.status for player in round.players]:
        return finish(round, "all_in")
    round = replace(round, to_act=None, asker=None, ending="last_in")
    return _pay_one(round, round.bettors[0])


def finish(round: R, ending: Ending, asker: int | None = None) -> R:
    round = replace(round, to_act=None, asker=asker, ending=ending)
    return _compare(round, "showdown", round.shown)


def compare_sideshow(round: R, asker: int, asked: int) -> R:
    return _compare(round, "sideshow", (asker, asked))


def _compare(round: R, kind: Literal["sideshow", "showdown"], seats: Seats) -> R:
    hands = [round.cards[seat] for seat in seats]
    if HIDDEN in sum(hands, round.board):
        return replace(round, to_act=None, question=Question(kind, seats))
    strength = strength_of(round.plan, round.board, round.rules.a23)
    return _settle(round, Comparison(kind, seats, _best_first(starmap(strength, hands), seats), round.board))


def rank_hands(hands: Mapping[int, Hand]) -> Outcome:
    return _best_first([hand.strength for hand in hands.values()], hands)


def _best_first(strengths: Iterable[int], seats: Iterable[int]) -> Outcome:
    groups: dict[int, Seats] = {}
    for strength, seat in sorted(zip(strengths, seats, strict=True), reverse=True):
        groups[strength] = (seat, *groups.get(strength, ()))
    return tuple(groups.values())


def declare(round: R, winners: Seats) -> R:
    """Take the answer, and ask again only if a side pot or a low half needs it."""
    question = question_of(round)
    in_question = all(type(seat) is int and seat in question.seats for seat in winners)
    if not winners or not in_question or len(set(winners)) < len(winners):
        raise MoveError(
            "bad_outcome", say("Choose the winner, or those who tied, from the hands being compared.")
        )
    answer = tuple(sorted(winners))
    if question.kind == "sideshow":
        return _answered(round, question, _in_order((answer,), question.seats, ()))
    best = question.answered if question.worst else (*question.answered, answer)
    worst = (*question.answered_worst, answer) if question.worst else question.answered_worst
    for index, pot in enumerate(split_pot(round.players, round.pot)):
        for low in (end == "worst" for end in round.plan.winners):
            unplaced = tuple(sorted(set(pot.seats).difference(*best, *worst)))
            if not unplaced or best_of(pot.seats, worst if low else best):
                continue
            if len(unplaced) > 1:
                return replace(round, question=Question("showdown", unplaced, index, best, low, worst))
            best, worst = (best, (*worst, unplaced)) if low else ((*best, unplaced), worst)
    return _answered(round, question, _in_order(best, round.shown, worst))


def _in_order(best: Outcome, seats: Seats, worst: Outcome) -> Outcome:
    """The best groups, then the other seats as one, then the worst groups, which are given worst first."""
    groups = (*best, set(seats).difference(*best, *worst), *reversed(worst))
    return tuple(tuple(sorted(group)) for group in groups if group)


def decide(round: R, outcome: Outcome) -> R:
    """Answer the question with a whole order of the seats in it."""
    question = question_of(round)
    if not all(outcome) or sorted(seat for group in outcome for seat in group) != sorted(question.seats):
        raise MoveError(
            "bad_outcome",
            say("This outcome must list each of the seats {seats} once.", seats=list(question.seats)),
        )
    return _answered(
        round, question, _in_order((*question.answered, *outcome), round.shown, question.answered_worst)
    )


def question_of(round: RoundState | None) -> Question:
    """The comparison that waits for an answer. Raises MoveError if there is none."""
    if round is None or round.question is None:
        raise MoveError("bad_outcome", say("No hands are being compared now."))
    return round.question


def _answered(round: R, question: Question, outcome: Outcome) -> R:
    seats = question.seats if question.kind == "sideshow" else round.shown
    return _settle(round, Comparison(question.kind, seats, outcome, round.board))


def _settle(round: R, comparison: Comparison) -> R:
    seats, outcome = comparison.seats, comparison.outcome
    round = replace(round, question=None, comparisons=(*round.comparisons, comparison))
    if comparison.kind == "sideshow":
        asker, asked = seats
        stays, packs = (asked, asker) if asked in outcome[0] else (asker, asked)
        return move_on(pack(round, Step(packs, "beaten", other=stays)), asker)
    winners = round.plan.winners
    if len(winners) == len(outcome[0]) == 1 and seats == round.bettors:  # no tie, and no side pot
        return _pay_one(round, outcome[0][0])
    # Where the best and the worst hand share a pot, so do equal ones.
    loses_ties = round.asker if round.rules.tie == "asker_loses" and len(winners) == 1 else None
    return _pay(round, award(split_pot(round.players, round.pot), outcome, winners, loses_ties))


def _pay_one(round: R, seat: int) -> R:
    """Most rounds end with one pot and one winner."""
    player = round.players[seat]
    players = with_player(round, seat, replace(player, points=player.points + round.pot, won=round.pot))
    return replace(round, players=players, pots=(Pot(round.pot, round.bettors, (seat,)),))


def _pay(round: R, pots: tuple[Pot, ...]) -> R:
    players = list(round.players)
    for seat, won in enumerate(shares(pots, round.dealer, len(players))):
        if won:
            players[seat] = replace(players[seat], points=players[seat].points + won, won=won)
    return replace(round, players=tuple(players), pots=pots)
