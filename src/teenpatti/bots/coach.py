"""Advice for one seat, from nothing but what that seat knows."""

from msgspec import Struct

from teenpatti.bots import make_bot
from teenpatti.bots.standing import standing
from teenpatti.game.errors import MoveError
from teenpatti.game.phrase import Phrase, say
from teenpatti.game.round import Round
from teenpatti.game.view import View


class Hint(Struct, frozen=True):
    """`standing` is None while blind, `price` is the cost of staying in, and `move` is the expert's."""

    standing: float | None
    price: int
    pot: int
    move: str
    probabilities: dict[str, float]
    lines: tuple[Phrase, ...]


class Decision(Struct, frozen=True):
    """A move that you made at `step` of the round's history, and the hint as it was just before."""

    step: int
    move: str
    hint: Hint
    agrees: bool
    verdict: Phrase


def hint(view: View) -> Hint:
    """Advice on the viewer's own turn."""
    if view.you is None or view.you != view.to_act:
        raise MoveError("not_your_turn", say("A hint is ready only on your own turn."))
    mix = make_bot("expert").probabilities(view)
    move = max(mix, key=mix.__getitem__)
    price = max(offer.cost for offer in view.offers)
    return Hint(standing(view), price, view.pot, move, mix, (say("The expert would {move}.", move=move),))


def review(round: Round, seat: int) -> tuple[Decision, ...]:
    """Each decision that a seat took on its own turn, beside the hint that it could have had."""
    points = [player.points + player.paid - player.won for player in round.players]
    then = Round.with_cards(
        points,
        round.cards,
        board=round.first_board,
        rules=round.rules,
        variation=round.variation,
        dealer=round.dealer,
    )
    decisions = []
    for index, step in enumerate(round.history):
        if step.move == "beaten":
            continue
        move = str(step).partition(" ")[2]
        if step.seat == seat == then.to_act and move != "leave":
            advice = hint(then.view(seat))
            decisions.append(Decision(index, move, advice, move == advice.move, advice.lines[-1]))
        then = then.play(move, step.seat)
    return tuple(decisions)
