"""A view boiled down to numbers, and the seven things that a bot can decide to do.

The trainer keeps the same fields in NumPy records and compiles the functions that read them, here and
in `dials` and `features`, so a bot plays from the very code that it was trained with.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct

from teenpatti.bots.base import own_seat, stay, top_raise
from teenpatti.game.round.view import View
from teenpatti.game.rules import Rules

LOOK, PACK, STAY, RAISE, COMPARE, ACCEPT, REFUSE = range(7)
ACTIONS = 7
NO_LIMIT = 2**60
NEVER, BOTH_SEEN, ALL_SEEN = range(3)

_SIDESHOWS = {"off": NEVER, "both_seen": BOTH_SEEN, "all_seen": ALL_SEEN}
_ACTION_OF = {
    "look": LOOK,
    "pack": PACK,
    "chaal": STAY,
    "all-in": STAY,
    "show": COMPARE,
    "sideshow": COMPARE,
    "accept": ACCEPT,
    "refuse": REFUSE,
}


class Seat(Struct, gc=False):
    """A player, and a tally of what they have done. `risked` adds up their seen bets as shares of the pot."""

    points: int
    paid: int
    live: bool
    betting: bool
    seen: bool
    bets: int = 0
    blind_raises: int = 0
    seen_bets: int = 0
    seen_raises: int = 0
    contested: int = 0  # seen bets made while a rival was seen too
    just_raised: bool = False
    risked: float = 0.0
    asked: int = 0
    refused: int = 0
    beat: int = 0


Seats: TypeAlias = Sequence[Seat]


class Spot(Struct, gc=False):
    """The rules and the decision that faces seat `you`.

    `legal` has a bit for each action, `top` is the biggest chaal or 0, and `strength` is the chance of
    beating one rival.
    """

    boot: int
    any_raise: bool
    sideshow: int
    seen_shows_blind: bool
    all_in: bool
    pot_limit: int
    bet_limit: int
    stake_limit: int
    raise_limit: int
    blind_limit: int
    refusal_limit: int
    players: int
    you: int
    pot: int
    stake: int
    bets: int = 0
    raises: int = 0
    top: int = 0
    legal: int = 0
    strength: float = 0.5


def can(spot: Spot, action: int) -> bool:
    return spot.legal >> action & 1 == 1


def price(spot: Spot, seat: Seat) -> int:
    return spot.stake * 2 if seat.seen else spot.stake


def unlimited(spot: Spot) -> bool:
    """Whether no limit will ever force a showdown."""
    return spot.pot_limit == NO_LIMIT and spot.bet_limit == NO_LIMIT


def neighbour(spot: Spot, seats: Seats, start: int, way: int) -> int:
    """The nearest bettor clockwise from `start` if `way` is 1, or anticlockwise if it is -1."""
    place = (start + way) % spot.players
    while not seats[place].betting:
        place = (place + way) % spot.players
    return place


def note_bet(spot: Spot, seat: Seat, paid: int, raised: bool, others_seen: bool) -> None:
    """Add a chaal or a sideshow to the tallies and the pot."""
    spot.pot += paid
    spot.bets += 1
    spot.raises += raised
    seat.bets += 1
    seat.just_raised = raised
    if seat.seen:
        seat.seen_bets += 1
        seat.seen_raises += raised
        seat.contested += others_seen
        seat.risked += paid / spot.pot
    else:
        seat.blind_raises += raised


@lru_cache(maxsize=256)
def rule_numbers(rules: Rules) -> dict[str, Any]:
    """The rules as the fields of a `Spot`."""
    limits = {key: most for key, most in rules.to_dict().items() if key.endswith("_limit")}
    return {key: NO_LIMIT if most is None else most for key, most in limits.items()} | {
        "boot": rules.boot,
        "any_raise": rules.raises == "range",
        "sideshow": _SIDESHOWS[rules.sideshow],
        "seen_shows_blind": rules.seen_shows_blind,
        "all_in": rules.short_stack == "all_in",
    }


def read(view: View) -> tuple[Spot, list[Seat]]:
    """The viewer's decision, with no hand in it yet."""
    size, boot = len(view.players), view.rules.boot
    spot = Spot(
        **rule_numbers(view.rules), players=size, you=own_seat(view), pot=boot * size, stake=view.stake
    )
    for offer in view.offers:
        spot.legal |= 1 << _ACTION_OF[offer.move]
        if offer.max is not None:
            spot.top = offer.max
            spot.legal |= (offer.max > offer.cost) << RAISE
    seats = [Seat(p.points, p.paid, p.status != "packed", p.status == "betting", False) for p in view.players]
    _tally(view, spot, seats)
    return spot, seats


def _tally(view: View, spot: Spot, seats: Seats) -> None:
    seen = 0  # of the players who haven't packed
    for step in view.history:
        move, seat = step.move, seats[step.seat]
        if move == "chaal" or move == "sideshow":
            note_bet(spot, seat, step.paid, step.raised, seen > 1)
            seat.asked += move == "sideshow"
        elif move == "look":
            seat.seen = True
            seen += 1
        elif move == "refuse":
            seat.refused += 1
        elif move in ("pack", "leave", "beaten"):
            seen -= seat.seen
            if step.other is not None:
                seats[step.other].beat += 1
        else:
            spot.pot += step.paid


def move_for(view: View, action: int) -> str:
    """A legal action as `Round.play` takes it."""
    if action == STAY:
        return stay(view)
    if action == RAISE:
        return top_raise(view)
    return next(offer.move for offer in view.offers if _ACTION_OF[offer.move] == action)


def action_of(view: View, move: str) -> int:
    """The action that a legal move amounts to. A raise of any size is a raise."""
    action = _ACTION_OF[move.partition(" ")[0]]
    return RAISE if action == STAY and move != stay(view) else action
