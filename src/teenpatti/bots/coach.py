"""Advice for one seat, from nothing but what that seat knows."""

from collections.abc import Iterator

from msgspec import Struct

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import Phrase, say, say_count
from teenpatti.bots.actions import RAISE, SWAP, choice_of, move_made
from teenpatti.bots.base import Mix, own_seat, rivals
from teenpatti.bots.expert import Expert
from teenpatti.bots.habits.party import has_low_half
from teenpatti.bots.spot import Betting, Spot, Tallies
from teenpatti.bots.standing import ends_on_forehead, standing, strength
from teenpatti.game.cards import pretty
from teenpatti.game.format.record import replay_steps, to_record
from teenpatti.game.hands.hand_words import hand_name
from teenpatti.game.round.moves import parse_move
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View
from teenpatti.game.variations import plan_of

__all__ = ["Decision", "Hint", "hint", "review"]

OFTEN = 0.15  # a move that the expert makes at least this often is as good as any

_MOVES = {
    "look": say("look at your cards"),
    "pack": say("pack"),
    "show": say("ask for a show"),
    "sideshow": say("ask for a sideshow"),
    "accept": say("accept the sideshow"),
    "refuse": say("refuse the sideshow"),
    "all-in": say("go all-in"),
}


class Hint(Struct, frozen=True):
    """Advice for one turn, as `hint` returns it.

    Attributes:
        standing: The share of all hands that yours beats, or None while you are blind.
        price: What it costs to stay in.
        pot: The points in the pot.
        move: The expert's likeliest move.
        probabilities: The expert's chance of each move, likeliest first.
        lines: The advice in sentences. `str()` gives each in English.
    """

    standing: float | None
    price: int
    pot: int
    move: str
    probabilities: dict[str, float]
    lines: tuple[Phrase, ...]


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


def hint(view: View) -> Hint:
    """Advise a player, from only what they know.

    Args:
        view: The view of the seat whose turn it is.

    Raises:
        MoveError: `not_your_turn`, or `no_hint` if the player has looked at cards that the view lacks.

    >>> round = Round.with_cards([100, 100], ["9s 9d Kc", None]).play("look")
    >>> print(hint(round.view(0)).lines[0])
    You have Pair 9-9-K, which beats about 85% of hands.
    """
    if view.you is None or view.you != view.to_act:
        raise MoveError("not_your_turn", say("A hint is ready only on your own turn."))
    if not _knows_the_cards(view):
        raise MoveError("no_hint", say("The coach can’t help without knowing your cards."))
    return _hint(view, Expert())


def _hint(view: View, expert: Expert) -> Hint:
    mix = dict(sorted(expert.probabilities(view).items(), key=lambda chance: -chance[1]))
    price = max(offer.cost for offer in view.offers if offer.move != "swap")
    lines = (
        *_about_the_hand(view),
        *_about_the_rivals(view),
        *_about_the_price(view, price),
        *_advice(view, mix),
    )
    return Hint(standing(view), price, view.pot, next(iter(mix)), mix, lines)


def review(round: Round, seat: int) -> tuple[Decision, ...]:
    """Compare a seat's moves with the expert's, using only what the seat knew at the time.

    Args:
        round: A round, finished or not.
        seat: The seat to review, from 0.

    Returns:
        A `Decision` for each move that the seat made on its own turn, in order.

    Raises:
        MoveError: If the round has no such seat.

    >>> round = Round.with_cards([100, 100], ["As Ah Ad", None]).play("look").play("pack")
    >>> last = review(round, 0)[-1]
    >>> last.move, last.agrees
    ('pack', False)
    """
    played = replay_steps(to_record(round, seat=seat))
    before, done = next(played)[0], 0
    decisions, expert = [], _Reviewer(before.view(seat))
    for after, steps in played:
        step = steps[0]
        own_turn = step.seat == seat == before.to_act and step.move != "leave"
        if own_turn and _knows_the_cards(view := before.view(seat)):
            move = f"swap {after.swaps[-1].given_up}" if step.move == "swap" else move_made(step)
            decisions.append(_judge(done, move, view, expert))
        expert.betting.add(steps)
        before, done = after, done + len(steps)
    return tuple(decisions)


class _Reviewer(Expert):
    """An expert who follows one round step by step, instead of reading its whole history at each turn."""

    def __init__(self, dealt: View) -> None:
        super().__init__()
        self.betting = Betting(dealt)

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


def _judge(step: int, move: str, view: View, expert: Expert) -> Decision:
    advice, kind = _hint(view, expert), _kind(view, move)
    chance = sum(chance for other, chance in advice.probabilities.items() if _kind(view, other) == kind)
    details = {"yours": _name(view, move), "better": _name(view, advice.move)}
    if kind == _kind(view, advice.move):
        verdict = say("Your choice: {yours}. The expert agrees.", yours=details["yours"])
    elif chance >= OFTEN:
        verdict = say(
            "Your choice: {yours}. That is sound, though the expert’s usual choice is: {better}.", **details
        )
    else:
        verdict = say("Your choice: {yours}. The expert’s choice: {better}.", **details)
    return Decision(step, move, advice, chance >= OFTEN, verdict)


def _about_the_hand(view: View) -> Iterator[Phrase]:
    hand, rank, count = view.hand(), standing(view), len(rivals(view))
    if hand is None or rank is None:
        yield _about_the_unseen_hand(view)
        return
    yield say(
        "You have {hand}, which beats about {percent}% of hands.",
        hand=hand_name(hand),
        percent=_percent(rank),
    )
    chance = strength(view, blockers=True)
    best = _percent(chance**count)
    if has_low_half(view):
        yield _about_both_ends(chance**count, (1 - chance) ** count)
    elif view.variation.face_up:
        yield say(
            "Against the face-up cards still in play, it is the best hand about {percent}% of the time.",
            percent=best,
        )
    elif count > 1:
        yield say_count(
            "Against {count} other hand, it is the best about {percent}% of the time.",
            "Against {count} other hands, it is the best about {percent}% of the time.",
            count=count,
            percent=best,
        )


def _about_the_unseen_hand(view: View) -> Phrase:
    if ends := ends_on_forehead(view):
        if has_low_half(view):
            return _about_both_ends(*ends)
        return say(
            "Against the cards that you can see, yours is the best hand about {percent}% of the time.",
            percent=_percent(ends[0]),
        )
    if not plan_of(view.variation).moves.look:
        return say("Nobody may look in this game, so everyone pays the same.")
    return say("You are blind, so you pay half as much as a player who has looked.")


def _about_both_ends(best: float, worst: float) -> Phrase:
    return say(
        "Your hand is the best about {best}% of the time, and the worst about {worst}%. "
        "Each wins half the pot.",
        best=_percent(best),
        worst=_percent(worst),
    )


def _about_the_rivals(view: View) -> Iterator[Phrase]:
    others = rivals(view)
    paid_seen = [step for step in view.history if step.seat in others and step.seen and step.paid]
    seen_bets = [step for step in paid_seen if step.move != "swap"]
    if plan_of(view.variation).sight.on_forehead:
        yield say("The others can see your cards but not their own, so their bets are a clue to yours.")
    elif seen_bets and has_low_half(view):
        yield say("Someone bet after looking, so expect a very high hand or a very low one.")
    elif any(step.raised for step in seen_bets):
        yield say("Someone raised after looking. That usually means a strong hand, and sometimes a bluff.")
    elif seen_bets:
        yield say("Someone bet after looking, so expect a better hand than average.")
    elif not any(view.players[seat].seen for seat in others):
        yield say("The others are blind, so their bets say nothing about their cards.")


def _about_the_price(view: View, price: int) -> Iterator[Phrase]:
    if view.offer("accept"):
        yield say("Answering is free. If you accept, the weaker of the two hands packs.")
    elif price and has_low_half(view):
        yield say(
            "Staying in costs {price}, for a pot of {pot}. On average you need at least {percent}% of it, "
            "and more if the betting goes on.",
            price=price,
            pot=view.pot,
            percent=_percent(price / (view.pot + price)),
        )
    elif price:
        yield say(
            "Staying in costs {price}, for a pot of {pot}. You need to win at least {percent}% of the time, "
            "and more if the betting goes on.",
            price=price,
            pot=view.pot,
            percent=_percent(price / (view.pot + price)),
        )


def _advice(view: View, mix: Mix) -> Iterator[Phrase]:
    best, *others = mix
    yield say("The expert’s choice: {move}.", move=_name(view, best))
    if others := [move for move in others if mix[move] >= OFTEN]:
        moves = [
            say("{move} ({percent}%)", move=_name(view, move), percent=_percent(mix[move])) for move in others
        ]
        yield say("To be hard to read, it sometimes chooses otherwise: {moves}.", moves=moves)


def _name(view: View, move: str) -> Phrase:
    if move in _MOVES:
        return _MOVES[move]
    if choice_of(view, move) == SWAP:
        return say("swap {card}", card=pretty(move.split()[1]))
    _, amount = parse_move(move)
    if choice_of(view, move) == RAISE:
        return say("raise, paying {amount}", amount=amount)
    if view.players[own_seat(view)].seen:
        return say("bet {amount}", amount=amount)
    return say("bet {amount} blind", amount=amount)


def _percent(share: float) -> int:
    """A share as a percentage from 1 to 99, because 0 or 100 would sound certain."""
    return min(99, max(1, round(100 * share)))
