"""Moves, the offers that price them, and the steps that they leave in a round's history."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from teenpatti.base.errors import CardError, MoveError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import find_name
from teenpatti.game.cards import Card, parse_cards

MOVES = ("look", "pack", "chaal", "show", "sideshow", "accept", "refuse", "all-in", "leave", "swap")
_ALIASES = {"see": "look", "fold": "pack", "bet": "chaal", "chal": "chaal"}
_SWAP = re.compile(r"\s*swap\s+(\S.*)", re.IGNORECASE | re.DOTALL)
_MOVE = re.compile(r"(\D{1,20})(\d{1,12})?\s*")


class Offer(Struct, frozen=True, omit_defaults=True, gc=False):
    """A legal move and its price. A chaal may be any amount from `cost` to `max`, by `step`."""

    move: str
    cost: int
    max: int | None = None
    step: int | None = None

    @property
    def amounts(self) -> range:
        """Each amount that may be paid."""
        return range(self.cost, (self.max or self.cost) + 1, self.step or 1)

    def spell_out(self) -> Iterator[str]:
        """Each move that this offer allows, as `Round.play` takes it.

        >>> list(Offer("chaal", 2, max=4, step=2).spell_out())
        ['chaal 2', 'chaal 4']
        """
        return iter(spell_out((self,)))

    def __str__(self) -> str:
        if self.move != "chaal":
            return self.move
        amounts = self.amounts
        if len(amounts) > 3:
            return f"chaal {amounts[0]}, {amounts[1]} … {amounts[-1]}"
        return ", ".join(self.spell_out())


def spell_out(offers: tuple[Offer, ...]) -> list[str]:
    moves = []
    for offer in offers:
        if offer.move != "chaal":
            moves.append(offer.move)
        else:
            for amount in offer.amounts:
                moves.append(f"chaal {amount}")
    return moves


def giving_up(offers: tuple[Offer, ...]) -> str:
    """The move of a player to act who isn't playing: it costs nothing, and the round goes on."""
    offered = [offer.move for offer in offers]
    return next(move for move in ("pack", "refuse", "accept") if move in offered)


class Step(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that everyone saw happen: a move, or `beaten` for the loser of a sideshow.

    `other` is the other seat in a sideshow; `seen` and `stake` are as they stood afterwards.
    """

    seat: int
    move: str
    paid: int = 0
    seen: bool = False
    stake: int = 0
    raised: bool = False
    other: int | None = None

    def __str__(self) -> str:
        """The step as a record writes it."""
        return f"{self.seat} chaal {self.paid}" if self.move == "chaal" else f"{self.seat} {self.move}"


@lru_cache(maxsize=1024)
def parse_move(typed: str) -> tuple[str, int | None]:
    """A move's name, and the amount that a chaal names. A bare chaal names none, and means the price."""
    if card_to_swap(typed):
        return "swap", None
    match = _MOVE.fullmatch(typed.strip())
    # A dash before the amount would be dropped as spelling, and turn -2 into 2.
    name = find_name(match[1], MOVES, _ALIASES) if match and match[1].rstrip()[-1].isalpha() else None
    if match is None or name is None or (match[2] and name != "chaal"):
        raise not_a_move(typed)
    return name, int(match[2]) if match[2] else None


def card_to_swap(typed: str) -> Card | None:
    """The card that a swap names, or None if it names none."""
    named = _SWAP.fullmatch(typed)
    try:
        (card,) = parse_cards(named[1], hidden=True, jokers=1) if named else (None,)
    except (CardError, ValueError):
        raise not_a_move(typed) from None
    return card


def not_a_move(typed: object) -> MoveError:
    moves = [{"chaal": "chaal N", "swap": "swap CARD"}.get(move, move) for move in MOVES]
    return MoveError(
        "illegal_move", say("{typed} is not a move. The moves are {moves}.", typed=quote(typed), moves=moves)
    )
