"""Playing a recorded round again in linear time.

Each move copies the round's history, which is quadratic in a very long round. So whoever retraces one
keeps the steps, and plays on from a round that has forgotten its repeats.
"""

from msgspec.structs import replace

from teenpatti.game.round.moves import Step
from teenpatti.game.round.state import R

STEPS_KEPT = 200  # whole, which is more than any line in the expert's book


def forget_repeat(round: R) -> R:
    """The round without its last step, if the round is long and the seat has done the like before.

    It plays on just as the whole round would: the rules ask whether a seat has done a thing, and only
    `refusal_limit` asks how often.
    """
    if len(round.history) <= STEPS_KEPT:
        return round
    earlier, last = round.history[:-1], round.history[-1]
    if _kind(last) not in map(_kind, earlier):
        return round
    uncounted = last.move == "refuse" and round.rules.refusal_limit is None
    return replace(round, history=earlier, refusals=round.refusals[:-1] if uncounted else round.refusals)


def with_history(round: R, history: tuple[Step, ...]) -> R:
    """The round with all that it forgot put back."""
    if len(history) == len(round.history):
        return round
    refusals = [(step.seat, step.other) for step in history if step.move == "refuse"]
    return replace(round, history=history, refusals=tuple(refusals))


def _kind(step: Step) -> tuple[object, ...]:
    return step.seat, step.move, step.seen, step.raised, step.other
