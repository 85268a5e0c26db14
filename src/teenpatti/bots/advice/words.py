"""A hint in sentences: first what to do and why, then the figures."""

from collections.abc import Iterator

from teenpatti.base.phrase import Phrase, say, say_in
from teenpatti.bots.actions import (
    ACCEPT,
    COMPARE,
    LOOK,
    PACK,
    RAISE,
    REFUSE,
    STAY,
    SWAP,
    choice_of,
    legal_choices,
)
from teenpatti.bots.advice.chance import Ends
from teenpatti.bots.advice.needs import runs_out
from teenpatti.bots.base import Mix, own_seat, rivals
from teenpatti.bots.habits.party import has_low_half
from teenpatti.bots.standing import standing
from teenpatti.game.cards import pretty
from teenpatti.game.hands.hand_words import hand_name
from teenpatti.game.round.view import View
from teenpatti.game.variations import plan_of

OFTEN = 0.15  # a move that the expert makes at least this often is as good as any
_STRONG = 0.8  # the chance above which not raising is a trap

_BUTTONS = {
    "look": say_in("move", "Look"),
    "pack": say_in("move", "Pack"),
    "show": say_in("move", "Show"),
    "sideshow": say("Sideshow"),
    "accept": say("Accept"),
    "refuse": say("Refuse"),
    "all-in": say("All-in"),
}


def button_for(view: View, move: str) -> Phrase:
    """A move in the words of its button."""
    if move in _BUTTONS:
        return _BUTTONS[move]
    choice = choice_of(view, move)
    if choice == SWAP:
        return say("Swap {card}", card=pretty(move.split()[1]))
    return say_in("move", "Raise") if choice == RAISE else say("Chaal")


def lead(view: View, move: str, chance: float, needs: float) -> Phrase:
    """What to do, and why. Where that goes against `chance` and `needs`, it says so."""
    choice, button = choice_of(view, move), button_for(view, move)
    if choice == LOOK:
        return say("Choose {button} to see your cards before you pay any more.", button=button)
    if choice == SWAP:
        return say("Choose {button}: a new card is worth its price.", button=button)
    if choice == ACCEPT:
        return say("Choose {button} to compare cards in private: the weaker hand packs.", button=button)
    if choice == REFUSE:
        return say("Choose {button}: you gain more by betting on than by comparing cards.", button=button)
    if choice == PACK:
        return _why_pack(view, button, chance > needs)
    if chance < needs:
        return _why_stay_anyway(view, button, choice)
    if choice == COMPARE:
        return say("Choose {button} to compare cards now: your chance is worth the price.", button=button)
    if choice == STAY and chance > _STRONG and legal_choices(view) >> RAISE & 1:
        return say(
            "Choose {button}, as a trap: you are probably ahead, and a raise might scare the others off.",
            button=button,
        )
    if choice == RAISE and chance > 0.5:
        return say("Choose {button}: you are probably ahead, so make the others pay more.", button=button)
    if choice == RAISE:
        return say("Choose {button}: your chance is worth the price, and the others may pack.", button=button)
    return say("Choose {button}: your chance is worth the price.", button=button)


def _why_pack(view: View, button: Phrase, worth_staying: bool) -> Phrase:
    if runs_out(view):
        return say("Choose {button}: your points would run out before a show.", button=button)
    if worth_staying:
        return say(
            "Choose {button}: staying in could cost much more before the round ends.",
            button=button,
        )
    return say("Choose {button}: your chance is too low for the price.", button=button)


def _why_stay_anyway(view: View, button: Phrase, choice: int) -> Phrase:
    if choice == COMPARE or view.offer("all-in"):
        return say(
            "Choose {button}: you are probably behind, but it could be a bluff, so pay to find out.",
            button=button,
        )
    return say(
        "Choose {button}, as a bluff: your cards alone aren’t worth the price, but the others may pack.",
        button=button,
    )


def figures(view: View, mix: Mix, ends: Ends, needs: float, price: int, *, habits: bool) -> Iterator[Phrase]:
    """The sentences that follow the lead. What bets usually mean isn't true of rivals with `habits`."""
    yield from _about_the_hand(view)
    if not habits:
        yield from _about_the_rivals(view)
    if has_low_half(view):
        yield say(
            "Your hand is the best about {best}% of the time, and the worst about {worst}%. "
            "Each wins half the pot.",
            best=_percent(ends.best),
            worst=_percent(ends.worst),
        )
    else:
        yield say(
            "Given the betting so far, yours is the best hand about {percent}% of the time.",
            percent=_percent(ends.best),
        )
    if view.offer("accept"):
        yield say("Answering is free. If you accept, the weaker of the two hands packs.")
    elif runs_out(view):
        yield say("If everyone stays in, you run out of points first, and then even the best hand must pack.")
    elif price:
        yield say(
            "Staying in costs {price} now, for a pot of {pot}. "
            "Counting what you may still have to pay, you need the best hand {percent}% of the time.",
            price=price,
            pot=view.pot,
            percent=_percent(needs),
        )
    if not habits:
        yield from _about_the_expert(view, mix)


def _about_the_hand(view: View) -> Iterator[Phrase]:
    hand, rank, plan = view.hand(), standing(view), plan_of(view.variation)
    if hand is not None and rank is not None:
        yield say(
            "You have {hand}, which beats about {percent}% of hands.",
            hand=hand_name(hand),
            percent=_percent(rank),
        )
    elif plan.moves.look and not view.players[own_seat(view)].seen:
        yield say("You are blind, so you pay half as much as a player who has looked.")
    elif not plan.moves.look and not plan.sight.on_forehead:
        yield say("Nobody may look in this game, so everyone pays the same.")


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


def _about_the_expert(view: View, mix: Mix) -> Iterator[Phrase]:
    best, *others = mix
    yield say("The expert’s choice: {move}.", move=button_for(view, best))
    if others := [move for move in others if mix[move] >= OFTEN]:
        moves = [
            say("{move} ({percent}%)", move=button_for(view, move), percent=_percent(mix[move]))
            for move in others
        ]
        yield say("To be hard to read, it sometimes chooses otherwise: {moves}.", moves=moves)


def _percent(share: float) -> int:
    """A share as a percentage from 1 to 99, because 0 or 100 would sound certain."""
    return min(99, max(1, round(100 * share)))
