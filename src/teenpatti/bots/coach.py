"""Advice for one seat, from nothing but what that seat knows."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import Phrase, say
from teenpatti.bots.actions import SWAP, choice_of, move_made
from teenpatti.bots.advice.chance import Reading
from teenpatti.bots.advice.lessons import HabitReading, known_opponents, lesson
from teenpatti.bots.advice.needs import break_even
from teenpatti.bots.advice.words import OFTEN, button_for, figures, lead
from teenpatti.bots.base import own_seat
from teenpatti.bots.expert import Expert
from teenpatti.bots.habits.party import has_low_half
from teenpatti.bots.spot import Betting, Spot, Tallies
from teenpatti.bots.standing import ends_on_forehead, standing
from teenpatti.game.format.record import replay_steps, to_record
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View
from teenpatti.game.variations import plan_of

__all__ = ["Decision", "Hint", "hint", "review"]


class Hint(Struct, frozen=True):
    """Advice for one turn, as `hint` returns it.

    Attributes:
        standing: The share of all hands that yours beats, or None while you are blind.
        price: What it costs to stay in.
        pot: The points in the pot.
        move: The expert's likeliest move.
        probabilities: The expert's chance of each move, likeliest first.
        lines: The advice in sentences: first what to do and why, then the figures. `str()` gives English.
        chance: That yours is the best hand still in, given how the others have bet. A tie counts half.
        needs: The chance at which staying in breaks even, counting what you would still have to pay.
    """

    standing: float | None
    price: int
    pot: int
    move: str
    probabilities: dict[str, float]
    lines: tuple[Phrase, ...]
    chance: float
    needs: float


class Decision(Struct, frozen=True):
    """One of your moves beside the expert's, as `review` returns it.

    Attributes:
        step: The move's index in the round's history.
        move: What you played.
        hint: The hint as it was just before.
        agrees: Whether the expert plays that at least 15% of the time.
        verdict: The comparison in a sentence.
    """

    step: int
    move: str
    hint: Hint
    agrees: bool
    verdict: Phrase


def hint(view: View, bots: Sequence[str | None] = ()) -> Hint:
    """Advise a player, from only what they know.

    Args:
        view: The view of the seat whose turn it is.
        bots: The name of the built-in bot in each seat, or None for a person. Where all the others are
            rivals with a habit, the advice is what beats them.

    Raises:
        MoveError: `not_your_turn`, or `no_hint` if the player has looked at cards that the view lacks.

    >>> round = Round.with_cards([100, 100], ["9s 9d Kc", None]).play("look")
    >>> advice = hint(round.view(0))
    >>> advice.chance > advice.needs
    True
    >>> print(advice.lines[1])
    You have Pair 9-9-K, which beats about 85% of hands.
    """
    if view.you is None or view.you != view.to_act:
        raise MoveError("not_your_turn", say("A hint is ready only on your own turn."))
    if not _knows_the_cards(view):
        raise MoveError("no_hint", say("The coach can’t help without knowing your cards."))
    coach = _Coach(view, bots)
    coach.betting.add(view.history)
    return coach.hint(view)


def review(round: Round, seat: int, bots: Sequence[str | None] = ()) -> tuple[Decision, ...]:
    """Compare a seat's moves with the expert's, using only what the seat knew at the time.

    Args:
        round: A round, finished or not.
        seat: The seat to review, from 0.
        bots: As for `hint`.

    Returns:
        A `Decision` for each move that the seat made on its own turn, in order.

    Raises:
        MoveError: If the round has no such seat.

    >>> round = Round.with_cards([100, 100], ["As Ah Ad", None]).play("look").play("pack")
    >>> last = review(round, 0)[-1]
    >>> last.move, last.agrees
    ('pack', False)
    """
    return tuple(decision for _, decision in decisions_in(round, seat, bots))


def decisions_in(round: Round, seat: int, bots: Sequence[str | None] = ()) -> Iterator[tuple[View, Decision]]:
    """Each decision of `review`, with what the seat knew just before it."""
    played = replay_steps(to_record(round, seat=seat))
    before, done = next(played)[0], 0
    coach = _Coach(before.view(seat), bots)
    for after, steps in played:
        step = steps[0]
        own_turn = step.seat == seat == before.to_act and step.move != "leave"
        if own_turn and _knows_the_cards(view := before.view(seat)):
            move = f"swap {after.swaps[-1].given_up}" if step.move == "swap" else move_made(step)
            yield view, _judge(done, move, view, coach.hint(view))
        coach.betting.add(steps)
        before, done = after, done + len(steps)


class _Coach(Expert):
    """An expert who follows one round step by step, instead of reading its whole history at each turn."""

    def __init__(self, view: View, bots: Sequence[str | None]) -> None:
        super().__init__()
        self.betting = Betting(view)
        self._opponents = known_opponents(view, bots)
        self._reading = HabitReading(view, self._opponents) if self._opponents else Reading(view)

    def hint(self, view: View) -> Hint:
        price = max(offer.cost for offer in view.offers if offer.move != "swap")
        ends, needs = self._reading.ends(view), break_even(view)
        # Each end wins half, so the worst hand's chance pays some of the way.
        if has_low_half(view) and needs < 1:
            needs = min(max(2 * needs - ends.worst, 0.0), 1.0)
        if self._opponents:
            mix, why = lesson(view, self._opponents, *self._read(view), ends.best, needs)
        else:
            mix = dict(sorted(self.probabilities(view).items(), key=lambda chance: -chance[1]))
            why = lead(view, next(iter(mix)), ends.best, needs)
        lines = (why, *figures(view, mix, ends, needs, price, habits=bool(self._opponents)))
        return Hint(standing(view), price, view.pot, next(iter(mix)), mix, lines, ends.best, needs)

    def _read(self, view: View) -> tuple[Spot, Tallies]:
        return self.betting.read(view)


def _knows_the_cards(view: View) -> bool:
    if plan_of(view.variation).sight.on_forehead:
        return ends_on_forehead(view) is not None
    return not view.players[own_seat(view)].seen or view.hand() is not None


def _kind(view: View, move: str) -> int | str:
    """Raises of every size are alike, but swaps of different ranks are not."""
    choice = choice_of(view, move)
    return move[:-1] if choice == SWAP else choice


def _judge(step: int, move: str, view: View, advice: Hint) -> Decision:
    kind = _kind(view, move)
    chance = sum(chance for other, chance in advice.probabilities.items() if _kind(view, other) == kind)
    details = {"yours": button_for(view, move), "better": button_for(view, advice.move)}
    if kind == _kind(view, advice.move):
        verdict = say("Your choice: {yours}. The expert agrees.", yours=details["yours"])
    elif chance >= OFTEN:
        verdict = say(
            "Your choice: {yours}. That is sound, though the expert’s usual choice is: {better}.", **details
        )
    else:
        verdict = say("Your choice: {yours}. The expert’s choice: {better}.", **details)
    return Decision(step, move, advice, chance >= OFTEN, verdict)
