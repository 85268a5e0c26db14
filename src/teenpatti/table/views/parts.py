"""The pieces that views are made of. Those that many views share are cached."""

from functools import lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from teenpatti.bots.standing import standing
from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.hands.best_hand import best_hand
from teenpatti.game.hands.hand_words import hand_in_full, hand_name
from teenpatti.game.hands.ranking import Category
from teenpatti.game.round.state import Player
from teenpatti.game.round.view import View, became_board
from teenpatti.game.rules import A23
from teenpatti.game.text.variation_words import busts_now, variation_rule, variation_title, wilds_now
from teenpatti.game.variations import Variation, plan_of, variation_id
from teenpatti.table.settings import Settings
from teenpatti.table.views.types import HandView, SeatView, VariationView
from teenpatti.table.vocabulary import Status


def status_of(player: Player) -> Status:
    if player.status == "betting":
        return "seen" if player.seen else "blind"
    return player.status


def with_cards(view: SeatView, known: View, seat: int, hands: dict[Cards, HandView]) -> SeatView:
    """`hands` keeps those that have been judged by this board, as a busy server outruns the shared cache."""
    cards = known.cards[seat]
    if HIDDEN in cards or HIDDEN in known.board or became_board(known, seat):
        return replace(view, cards=cards)
    if cards not in hands:
        hands[cards] = hand_view(cards, known.variation, known.board, known.rules.a23)
    hand = hands[cards]
    if seat == known.you and seat == known.to_act:
        hand = replace(hand, standing=standing(known))
    return replace(view, cards=cards, hand=hand)


@lru_cache(maxsize=1024)
def hand_view(cards: Cards, variation: Variation, board: Cards, a23: A23) -> HandView:
    hand = best_hand(cards, plan_of(variation), board, a23)
    trail = hand.category == Category.TRAIL
    return HandView(
        hand_name(hand),
        hand_in_full(hand),
        hand.cards,
        hand.wild,
        None,
        hand.bust,
        hand.joined,
        hand.plays_as,
        trail,
        hand.strength,
    )


@lru_cache(maxsize=256)
def variation_view(variation: Variation, board: Cards = ()) -> VariationView:
    title, rule, wilds = variation_title(variation), variation_rule(variation), wilds_now(variation, board)
    return VariationView(
        variation_id(variation),
        title,
        rule,
        variation.cards,
        variation.board,
        wilds,
        busts_now(variation, board),
        variation.printed_jokers,
        variation.high_low,
        variation.swap_boots is not None,
        variation.looking,
        variation.order,
    )


@lru_cache(maxsize=256)
def settings_view(settings: Settings) -> dict[str, Any]:
    """In the form that `configure` takes."""
    variations = [variation_id(variation) for variation in settings.variations]
    return asdict(settings) | {"rules": settings.rules.to_dict(), "variations": variations}
