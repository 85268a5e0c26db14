"""A player's best hand under a variation: wild cards, shared cards and the best three."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import combinations
from typing import TypeAlias

from msgspec import Struct

from teenpatti.base.errors import CardError
from teenpatti.base.phrase import say, say_count
from teenpatti.game.cards import DECK, JOKER, SUITS, Card, Cards, parse_cards, refuse_repeats
from teenpatti.game.hands.ranking import Category, category_of, ranker
from teenpatti.game.hands.three_cards import three_card_strength
from teenpatti.game.hands.wilds import best_stand_ins, joinings, wild_for_all, wild_for_holder
from teenpatti.game.plan import Order, Plan, Ranking, Wilds
from teenpatti.game.rules import A23, FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike, plan_of

NOT_BUST = 1000  # more than any strength, so that every bust hand loses to every other


class Hand(Struct, frozen=True, eq=False):
    """A judged hand. The greater hand wins, and `==` is a tie.

    `cards` are the three that play, `plays_as` is what each stands for, and `wild` are the wild ones.
    `category` is None in 999. `strength` orders the hands of one variation under one set of rules.
    An imaginary wild, or one made from a pair in `joined`, is the card `Jo`; the joined ones come last.
    `top_run` says that this is the run which the variation puts above all others.

    >>> evaluate("8s 8d 2c") > evaluate("As Kd 9c")
    True
    """

    strength: int
    category: Category | None
    cards: Cards
    plays_as: Cards
    wild: Cards
    order: Order
    bust: bool = False
    joined: tuple[Cards, ...] = ()
    top_run: bool = False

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
    """Judge one player's cards.

    Args:
        cards: The player's cards, in any form that `parse_cards` reads.
        variation: A variation, its name or its fields.
        board: The cards in the middle, if the variation has any.
        rules: The house rules, which place A-2-3. By default, `friendly`.

    Raises:
        CardError: If a card is unreadable or repeated, or there are too many or too few.
        RulesError: If there is no such variation.

    >>> evaluate("As 9s 7c", variation="joker", board="7d").plays_as
    ('As', '9s', 'Ks')
    """
    chosen = Variation.of(variation)
    held, shown = read_hand(cards, chosen), read_board(board, chosen)
    refuse_repeats(held + shown, chosen.printed_jokers)
    return best_hand(held, plan_of(chosen), shown, (rules or FRIENDLY).a23)


def scorer(
    *,
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
) -> Callable[..., int]:
    """Make a fast function for `evaluate(...).strength`.

    Args:
        variation: A variation, its name or its fields.
        board: The cards in the middle, if the variation has any.
        rules: The house rules, which place A-2-3. By default, `friendly`.

    Returns:
        A function of a player's cards. It trusts them to be distinct, and written as in `DECK`.

    Raises:
        CardError: If the board is unreadable, or the wrong size.
        RulesError: If there is no such variation.

    >>> scorer()("As", "Ah", "Ad")
    740
    """
    chosen = Variation.of(variation)
    return strength_of(plan_of(chosen), read_board(board, chosen), (rules or FRIENDLY).a23)


@lru_cache(maxsize=128)
def strength_of(plan: Plan, board: Cards, a23: A23) -> Callable[..., int]:
    """`scorer` for a board that is already checked."""
    dealing, wilds, ranking = plan.dealing, plan.wilds, plan.ranking
    common = (board if dealing.shared_board else ()) + (JOKER,) * wilds.imaginary
    if ranking.size == 1 and wilds == Wilds() and not can_bust(ranking):
        return ranker(ranking, a23)
    # The tables can't choose among cards, nor tell a player's own from the common ones.
    if dealing.cards + len(common) != 3 or (common and (wilds.own != "none" or can_bust(ranking))):
        return lambda *cards: _best_cards(cards, plan, board, a23)[0]
    strength = three_card_strength(wilds, board, ranking, a23)
    if not can_bust(ranking):
        return partial(strength, *common) if common else strength
    bust = _bust_cards(ranking, board)
    return lambda a, b, c: strength(a, b, c) + (0 if a in bust or b in bust or c in bust else NOT_BUST)


def read_hand(cards: str | Iterable[str], variation: Variation, *, hidden: bool = False) -> Cards:
    held = parse_cards(cards, hidden=hidden, jokers=variation.printed_jokers)
    if len(held) != variation.cards:
        raise CardError(
            "bad_hand",
            say_count(
                "A hand in {name} has {count} card, not {given}.",
                "A hand in {name} has {count} cards, not {given}.",
                variation.cards,
                name=variation.name,
                given=len(held),
            ),
        )
    return held


def read_board(board: str | Iterable[str] | None, variation: Variation, *, hidden: bool = False) -> Cards:
    shown = () if board is None else parse_cards(board, hidden=hidden, jokers=variation.printed_jokers)
    if len(shown) != variation.board:
        details = {"name": variation.name, "needed": variation.board, "count": len(shown)}
        raise CardError("bad_board", say("Board cards in {name}: {needed} needed, {count} given.", **details))
    return shown


def best_hand(cards: Cards, plan: Plan, board: Cards, a23: A23) -> Hand:
    """`evaluate` for cards that are already checked."""
    strength, natural, wild, joined = _best_cards(cards, plan, board, a23)
    ranking = plan.ranking
    plays_as = natural + best_stand_ins(natural, ranking, a23) if wild else natural
    bust = can_bust(ranking) and strength < NOT_BUST
    top_run = {card[0] for card in plays_as} == set(ranking.top_run)
    category = category_of(plays_as, ranking)
    return Hand(strength, category, natural + wild, plays_as, wild, ranking.order, bust, joined, top_run)


def least_useful(cards: Cards, plan: Plan, board: Cards, a23: A23) -> Card:
    """The card whose swap gives the best hands on average, whatever else has been dealt."""
    strength, others = strength_of(plan, board, a23), [card for card in DECK if card not in cards + board]
    kept = [cards[:place] + cards[place + 1 :] for place in range(len(cards))]
    totals = [sum(strength(*rest, drawn) for drawn in others) for rest in kept]
    return cards[totals.index(max(totals))]


_Best: TypeAlias = tuple[int, Cards, Cards, tuple[Cards, ...]]


def _best_cards(cards: Cards, plan: Plan, board: Cards, a23: A23) -> _Best:
    """The strength, the natural cards that play, the wilds, and the joined pairs."""
    wilds, ranking, size = plan.wilds, plan.ranking, plan.ranking.size
    pool = cards + board if plan.dealing.shared_board else cards
    for_all, own = wild_for_all(wilds, board), wild_for_holder(wilds, cards, pool)
    others = tuple([card for card in pool if card not in for_all and card not in own])
    held = tuple([card for card in pool if card not in others]) + (JOKER,) * wilds.imaginary
    rank = ranker(ranking, a23)
    best: _Best = (-1, (), (), ())
    for left, joined in joinings(wilds, others, len(others) + len(held) - size if wilds.joins else 0):
        # A wild can stand for any card left out, so playing as many wilds as possible never loses.
        wild = (held + (JOKER,) * len(joined))[:size]
        jokers = (JOKER,) * len(wild)
        for natural in combinations(left, size - len(wild)):
            if (strength := rank(*natural + jokers)) > best[0]:
                best = (strength, natural, wild, joined)
    if can_bust(ranking) and _bust_cards(ranking, board).isdisjoint(cards):
        return (best[0] + NOT_BUST, *best[1:])
    return best


def can_bust(ranking: Ranking) -> bool:
    return bool(ranking.bust_ranks or ranking.bust_board)


def bust_ranks(ranking: Ranking, board: Cards) -> str:
    turned_up = [board[place] for place in ranking.bust_board]
    return ranking.bust_ranks + "".join(card[0] for card in turned_up if card != JOKER)


def _bust_cards(ranking: Ranking, board: Cards) -> frozenset[Card]:
    return frozenset([rank + suit for rank in bust_ranks(ranking, board) for suit in SUITS])
