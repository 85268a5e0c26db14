"""Starting a round: who may play, and where each card goes."""

import random
from collections.abc import Sequence
from itertools import chain

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.game.cards import DECK, HIDDEN, JOKER, Cards
from teenpatti.game.plan import Plan
from teenpatti.game.round.state import Player, R, RoundState
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation

MOST_POINTS = 10**12


def check_deal(points: Sequence[int], rules: Rules, variation: Variation, dealer: int | None) -> int:
    """Refuse a deal that can't be played, and return the dealer's seat."""
    count = len(points)
    rules.check_players(count)
    variation.check_players(count)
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
    """The hands of `count` players, the board, and the undealt deck.

    The rest of the deck is shuffled only if the plan can draw from it. Otherwise its order would decide
    nothing, and drawing it would change the later deals from a seed.
    """
    dealing = plan.dealing
    held = dealing.cards * count
    dealt = held + dealing.board
    top = tuple(rng.sample(dealing.deck, dealt if plan.moves.swap_boots is None else len(dealing.deck)))
    hands = tuple([top[(seat - dealer - 1) % count : held : count] for seat in range(count)])
    return hands, top[held:dealt], top[dealt:] or undealt(plan, hands, top[held:])


def undealt(plan: Plan, hands: Sequence[Cards], board: Cards, top: Cards = ()) -> Cards:
    """The rest of the deck, from its `top` cards. The others are unknown if they could be drawn, or if any
    card that was dealt is unknown, and otherwise are in no useful order.
    """
    dealt = [*chain(*hands), *board]
    if HIDDEN in dealt or plan.moves.swap_boots is not None:
        return top + (HIDDEN,) * (len(plan.dealing.deck) - len(dealt) - len(top))
    gone = set(dealt)
    jokers = (JOKER,) * (plan.dealing.printed_jokers - dealt.count(JOKER))
    return tuple([card for card in DECK if card not in gone]) + jokers


def begin(
    kind: type[R],
    points: Sequence[int],
    rules: Rules,
    variation: Variation,
    plan: Plan,
    dealer: int,
    cards: tuple[Cards, ...],
    board: Cards,
    deck: Cards,
) -> R:
    """A round in which everyone has just paid the boot."""
    count, boot = len(points), rules.boot
    players = tuple([Player(held - boot, boot) for held in points])
    seats, first = tuple(range(count)), (dealer + 1) % count
    return kind(
        rules, variation, plan, dealer, cards, board, board, deck, players, seats, boot * count, boot, first
    )


def as_dealt(round: RoundState, seat: int) -> Cards:
    """A seat's cards before any swap."""
    hand = round.cards[seat]
    for swap in round.swaps:
        if swap.seat == seat and swap.given_up != HIDDEN:
            return (*hand[: swap.place], swap.given_up, *hand[swap.place + 1 :])
    return hand
