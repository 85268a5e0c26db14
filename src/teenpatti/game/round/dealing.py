"""Starting a round: who may play, and where each card goes."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.plan import Plan
from teenpatti.game.round.state import Player, R, RoundState
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation, plan_of

MOST_POINTS = 10**12


@lru_cache(maxsize=1024)
def plan_for(count: int, rules: Rules, variation: Variation) -> Plan:
    """The variation's plan. Raises RulesError if `count` players can't play it by these rules."""
    rules.check_players(count)
    variation.check_players(count)
    return plan_of(variation)


def check_seats(points: Sequence[int], rules: Rules, dealer: int | None) -> int:
    """Refuse points that can't be played with, and return the dealer's seat."""
    count = len(points)
    for seat, held in enumerate(points):
        if type(held) is not int or not rules.boot <= held <= MOST_POINTS:
            details = {"seat": seat, "held": quote(held), "boot": rules.boot, "most": MOST_POINTS}
            raise RulesError(
                "bad_deal",
                say(
                    "Seat {seat} has {held} points, and needs a whole number from {boot} to {most}.",
                    **details,
                ),
            )
    if dealer is None:
        return count - 1
    if type(dealer) is not int or not 0 <= dealer < count:
        raise RulesError(
            "bad_deal",
            say("The dealer is a seat from 0 to {last}, not {seat}.", last=count - 1, seat=quote(dealer)),
        )
    return dealer


def shuffle(
    plan: Plan, count: int, dealer: int, rng: random.Random
) -> tuple[tuple[Cards, ...], Cards, Cards]:
    """The hands of `count` players, the board, and the draw pile.

    The rest of the deck is shuffled only if the plan can draw from it. Otherwise its order would decide
    nothing, and drawing it would change the later deals from a seed.
    """
    deck, held = plan.dealing.deck, plan.dealing.cards * count
    dealt = held + plan.dealing.board
    top = tuple(rng.sample(deck, dealt if plan.moves.swap_boots is None else len(deck)))
    return _hand_out(held, count, dealer)(top), top[held:dealt], top[dealt:]


@cache
def _hand_out(held: int, count: int, dealer: int) -> Callable[[Cards], tuple[Cards, ...]]:
    """A function that deals the first `held` cards one at a time, from the dealer's left."""
    return itemgetter(*[slice((seat - dealer - 1) % count, held, count) for seat in range(count)])


def draw_pile_under(top: Cards, plan: Plan, count: int) -> Cards:
    """The draw pile of a round with `count` players, of which only the `top` cards are known."""
    if plan.moves.swap_boots is None:
        return ()
    dealing = plan.dealing
    return top + (HIDDEN,) * (len(dealing.deck) - dealing.cards * count - dealing.board - len(top))


def undealt(round: RoundState) -> Cards:
    """The draw pile, or else the cards that weren't dealt. They are unknown if any dealt card is."""
    if round.plan.moves.swap_boots is not None:
        return round.draw_pile
    dealt, deck = sum(round.cards, round.first_board), round.plan.dealing.deck
    if HIDDEN in dealt:
        return (HIDDEN,) * (len(deck) - len(dealt))
    return tuple((Counter(deck) - Counter(dealt)).elements())


def begin(
    kind: type[R],
    points: Sequence[int],
    rules: Rules,
    variation: Variation,
    plan: Plan,
    dealer: int,
    cards: tuple[Cards, ...],
    board: Cards,
    pile: Cards,
) -> R:
    """A round in which everyone has just paid the boot."""
    count, boot = len(points), rules.boot
    players = tuple([Player(held - boot, boot) for held in points])
    seats, first = tuple(range(count)), (dealer + 1) % count
    return kind(
        rules, variation, plan, dealer, cards, board, board, pile, players, seats, boot * count, boot, first
    )


def as_dealt(round: RoundState, seat: int) -> Cards:
    """A seat's cards before any swap."""
    hand = round.cards[seat]
    for swap in round.swaps:
        if swap.seat == seat and swap.given_up != HIDDEN:
            return (*hand[: swap.place], swap.given_up, *hand[swap.place + 1 :])
    return hand
