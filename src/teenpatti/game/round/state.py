"""The small values that a round is made of."""

from typing import Literal, TypeAlias

from msgspec import Struct

from teenpatti.game.cards import Cards

Seats: TypeAlias = tuple[int, ...]
Outcome: TypeAlias = tuple[Seats, ...]
"""Groups of seats with equal hands, best first."""

Ending: TypeAlias = Literal["last_in", "all_in", "show", "pot_limit", "bet_limit"]


class Player(Struct, frozen=True, omit_defaults=True, gc=False):
    """What everyone knows about a seat. `all_in_pot` is the most that an all-in player can win."""

    points: int
    paid: int
    status: Literal["betting", "packed", "all_in"] = "betting"
    seen: bool = False
    bets: int = 0
    all_in_pot: int | None = None
    won: int = 0


class Comparison(Struct, frozen=True):
    """Hands that were compared, by the `board` of that moment. A sideshow's `seats` are asker, then asked."""

    kind: Literal["sideshow", "showdown"]
    seats: Seats
    outcome: Outcome
    board: Cards


class Question(Struct, frozen=True):
    """With unknown cards, the round waits to be told which of `seats` has the best hand.

    `pot` is the index of the pot at stake (0 is the main pot), and `answered` holds the earlier answers.
    """

    kind: Literal["sideshow", "showdown"]
    seats: Seats
    pot: int = 0
    answered: Outcome = ()


class Pot(Struct, frozen=True):
    """Points that `seats` could win, and which of them did."""

    points: int
    seats: Seats
    winners: Seats = ()
