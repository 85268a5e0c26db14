"""A player's best hand under a variation: wild cards, shared cards and the best three."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from teenpatti.base.errors import CardError
from teenpatti.base.phrase import say
from teenpatti.game.cards import DECK, RANKS, Card, Cards, parse_cards, refuse_repeats
from teenpatti.game.hands.ranking import Category, category_of, ranker
from teenpatti.game.rules import A23, FRIENDLY, Rules
from teenpatti.game.variations import Order, Variation, VariationLike


class Hand(Struct, frozen=True, eq=False):
    """The three `cards` that play, and what each plays as. Greater wins, and `==` is a tie."""

    strength: int
    category: Category | None
    cards: Cards
    plays_as: Cards
    wild: Cards
    order: Order

    def __eq__(self, other: object) -> bool:
        return self.strength == other.strength if isinstance(other, Hand) else NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: "Hand") -> bool:
        return self.strength < other.strength if isinstance(other, Hand) else NotImplemented

    # Python reflects these two for > and >=. `total_ordering` would take Struct's stubs for real ones.
    def __le__(self, other: "Hand") -> bool:
        return self.strength <= other.strength if isinstance(other, Hand) else NotImplemented

    def __hash__(self) -> int:
        return self.strength


def evaluate(
    cards: str | Iterable[str],
    *,
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
) -> Hand:
    """Judge one player's cards."""
    chosen = Variation.of(variation)
    held, shown = read_hand(cards, chosen), read_board(board, chosen)
    refuse_repeats(held + shown)
    return best_hand(held, chosen, shown, (rules or FRIENDLY).a23)


def scorer(
    *,
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
) -> Callable[..., int]:
    """A fast function for `evaluate(...).strength`, called as `score("As", "Td", "9c")`.

    It trusts its cards to be distinct and written as `parse_cards` returns them.
    """
    chosen = Variation.of(variation)
    return strength_of(chosen, read_board(board, chosen), (rules or FRIENDLY).a23)


def strength_of(variation: Variation, board: Cards, a23: A23) -> Callable[..., int]:
    """`scorer` for a board that is already checked."""
    if (
        variation.cards == variation.pool == 3
        and variation.wild_own == "none"
        and not wild_cards(variation, board)
    ):
        return ranker(variation.order, a23)
    return lambda *cards: _best_three(cards, variation, board, a23)[0]


def read_hand(cards: str | Iterable[str], variation: Variation, *, hidden: bool = False) -> Cards:
    held = parse_cards(cards, hidden=hidden)
    if len(held) != variation.cards:
        details = {"name": variation.name, "needed": variation.cards, "count": len(held)}
        raise CardError("bad_hand", say("A hand in {name} has {needed} cards, not {count}.", **details))
    return held


def read_board(board: str | Iterable[str] | None, variation: Variation, *, hidden: bool = False) -> Cards:
    shown = () if board is None else parse_cards(board, hidden=hidden)
    if len(shown) != variation.board:
        details = {"name": variation.name, "needed": variation.board, "count": len(shown)}
        raise CardError("bad_board", say("Board cards in {name}: {needed} needed, {count} given.", **details))
    return shown


@lru_cache(maxsize=1024)
def wild_cards(variation: Variation, board: Cards) -> frozenset[Card]:
    """The cards that are wild for everyone."""
    ranks = variation.wild_ranks + "".join(card[0] for card in board if variation.wild_board == "rank")
    suits = "".join(card[1] for card in board if variation.wild_board == "suit")
    if variation.wild_suit != "none":
        suits += variation.wild_suit[0]
    return frozenset(card for card in DECK if card[0] in ranks or card[1] in suits)


def best_hand(cards: Cards, variation: Variation, board: Cards, a23: A23) -> Hand:
    """`evaluate` for cards that are already checked."""
    strength, natural, wild, stand_ins = _best_three(cards, variation, board, a23)
    plays_as = natural + stand_ins
    category = None
    if variation.order != "999":
        category = category_of(*plays_as)
    return Hand(strength, category, natural + wild, plays_as, wild, variation.order)


def _best_three(
    cards: Cards, variation: Variation, board: Cards, a23: A23
) -> tuple[int, Cards, Cards, Cards]:
    """The strength, then the natural cards, the wild ones and what those stand for."""
    wilds = wild_cards(variation, board)
    own_rank = ""
    if variation.wild_own != "none":
        own_rank = (min if variation.wild_own == "lowest" else max)((c[0] for c in cards), key=RANKS.index)
    pool = cards + board if variation.shared_board else cards
    others = [card for card in pool if card not in wilds and card[0] != own_rank]
    wild = tuple([card for card in pool if card not in others][:3])
    # A wild can stand for any card left out, so playing as many wilds as possible never loses.
    best: tuple[int, Cards, Cards, Cards] = (-1, (), (), ())
    for natural in combinations(others, 3 - len(wild)):
        if wild:
            strength, stand_ins = _complete(natural, variation.order, a23)
        else:
            strength, stand_ins = ranker(variation.order, a23)(*natural), ()
        if strength > best[0]:
            best = (strength, natural, wild, stand_ins)
    return best


@lru_cache(maxsize=8192)
def _complete(natural: Cards, order: Order, a23: A23) -> tuple[int, Cards]:
    """The best cards to add to fewer than three, none of them a copy."""
    rank = ranker(order, a23)
    spare = [card for card in reversed(DECK) if card not in natural]
    added = max(combinations(spare, 3 - len(natural)), key=lambda extra: rank(*natural, *extra))
    return rank(*natural, *added), added
