"""A round told in words. It works from a view, so it can't tell more than the reader may know."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import takewhile

from teenpatti.base.phrase import Phrase, say, say_saved
from teenpatti.game.cards import HIDDEN, pretty
from teenpatti.game.hands.best_hand import Hand, best_hand
from teenpatti.game.hands.hand_words import hand_in_full, why_it_wins
from teenpatti.game.round.moves import Step
from teenpatti.game.round.pots import best_of
from teenpatti.game.round.state import Comparison, Pot, RoundState
from teenpatti.game.round.view import View
from teenpatti.game.variations import plan_of

# A table saves these when it tells what an undo took back.
_STEPS = {
    "look": say_saved("step.look", "{name} looks."),
    "pack": say_saved("step.pack", "{name} packs."),
    "leave": say_saved("step.leave", "{name} leaves the round."),
    "chaal": say_saved("step.chaal", "{name} bets {paid}."),
    "blind chaal": say_saved("step.blind_chaal", "{name} bets {paid} blind."),
    "raise": say_saved("step.raise", "{name} raises, paying {paid}. The stake is {stake}."),
    "blind raise": say_saved("step.blind_raise", "{name} raises blind, paying {paid}. The stake is {stake}."),
    "all-in": say_saved("step.all-in", "{name} goes all-in with {paid}."),
    "show": say_saved("step.show", "{name} pays {paid} for a show."),
    "sideshow": say_saved("step.sideshow", "{name} pays {paid} to ask {other} for a sideshow."),
    "swap": say_saved("step.swap", "{name} pays {paid} to swap a card."),
    "accept": say_saved("step.accept", "{name} accepts the sideshow."),
    "refuse": say_saved("step.refuse", "{name} refuses the sideshow."),
    "beaten": say_saved("step.beaten", "{name} loses the sideshow to {other} and packs."),
}
_THE_POT = say_saved("pot.only", "the pot")
_MAIN_POT = say_saved("pot.main", "the main pot")
_SIDE_POT = say_saved("pot.side", "a side pot")
_HALVES = {
    "best": say_saved("pot.high_half", "the high half of {pot}"),
    "worst": say_saved("pot.low_half", "the low half of {pot}"),
}
_WINS_HALF = say_saved("pot.half_won", "{names} wins {points}, {pot}.")
_SHARE_HALF = say_saved("pot.half_shared", "{names} share {points}, {pot}.")
_WINS = say_saved("pot.won", "{names} wins {pot} of {points}.")
_TAKES = say_saved("pot.taken", "{names} takes {pot} of {points}, which nobody else could win.")
_SHARE = say_saved("pot.shared", "{names} share {pot} of {points}.")
_AND = say_saved("and", "{others} and {last}")
_ENDINGS = {
    "last_in": say("Everyone else packed, so no cards are shown."),
    "all_in": say("Nobody is left to bet against, so the hands are shown."),
    "two_left": say("Only two are left, so the hands are shown."),
    "pot_limit": say("The pot reached its limit, so everyone shows."),
    "bet_limit": say("The bet limit was reached, so everyone shows."),
}


def tell_step(step: Step, names: Sequence[str]) -> Phrase:
    kind = "raise" if step.raised else step.move
    text = _STEPS[f"blind {kind}" if step.move == "chaal" and not step.seen else kind].text
    other = None if step.other is None else names[step.other]
    gaps = {"name": names[step.seat], "paid": step.paid, "stake": step.stake, "other": other}
    return Phrase(text, {gap: gaps[gap] for gap in _gaps_in(text)})


@cache
def _gaps_in(text: str) -> list[str]:
    return [gap for gap in ("name", "paid", "stake", "other") if f"{{{gap}}}" in text]


def tell_swap(round: RoundState, seat: int) -> list[Phrase]:
    """Which cards a seat swapped, if the round has them. They are secret, so pass only a reader's record."""
    return [
        say(
            "{drawn} takes the place of {card}.",
            drawn=pretty(round.cards[seat][swap.place]),
            card=pretty(swap.given_up),
        )
        for swap in round.swaps
        if swap.seat == seat and swap.given_up != HIDDEN
    ]


def tell_winners(pots: Sequence[Pot], names: Sequence[str]) -> list[Phrase]:
    """Who won each pot."""
    lines = []
    for pot in pots:
        main = pot.seats == pots[0].seats
        which = _THE_POT if pots[0].seats == pots[-1].seats else _MAIN_POT if main else _SIDE_POT
        which = _HALVES[pot.half].fill(pot=which) if pot.half else which
        details = {"names": [names[seat] for seat in pot.winners], "pot": which, "points": pot.points}
        if len(pot.winners) > 1:
            *others, last = (names[seat] for seat in pot.winners)
            details["names"] = _AND.fill(others=others, last=last)
            sentence = _SHARE_HALF if pot.half else _SHARE
        else:
            sentence = _WINS_HALF if pot.half else _TAKES if len(pot.seats) == 1 and not main else _WINS
        lines.append(sentence.fill(**details))
    return lines


def tell_ending(
    view: View,
    names: Sequence[str],
    hands: Mapping[int, Hand] | None = None,
    *,
    name_hands: bool = True,
    turned_up: bool = False,
) -> list[Phrase]:
    """Why the round ended as it did. `hands` supplies those that the view lacks, as with real cards.

    `turned_up` says that someone has shown cards that they didn't have to.
    """
    lines = [_ENDINGS[view.ending]] if view.ending in _ENDINGS else []
    if view.ending == "last_in" and (turned_up or plan_of(view.variation).sight.on_forehead):
        lines = [say("Everyone else packed.")]
    if view.over and view.ending != "last_in":
        lines += tell_comparison(view, view.comparisons[-1], names, hands, name_hands=name_hands)
    return lines


def tell_comparison(
    view: View,
    comparison: Comparison,
    names: Sequence[str],
    hands: Mapping[int, Hand] | None = None,
    *,
    name_hands: bool = True,
) -> list[Phrase]:
    """Each hand that the reader knows, best first, then what decided between them."""
    hands = hands or _compared_hands(view, comparison)
    order = [seat for group in comparison.outcome for seat in group]
    named = [seat for seat in order if name_hands and seat in hands]
    lines = [say("{name}: {hand}", name=names[seat], hand=hand_in_full(hands[seat])) for seat in named]
    contests = [comparison.seats] if comparison.kind == "sideshow" else [pot.seats for pot in view.pots]
    reasons: list[Phrase] = []
    for seats in contests:
        rivals = [seat for seat in order if seat in seats]
        best = best_of(seats, comparison.outcome)
        if len(best) > 1:
            reason = _tie_rule(view, comparison, best, names)
        elif len(rivals) > 1 and all(seat in hands for seat in rivals[:2]):
            reason = why_it_wins(hands[rivals[0]], hands[rivals[1]])
        else:
            continue
        if reason not in reasons:
            reasons.append(reason)
    return lines + reasons


def _compared_hands(view: View, comparison: Comparison) -> dict[int, Hand]:
    """The hands in a comparison, if the reader knows them all."""
    if any(HIDDEN in view.cards[seat] + comparison.board for seat in comparison.seats):
        return {}
    if comparison.kind == "sideshow" and _swapped_afterwards(view, comparison):
        return {}
    plan, a23 = plan_of(view.variation), view.rules.a23
    return {seat: best_hand(view.cards[seat], plan, comparison.board, a23) for seat in comparison.seats}


def _swapped_afterwards(view: View, sideshow: Comparison) -> bool:
    """Whether a hand in a sideshow is no longer the one that was compared."""
    later = takewhile(
        lambda step: step.move != "beaten" or {step.seat, step.other} != {*sideshow.seats},
        reversed(view.history),
    )
    return any(step.move == "swap" and step.seat in sideshow.seats for step in later)


def _tie_rule(view: View, comparison: Comparison, tied: Sequence[int], names: Sequence[str]) -> Phrase:
    if comparison.kind == "sideshow":
        asker = names[comparison.seats[0]]
        return say("The hands are exactly equal, so {name}, who asked for the sideshow, packs.", name=asker)
    if view.pots and view.pots[0].half:
        return say("The best hands are exactly equal, so they share the high half.")
    if view.asker is not None and view.asker in tied and view.rules.tie == "asker_loses":
        asker = names[view.asker]
        return say("The hands are exactly equal, so {name}, who asked for the show, loses.", name=asker)
    return say("The hands are exactly equal, so the pot is split.")
