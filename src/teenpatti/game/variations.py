"""Variations as data. The built-in ones are made exactly as a family's own are."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.letters import fits
from teenpatti.base.phrase import Phrase, say, say_saved
from teenpatti.base.spelling import find_name, plain_digits, suggest
from teenpatti.base.switches import YES_OR_NO, Choice, Switch, Value, tidy_keys
from teenpatti.game.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS
from teenpatti.game.plan import Dealing, Order, Plan, Ranking, Sight, Wilds

LONGEST_NAME, NAME_BYTES = 40, 1024


class Variation(Struct, frozen=True, cache_hash=True):
    """What is dealt, what is wild and which hand wins. The best three cards always play.

    Args:
        name: What the table calls it, in 1 to 40 letters.
        cards: How many each player is dealt.
        face_up: How many of those everyone sees.
        board: How many cards lie face up in the middle.
        shared_board: Whether the board is part of everyone's hand.
        packs_replace_board: Whether each packed hand becomes the board.
        wild_ranks: Ranks that are wild, such as "AK47".
        wild_suit: A suit that is wild.
        wild_board: Whether each board card's "rank" or "suit" is wild.
        wild_own: Whether the "lowest" or "highest" rank in your own hand is wild.
        order: Whether the "highest" hand wins, or the "lowest", or the number nearest "999".

    Raises:
        RulesError: If a value isn't allowed, or the parts can't be played together.

    >>> Variation("Sevens", wild_ranks="7").wild_ranks
    '7'
    """

    name: str
    cards: int = 3
    face_up: int = 0
    board: int = 0
    shared_board: bool = False
    packs_replace_board: bool = False
    wild_ranks: str = ""
    wild_suit: Literal["none", "spades", "hearts", "diamonds", "clubs"] = "none"
    wild_board: Literal["none", "rank", "suit"] = "none"
    wild_own: Literal["none", "lowest", "highest"] = "none"
    order: Order = "highest"

    def __post_init__(self) -> None:
        structs.force_setattr(self, "name", _read_name(self.name))
        structs.force_setattr(self, "wild_ranks", _read_ranks(self.wild_ranks))
        for switch in VARIATION_SWITCHES:
            structs.force_setattr(self, switch.key, switch.read(getattr(self, switch.key), "bad_variation"))
        if fault := self._fault():
            raise RulesError("bad_variation", fault)

    def _fault(self) -> Phrase | None:
        if not 3 <= self.pool <= 5:
            return say("A player needs 3 to 5 cards, counting shared ones, not {count}.", count=self.pool)
        if self.face_up >= self.cards:
            return say("At least one of a player’s cards must be face down, or nobody could play blind.")
        uses_board = self.shared_board or self.wild_board != "none"
        if not self.board and (uses_board or self.packs_replace_board):
            return say("This variation uses the board, so it needs at least one board card.")
        if self.board and not uses_board:
            return say("The board does nothing here. Share it, make it wild, or leave it out.")
        if self.packs_replace_board and self.board != self.cards:
            return say("A packed hand can replace the board only if they have the same number of cards.")
        if len(self.wild_ranks) == len(RANKS):
            return say("With every rank wild, all hands would be equal.")
        return None

    @property
    def pool(self) -> int:
        """How many cards a player picks their three from."""
        return self.cards + (self.board if self.shared_board else 0)

    @property
    def built_in(self) -> bool:
        """Whether this is one of `VARIATIONS`, and not a family's own."""
        return VARIATIONS.get(self.name) == self

    @classmethod
    def of(cls, typed: object) -> "Variation":
        """Find or make a variation.

        Args:
            typed: Any of a built-in variation's names, a dictionary of fields, or a `Variation`.

        Raises:
            RulesError: If there is no such name, or the fields can't be played.

        >>> Variation.of("Best of four").name
        'four-cards'
        """
        if isinstance(typed, Variation):
            return typed
        if isinstance(typed, Mapping):
            fields: dict[str, Any] = {"name": ""} | _tidy(typed)
            return cls(**fields)
        name = find_name(typed, VARIATIONS, _ALIASES)
        if name is None:
            hint = suggest(typed, VARIATIONS, _ALIASES)
            raise RulesError(
                "unknown_variation", say("There is no variation {name}. {hint}", name=quote(typed), hint=hint)
            )
        return VARIATIONS[name]

    def replace(self, /, **changes: object) -> "Variation":
        """This variation with some fields changed. A built-in one is renamed "custom".

        Args:
            changes: The fields to change.

        Raises:
            RulesError: If a field is unknown, or the result can't be played.

        >>> Variation.of("ak47").replace(order="lowest").name
        'custom'
        """
        unnamed = {"name": "custom"} if self.built_in else {}
        return Variation.of(self.to_dict() | unnamed | _tidy(changes))

    def to_dict(self) -> dict[str, Value]:
        """Every field, in the form that `Variation.of` takes.

        >>> Variation.of("stud").to_dict()["face_up"]
        1
        """
        return structs.asdict(self)

    def check_players(self, count: int) -> None:
        """Check that the deck is large enough.

        Args:
            count: The number of players.

        Raises:
            RulesError: If they would need more than 52 cards.

        >>> Variation.of("four-cards").check_players(10)
        """
        needed = self.cards * count + self.board
        if needed > len(DECK):
            raise RulesError(
                "bad_variation",
                say(
                    "{name} needs {needed} cards for {count} players, and the deck has 52.",
                    name=self.name,
                    needed=needed,
                    count=count,
                ),
            )


VariationLike: TypeAlias = Variation | str | Mapping[str, object]


@lru_cache(maxsize=1024)
def plan_of(variation: Variation) -> Plan:
    """Compile a variation into what the round follows."""
    suit = "" if variation.wild_suit == "none" else variation.wild_suit[0]
    return Plan(
        dealing=Dealing(
            cards=variation.cards,
            board=variation.board,
            shared_board=variation.shared_board,
            packs_replace_board=variation.packs_replace_board,
        ),
        sight=Sight(face_up=variation.face_up),
        wilds=Wilds(
            cards=frozenset(card for card in DECK if card[0] in variation.wild_ranks or card[1] == suit),
            from_board=(variation.wild_board,) * variation.board,
            own=variation.wild_own,
        ),
        ranking=Ranking(order=variation.order),
    )


def _tidy(typed: Mapping[str, object]) -> dict[str, object]:
    return tidy_keys(typed, dict.fromkeys(Variation.__struct_fields__, ()), "bad_variation")


def variation_id(variation: Variation) -> str | dict[str, Any]:
    """How records and messages name a variation: a built-in one by its name, and any other by its fields."""
    return variation.name if variation.built_in else variation.to_dict()


def _read_name(typed: object) -> str:
    name = " ".join(typed.split()) if isinstance(typed, str) else ""
    sized = name and fits(name, LONGEST_NAME, NAME_BYTES)
    if not sized or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise RulesError(
            "bad_variation", say("Give the variation a name of 1 to {most} letters.", most=LONGEST_NAME)
        )
    return name


def _read_ranks(typed: object) -> str:
    """Ranks as one string, highest first, from "A, K, 4, 7", "ak47" or a list."""
    parts = typed if isinstance(typed, list | tuple) else [typed]
    text = " ".join(p if isinstance(p, str) else quote(p) for p in parts)
    ranks = re.sub(r"[\s,;/\-]", "", plain_digits(text).upper().replace("10", "T"))
    if not set(ranks) <= set(RANKS):
        raise RulesError(
            "bad_variation",
            say(
                "wild_ranks lists ranks (2 to 10, J, Q, K, A), such as AK47, not {typed}.", typed=quote(typed)
            ),
        )
    return "".join(rank for rank in reversed(RANKS) if rank in ranks)


_NONE = Choice("none", say("None"))
SUIT_NAMES = dict(zip(SUITS, (say("Clubs"), say("Diamonds"), say("Hearts"), say("Spades")), strict=True))

VARIATION_SWITCHES = (
    Switch("cards", say("Cards each"), say("The best three play."), least=1, most=5),
    Switch("face_up", say("Of those, dealt face up"), most=4),
    Switch("board", say("Board cards"), say("They lie face up in the middle."), most=5),
    Switch("shared_board", say("Board cards are part of everyone’s hand"), choices=YES_OR_NO),
    Switch("packs_replace_board", say("A packed hand replaces the board"), choices=YES_OR_NO, rare=True),
    Switch(
        "wild_suit",
        say("Wild suit"),
        choices=(_NONE, *(Choice(SUIT_NAMES[s].text.lower(), SUIT_NAMES[s]) for s in reversed(SUIT_SYMBOLS))),
    ),
    Switch(
        "wild_board",
        say("Wild from the board"),
        choices=(_NONE, Choice("rank", say("Its rank")), Choice("suit", say("Its suit"))),
    ),
    Switch(
        "wild_own",
        say("Wild in your own hand"),
        choices=(
            _NONE,
            Choice("lowest", say("Your lowest rank")),
            Choice("highest", say("Your highest rank")),
        ),
    ),
    Switch(
        "order",
        say("The winner has"),
        choices=(
            Choice("highest", say("The highest hand")),
            Choice("lowest", say("The lowest hand")),
            Choice("999", say("The number nearest 999")),
        ),
    ),
)

# Each built-in variation: its title, its other names, and what it is.
_BUILT_IN: tuple[tuple[Phrase, tuple[str, ...], Variation], ...] = (
    (say_saved("title.standard", "Standard"), ("normal", "regular", "plain"), Variation("standard")),
    (say_saved("title.muflis", "Muflis"), ("lowball", "mufliss"), Variation("muflis", order="lowest")),
    (
        say_saved("title.joker", "Joker"),
        ("wild draw", "cut joker"),
        Variation("joker", board=1, wild_board="rank"),
    ),
    (say_saved("title.ak47", "AK47"), (), Variation("ak47", wild_ranks="AK47")),
    (
        say_saved("title.four-cards", "Four cards"),
        ("best of four", "best of 4", "4 cards", "four card"),
        Variation("four-cards", cards=4),
    ),
    (
        say_saved("title.1942", "1942"),
        ("1942 a love story", "1942 love story"),
        Variation("1942", wild_ranks="A942"),
    ),
    (say_saved("title.hukam", "Hukam"), ("hukum", "trump"), Variation("hukam", board=1, wild_board="suit")),
    (
        say_saved("title.lowest-joker", "Lowest joker"),
        ("low wild", "lowest wild"),
        Variation("lowest-joker", wild_own="lowest"),
    ),
    (
        say_saved("title.highest-joker", "Highest joker"),
        ("high wild", "highest wild"),
        Variation("highest-joker", wild_own="highest"),
    ),
    (say_saved("title.999", "999"), ("nine nine nine", "closest to 999"), Variation("999", order="999")),
    (
        say_saved("title.community", "Community"),
        (),
        Variation("community", cards=2, board=1, shared_board=True),
    ),
    (say_saved("title.stud", "Stud"), (), Variation("stud", face_up=1)),
    (
        say_saved("title.pack-jokers", "Pack jokers"),
        ("pack joker", "rotating jokers", "revolving jokers"),
        Variation("pack-jokers", board=3, wild_board="rank", packs_replace_board=True),
    ),
)

VARIATIONS: Mapping[str, Variation] = {variation.name: variation for _, _, variation in _BUILT_IN}
TITLES: Mapping[Variation, Phrase] = {variation: title for title, _, variation in _BUILT_IN}
_ALIASES = {alias: variation.name for _, aliases, variation in _BUILT_IN for alias in aliases}
STANDARD = VARIATIONS["standard"]
