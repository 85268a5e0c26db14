"""Keeping release 1's clients alive: they stop at any value that they don't know.

A client says what more it understands in its socket's address, as `?understands=new_values`. One that
says nothing gets the nearest values that release 1 had. The lists here are what clients
knew when they were released, so they never grow: a new kind of round gets a new word.
"""

from functools import lru_cache
from typing import TypeAlias

from msgspec import structs
from msgspec.structs import replace

from teenpatti.game.cards import DECK, HIDDEN, Cards
from teenpatti.game.round.moves import Offer
from teenpatti.game.round.view import View
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation
from teenpatti.protocol.messages import ViewMessage
from teenpatti.table import Event, TableView
from teenpatti.table.views.types import SeatView

NEW_VALUES = "new_values"
PARTY_ROUNDS = "party_rounds"
NEW_ROUNDS = "new_rounds"

Understood: TypeAlias = frozenset[str]


def _words(text: str) -> frozenset[str | None]:
    return frozenset([*text.split(), None])


_PHASES = _words("lobby playing between over")
_ENDS = _words("rounds time host no_points")
_ABSENCES = _words("sitting_out no_points left")
_STATUSES = _words("blind seen packed all_in waiting") | _ABSENCES
_EVENTS = _words("deal move result note undo chat reaction")
_MOVES = _words("look pack chaal show sideshow accept refuse all-in leave raise beaten")
_COMPARISONS = _words("sideshow showdown")
_ENDINGS = _words("last_in all_in show pot_limit bet_limit")
_CARDS = frozenset([*DECK, HIDDEN])
# Each field of a variation or of the rules, and its values where they were few.
_VARIATION = dict.fromkeys(_words("name cards face_up board shared_board packs_replace_board wild_ranks")) | {
    "wild_suit": _words("none spades hearts diamonds clubs"),
    "wild_board": _words("none rank suit"),
    "wild_own": _words("none lowest highest"),
    "order": _words("highest lowest 999"),
}
_PARTY_ENDINGS = _ENDINGS | {"two_left"}
_PARTY_VARIATION = {
    **_VARIATION,
    **dict.fromkeys(_words("wild_cards wild_suits printed_jokers imaginary_jokers")),
    **dict.fromkeys(_words("board_roles bust_ranks top_run swap_boots high_low")),
    "wild_board": _words("none rank suit colour"),
    "wild_own": _words("none lowest highest odd_colour"),
    "joins": _words("none kiss kiss_miss kiss_miss_bliss"),
    "looking": _words("at_own never at_others"),
}
_RULES = {
    "a23": _words("highest second lowest"),
    "raises": _words("double range"),
    "sideshow": _words("off both_seen all_seen"),
    "tie": _words("asker_loses split"),
    "short_stack": _words("all_in pack"),
}


@lru_cache(maxsize=16)  # so that sockets share one set
def read_understood(said: str) -> Understood:
    """The words of an `understands` parameter that this release knows."""
    return frozenset({NEW_VALUES, PARTY_ROUNDS, NEW_ROUNDS}).intersection(said.split(","))


def can_read(round: View, understood: Understood) -> bool:
    party = PARTY_ROUNDS in understood
    return NEW_ROUNDS in understood or (
        round.ending in (_PARTY_ENDINGS if party else _ENDINGS)
        and _knows(round.variation, round.rules, party)
    )


def old_message(message: ViewMessage) -> ViewMessage:
    """For a reader without `new_values`. The view's seats, offers and round are left as they are."""
    log = [*map(_old_event, message.log)] if isinstance(message.log, list) else message.log
    return replace(message, view=_old_view(message.view), events=[*map(_old_event, message.events)], log=log)


def _old_event(event: Event) -> Event:
    return event if event.kind in _EVENTS and event.move in _MOVES else replace(event, kind="note", move=None)


def _old_view(view: TableView) -> TableView:
    return replace(
        view,
        cards="real" if view.cards == "real" else "dealt",
        phase=view.phase if view.phase in _PHASES else "playing" if view.pot else "between",
        end=view.end if view.end in _ENDS else "host",
        question=view.question
        if view.question and view.question.kind in _COMPARISONS and not view.question.worst
        else None,
        board=_old_cards(view.board),
        offers_to_act=old_offers(view.offers_to_act),
    )


def old_seat(seat: SeatView) -> SeatView:
    if seat.status not in _STATUSES:
        seat = replace(seat, status="waiting")
    if seat.absent not in _ABSENCES:
        seat = replace(seat, absent="sitting_out")
    if seat.cards and not _CARDS.issuperset(seat.cards + (seat.hand.cards if seat.hand else ())):
        seat = replace(seat, cards=_old_cards(seat.cards), hand=None)
    return seat


def _old_cards(cards: Cards) -> Cards:
    return cards and tuple([card if card in _CARDS else HIDDEN for card in cards])


def old_offers(offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    return offers and tuple([offer for offer in offers if offer.move in _MOVES])


@lru_cache(maxsize=1024)
def _knows(variation: Variation, rules: Rules, party: bool) -> bool:
    """A newer field must be at its default: the client would ignore it, and judge hands wrongly."""
    known_parts = _PARTY_VARIATION if party else _VARIATION
    for field in structs.fields(variation):
        value = getattr(variation, field.name)
        if value not in (known_parts.get(field.name, [field.default]) or [value]):
            return False
    sizes = (1, 3, 4, 5) if party else (3, 4, 5)
    return variation.pool in sizes and all(getattr(rules, key) in known for key, known in _RULES.items())
