"""What a variation compiles to. The round follows a plan, and never asks which variation it is in.

Every default is the standard game.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from teenpatti.game.cards import DECK, JOKER, Card, Cards

Order: TypeAlias = Literal["highest", "lowest", "999"]
OwnWilds: TypeAlias = Literal["none", "lowest", "highest", "odd_colour"]


class _Part(Struct, frozen=True, cache_hash=True, omit_defaults=True, repr_omit_defaults=True): ...


class Dealing(_Part, frozen=True):
    """`cards` go to each player, and then `board` cards to the middle."""

    cards: int = 3
    board: int = 0
    printed_jokers: int = 0
    shared_board: bool = False
    packs_replace_board: bool = False

    @property
    def deck(self) -> Cards:
        return DECK + (JOKER,) * self.printed_jokers


class Sight(_Part, frozen=True):
    """Who sees which card. Each player's first `face_up` cards are public.

    Cards held `on_forehead` are seen by the other players but not their holder, and by all at the end.
    """

    face_up: int = 0
    on_forehead: bool = False


class AllowedMoves(_Part, frozen=True):
    """A show is for exactly `show_between` bettors, and the round ends when fewer are left.

    `swap_boots` is the price of swapping a card for the deck's next, if that is allowed.
    """

    look: bool = True
    sideshow: bool = True
    show_between: int = 2
    swap_boots: int | None = None


class Wilds(_Part, frozen=True):
    """`cards` are always wild, and `from_board` says what each board card makes wild.

    Everyone also holds `imaginary` wilds, and may join two cards into one wild if the distance between
    their ranks is in `joins`: 0 for a pair, 1 for neighbours.
    """

    cards: frozenset[Card] = frozenset()
    from_board: tuple[Literal["none", "rank", "suit", "colour"], ...] = ()
    own: OwnWilds = "none"
    imaginary: int = 0
    joins: frozenset[int] = frozenset()


class Ranking(_Part, frozen=True):
    """The best `size` cards play. `top_run` is three ranks, highest first, that make the best run.

    A hand is bust if it holds one of `bust_ranks`, or the rank of a board card at a place in `bust_board`.
    """

    order: Order = "highest"
    size: Literal[1, 3] = 3
    top_run: str = ""
    bust_ranks: str = ""
    bust_board: tuple[int, ...] = ()


class Plan(_Part, frozen=True):
    """Each pot is cut into a part for each of `winners`, and the first part takes any odd point."""

    dealing: Dealing = Dealing()
    sight: Sight = Sight()
    moves: AllowedMoves = AllowedMoves()
    wilds: Wilds = Wilds()
    ranking: Ranking = Ranking()
    winners: tuple[Literal["best", "worst"], ...] = ("best",)
