"""What a round is made of. The other files here change it, and `Round` is its public face."""

from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from teenpatti.game.cards import Card, Cards
from teenpatti.game.plan import Plan
from teenpatti.game.round.moves import Step
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation

Seats: TypeAlias = tuple[int, ...]
Outcome: TypeAlias = tuple[Seats, ...]
"""Groups of seats with equal hands, best first."""

Ending: TypeAlias = Literal["last_in", "all_in", "show", "pot_limit", "bet_limit", "two_left"]


class Player(Struct, frozen=True, omit_defaults=True, gc=False):
    """What everyone knows about a seat. `all_in_pot` is the most that an all-in player can win."""

    points: int
    paid: int
    status: Literal["betting", "packed", "all_in"] = "betting"
    seen: bool = False
    bets: int = 0
    all_in_pot: int | None = None
    won: int = 0


def points_before(player: Player) -> int:
    """What a player had before paying the boot."""
    return player.points + player.paid - player.won


class Comparison(Struct, frozen=True, gc=False):
    """Hands that were compared, by the `board` of that moment. A sideshow's `seats` are asker, then asked."""

    kind: Literal["sideshow", "showdown"]
    seats: Seats
    outcome: Outcome
    board: Cards


class Question(Struct, frozen=True):
    """With unknown cards, the round waits to be told which of `seats` has the best hand.

    `pot` is the index of the pot at stake (0 is the main pot), and `answered` holds the earlier answers.
    With `worst` it asks for the worst hand, as a high-low game does; `answered_worst` holds those answers.
    """

    kind: Literal["sideshow", "showdown"]
    seats: Seats
    pot: int = 0
    answered: Outcome = ()
    worst: bool = False
    answered_worst: Outcome = ()


class Pot(Struct, frozen=True, gc=False):
    """Points that `seats` could win, and which of them did. In a high-low game each pot is two halves."""

    points: int
    seats: Seats
    winners: Seats = ()
    half: Literal["best", "worst"] | None = None


class Swap(Struct, frozen=True):
    """The card that was `given_up` from a `place` in a seat's hand. Only that seat may know it."""

    seat: int
    place: int
    given_up: Card


class RoundState(Struct, frozen=True, omit_defaults=True, gc=False):
    """Play follows `plan`; `variation` is only for telling people which game this is.

    `draw_pile` is the undealt deck, top first, if the plan can draw from it. Otherwise it is empty.
    """

    rules: Rules
    variation: Variation
    plan: Plan
    dealer: int
    cards: tuple[Cards, ...]
    first_board: Cards
    board: Cards
    draw_pile: Cards
    players: tuple[Player, ...]
    bettors: Seats
    pot: int
    stake: int
    to_act: int | None
    bets: int = 0
    raises: int = 0
    asker: int | None = None
    refusals: tuple[tuple[int, int], ...] = ()
    history: tuple[Step, ...] = ()
    comparisons: tuple[Comparison, ...] = ()
    question: Question | None = None
    ending: Ending | None = None
    pots: tuple[Pot, ...] = ()
    volunteered: Seats = ()
    swaps: tuple[Swap, ...] = ()

    @property
    def over(self) -> bool:
        """Whether the pot has been paid out."""
        return bool(self.pots)

    @property
    def shown(self) -> Seats:
        """The seats at the showdown."""
        if self.ending in (None, "last_in"):
            return ()
        return tuple([seat for seat, player in enumerate(self.players) if player.status != "packed"])


R = TypeVar("R", bound=RoundState)
"""A change gives back the kind of round that it was given."""
