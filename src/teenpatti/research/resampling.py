"""Other deals that would have looked the same to one seat, for searches over hidden cards."""

import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

from teenpatti.base.errors import MoveError
from teenpatti.bots.actions import move_made
from teenpatti.game.cards import HIDDEN, Card, Cards
from teenpatti.game.round.round import Round

TRIES = 300  # for all the unknown cards at once, and then for each hand

Retraced: TypeAlias = tuple[Round, str]


def resample(
    round: Round, seat: int, deck: Cards, dealt: int, start: Callable[[Cards], Round], rng: random.Random
) -> tuple[Cards, list[Retraced]]:
    """A deal that gives `seat` the same view of `round`, and each move in it with the round before.

    `deck` is in dealing order: each hand, the board, the draw pile, and from `dealt` on, the rest.
    `start` makes a round of the cards that are dealt.
    """
    view, unknown = round.view(seat), _unknown_places(round, seat, len(deck))

    def redeal(places: Sequence[int]) -> bool:
        nonlocal deck
        for _ in range(TRIES):
            tried = _shuffled(deck, places, rng)
            # Only a sideshow can contradict what the seat saw.
            if not round.comparisons or looks_the_same(tried):
                deck = tried
                return True
        return False

    def looks_the_same(tried: Cards) -> bool:
        try:
            return _retrace(round, start(tried[:dealt]))[0].view(seat) == view
        except MoveError:
            return False

    if not redeal(unknown):
        # The sideshows leave few deals. Each hand is redrawn in turn, and stays if no other is found.
        size, held = len(round.cards[0]), len(sum(round.cards, ()))
        for other in range(len(round.players)):
            redeal([place for place in unknown if place // size == other or place >= held])
    return deck[:dealt], _retrace(round, start(deck[:dealt]))[1]


def _unknown_places(round: Round, seat: int, deck_size: int) -> list[int]:
    """The places in the deck whose cards a seat doesn't know."""
    seen = [*sum(round.view(seat).cards, ()), *round.first_board]
    size, drawn = len(round.cards[0]), []
    for swap in round.swaps:
        place = swap.seat * size + swap.place
        drawn.append(seen[place])
        seen[place] = swap.given_up if swap.seat == seat else HIDDEN
    seen += drawn
    return [place for place in range(deck_size) if place >= len(seen) or seen[place] == HIDDEN]


def _shuffled(deck: Cards, places: Sequence[int], rng: random.Random) -> Cards:
    cards: list[Card] = list(deck)
    for place, source in zip(places, rng.sample(places, len(places)), strict=True):
        cards[place] = deck[source]
    return tuple(cards)


def _retrace(round: Round, other: Round) -> tuple[Round, list[Retraced]]:
    """Make the moves of `round` in another deal. A swap gives up the card in the same place."""
    plays, swaps = [], iter(round.swaps)
    for step in round.history:
        if step.move != "beaten":
            move = (
                f"swap {other.cards[step.seat][next(swaps).place]}"
                if step.move == "swap"
                else move_made(step)
            )
            plays.append((other, move))
            other = other.play(move, step.seat)
    return other, plays
