"""A variation: its parts, whether they can be played together, and the plan that they compile to."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import Phrase, say
from teenpatti.base.spelling import find_name, suggest
from teenpatti.base.switches import Value, tidy_keys
from teenpatti.game.built_in import BUILT_IN
from teenpatti.game.cards import DECK, JOKER, Card
from teenpatti.game.plan import AllowedMoves, Dealing, Order, Plan, Ranking, Sight, Wilds
from teenpatti.game.rules import FEWEST_PLAYERS
from teenpatti.game.variation_parts import LISTED_PARTS, VARIATION_SWITCHES, read_name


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
        wild_board: Whether each board card's "rank", "suit" or "colour" is wild.
        wild_own: Whether the "lowest" or "highest" rank in your own hand is wild, or its "odd_colour".
        order: Whether the "highest" hand wins, or the "lowest", or the number nearest "999".
        wild_cards: Single cards that are wild, such as "Js Jh".
        wild_suits: Several suits that are wild, such as "red" or "spades hearts".
        printed_jokers: How many jokers, written `Jo`, are added to the deck.
        imaginary_jokers: How many wilds everyone has besides their cards.
        joins: Which two cards may join into a wild: "kiss", "kiss_miss" or "kiss_miss_bliss".
        board_roles: What each board card does, in place of `wild_board`, such as "rank suit bust".
        bust_ranks: A hand that holds one of these ranks loses to every hand that doesn't.
        top_run: Three ranks that make the highest run, such as "532".
        looking: Whether players look "at_own" cards, "at_others" or "never".
        swap_boots: The price, in boots, of swapping a card once a round.
        high_low: Whether the best and the worst hand share each pot.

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
    wild_board: Literal["none", "rank", "suit", "colour"] = "none"
    wild_own: Literal["none", "lowest", "highest", "odd_colour"] = "none"
    order: Order = "highest"
    wild_cards: str = ""
    wild_suits: str = ""
    printed_jokers: int = 0
    imaginary_jokers: int = 0
    joins: Literal["none", "kiss", "kiss_miss", "kiss_miss_bliss"] = "none"
    board_roles: str = ""
    bust_ranks: str = ""
    top_run: str = ""
    looking: Literal["at_own", "never", "at_others"] = "at_own"
    swap_boots: int | None = None
    high_low: bool = False

    def __post_init__(self) -> None:
        structs.force_setattr(self, "name", read_name(self.name))
        for key, read in LISTED_PARTS.items():
            structs.force_setattr(self, key, read(key, getattr(self, key)))
        for switch in VARIATION_SWITCHES:
            structs.force_setattr(self, switch.key, switch.read(getattr(self, switch.key), "bad_variation"))
        if not self.board:
            structs.force_setattr(self, "board", len(self.board_roles.split()))
        if fault := next(_faults(self), None):
            raise RulesError("bad_variation", fault)

    @property
    def pool(self) -> int:
        """How many cards a player picks their hand from, imaginary jokers included."""
        return self.cards + (self.board if self.shared_board else 0) + self.imaginary_jokers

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
        if isinstance(typed, str) and typed in VARIATIONS:
            return VARIATIONS[typed]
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
        """The fields, in the form that `Variation.of` takes. Those after `order` are left out unless set.

        >>> Variation.of("stud").to_dict()["face_up"]
        1
        """
        return {key: value for key, value in structs.asdict(self).items() if (key, value) not in _LEFT_OUT}

    def check_players(self, count: int) -> None:
        """Check that this many can play.

        Args:
            count: The number of players.

        Raises:
            RulesError: If they are too few, or would need more cards than the deck has.

        >>> Variation.of("four-cards").check_players(10)
        """
        plan = plan_of(self)
        if count < plan.moves.show_between > FEWEST_PLAYERS:
            why = say("{name} needs at least {least} players.", name=self.name, least=plan.moves.show_between)
            raise RulesError("bad_variation", why)
        needed, deck = (
            (self.cards + (self.swap_boots is not None)) * count + self.board,
            len(plan.dealing.deck),
        )
        if needed > deck:
            details = {"name": self.name, "needed": needed, "count": count, "deck": deck}
            raise RulesError(
                "bad_variation",
                say("{name} needs {needed} cards for {count} players, and the deck has {deck}.", **details),
            )


VariationLike: TypeAlias = Variation | str | Mapping[str, object]


# Leaving these out keeps a record or a rule file of an older game readable by release 1.
_LEFT_OUT = [
    (field.name, field.default)
    for field in structs.fields(Variation)[Variation.__struct_fields__.index("order") + 1 :]
]
_JOINS = {"none": (), "kiss": (1,), "kiss_miss": (1, 2), "kiss_miss_bliss": (0, 1, 2)}


def _faults(game: Variation) -> Iterator[Phrase]:
    """Each reason why these parts can't be played together."""
    if game.pool not in (1, 3, 4, 5):
        yield say(
            "A player needs 3 to 5 cards, counting shared ones, or just one, not {count}.", count=game.pool
        )
    if game.face_up >= game.cards:
        yield say("At least one of a player’s cards must be face down, or nobody could play blind.")
    uses_board = game.shared_board or game.wild_board != "none" or game.board_roles
    if not game.board and (uses_board or game.packs_replace_board):
        yield say("This variation uses the board, so it needs at least one board card.")
    if game.board and not uses_board:
        yield say("The board does nothing here. Share it, make it wild, or leave it out.")
    if game.board_roles and (game.wild_board != "none" or len(game.board_roles.split()) != game.board):
        yield say("Give each board card one role, or make them all wild in the same way, but not both.")
    if game.packs_replace_board and game.board != game.cards:
        yield say("A packed hand can replace the board only if they have the same number of cards.")
    if _always_wild(game).issuperset(DECK) or (game.pool == 1 and game.wild_own in ("lowest", "highest")):
        yield say("With every card wild, all hands would be equal.")
    if game.wild_own == "odd_colour" and game.cards < 3:
        yield say("A hand needs three cards for one of them to be the odd colour.")
    if game.joins != "none" and game.pool < 4:
        yield say("Joining two cards must leave three, so a player needs at least four.")
    if len(game.top_run) not in (0, 3):
        yield say("The top run is three different ranks, such as 532.")
    if game.top_run and (game.pool == 1 or game.order == "999"):
        yield say("This game has no runs, so it can’t have a top run.")
    if game.order == "999" and game.pool == 1:
        yield say("999 needs three cards.")
    if game.swap_boots is not None and game.looking != "at_own":
        yield say("Players must be able to look at their cards before they swap one.")
    if game.swap_boots is not None and game.face_up:
        yield say("A swap is secret, so no card can be dealt face up.")


def _always_wild(game: Variation) -> frozenset[Card]:
    suits = game.wild_suits + ("" if game.wild_suit == "none" else game.wild_suit[0])
    matching = [card for card in DECK if card[0] in game.wild_ranks or card[1] in suits]
    return frozenset([*matching, *game.wild_cards.split(), *[JOKER] * game.printed_jokers])


@lru_cache(maxsize=1024)
def plan_of(game: Variation) -> Plan:
    """Compile a variation into what the round follows."""
    roles: list[Any] = game.board_roles.split() or [game.wild_board] * game.board
    return Plan(
        dealing=Dealing(
            game.cards, game.board, game.printed_jokers, game.shared_board, game.packs_replace_board
        ),
        sight=Sight(game.face_up, on_forehead=game.looking == "at_others"),
        moves=AllowedMoves(
            look=game.looking == "at_own",
            sideshow=not game.high_low,
            show_between=3 if game.high_low else 2,
            swap_boots=game.swap_boots,
        ),
        wilds=Wilds(
            cards=_always_wild(game),
            from_board=tuple("none" if role == "bust" else role for role in roles),
            own=game.wild_own,
            imaginary=game.imaginary_jokers,
            joins=frozenset(_JOINS[game.joins]),
        ),
        ranking=Ranking(
            order=game.order,
            size=1 if game.pool == 1 else 3,
            top_run=game.top_run,
            bust_ranks=game.bust_ranks,
            bust_board=tuple(place for place, role in enumerate(roles) if role == "bust"),
        ),
        winners=("best", "worst") if game.high_low else ("best",),
    )


def _tidy(typed: Mapping[str, object]) -> dict[str, object]:
    return tidy_keys(typed, dict.fromkeys(Variation.__struct_fields__, ()), "bad_variation")


def variation_id(variation: Variation) -> str | dict[str, Any]:
    """How records and messages name a variation: a built-in one by its name, and any other by its fields."""
    return variation.name if variation.built_in else variation.to_dict()


VARIATIONS: Mapping[str, Variation] = {game.name: Variation(game.name, **game.parts) for game in BUILT_IN}
TITLES: Mapping[Variation, Phrase] = {VARIATIONS[game.name]: game.title for game in BUILT_IN}
_ALIASES = {alias: game.name for game in BUILT_IN for alias in game.other_names}
STANDARD = VARIATIONS["standard"]
