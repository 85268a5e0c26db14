"""A bot's situation as plain numbers: the rules, the pot and a tally of each player's betting.

The trainer keeps the same fields in NumPy records. It compiles the functions that read them, here and in
`rule_of_thumb` and `features`, so a bot plays with the same code that it was trained with.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct

from teenpatti.bots.actions import legal_choices
from teenpatti.bots.base import own_seat
from teenpatti.game.plan import Plan
from teenpatti.game.round.moves import Step
from teenpatti.game.round.view import View
from teenpatti.game.rules import Rules
from teenpatti.game.variations import plan_of

NO_LIMIT = 2**60
NEVER, BOTH_SEEN, ALL_SEEN = range(3)

_SIDESHOWS = {"off": NEVER, "both_seen": BOTH_SEEN, "all_seen": ALL_SEEN}
_LIMITS = ("pot_limit", "bet_limit", "stake_limit", "raise_limit", "blind_limit", "refusal_limit")


class Tally(Struct, gc=False):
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
    fresh: int = 0  # seen bets since anyone packed, which may have changed the board
    swapped: bool = False
    shown: float = 0.0  # the standing of a hand on a rival's forehead


Tallies: TypeAlias = Sequence[Tally]


class Spot(Struct, gc=False):
    """The rules and the decision that faces seat `you`.

    `legal` has a bit for each choice, `top` is the biggest chaal or 0, and `strength` is the chance of
    beating one rival. With cards on foreheads it is the chance of beating them all, and `weakness` that of
    losing to them all. `ties` is the chance that two hands tie, and `perfect` that one is the best possible.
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
    weakness: float = 0.0
    ties: float = 0.0
    perfect: float = 0.0
    asker_loses: bool = True
    high_low: bool = False
    may_look: bool = True
    on_forehead: bool = False
    board_shifts: bool = False
    swap_price: int = NO_LIMIT


def can(spot: Spot, choice: int) -> bool:
    return spot.legal >> choice & 1 == 1


def price(spot: Spot, seat: Tally) -> int:
    return spot.stake * 2 if seat.seen else spot.stake


def unlimited(spot: Spot) -> bool:
    """Whether no limit will ever force a showdown."""
    return spot.pot_limit == NO_LIMIT and spot.bet_limit == NO_LIMIT


def neighbour(spot: Spot, seats: Tallies, start: int, way: int) -> int:
    """The nearest bettor clockwise from `start` if `way` is 1, or anticlockwise if it is -1."""
    place = (start + way) % spot.players
    while not seats[place].betting:
        place = (place + way) % spot.players
    return place


def tally_bet(seat: Tally, share: float, raised: bool, others_seen: bool) -> None:
    """Tally what kind of bet a chaal or a sideshow was. It makes up this `share` of the pot."""
    seat.just_raised = raised
    if seat.seen:
        seat.seen_bets += 1
        seat.fresh += 1
        seat.seen_raises += raised
        seat.contested += others_seen
        seat.risked += share
    else:
        seat.blind_raises += raised


@lru_cache(maxsize=256)
def rule_numbers(rules: Rules) -> dict[str, Any]:
    """The rules that a `Spot` has fields for. Bots keep to any other rule by choosing only among offers."""
    limits = {key: getattr(rules, key) for key in _LIMITS}
    return {key: NO_LIMIT if most is None else most for key, most in limits.items()} | {
        "boot": rules.boot,
        "any_raise": rules.raises == "range",
        "sideshow": _SIDESHOWS[rules.sideshow],
        "seen_shows_blind": rules.seen_shows_blind,
        "all_in": rules.short_stack == "all_in",
    }


@lru_cache(maxsize=256)
def plan_numbers(rules: Rules, plan: Plan) -> dict[str, Any]:
    """The parts of a variation that change the betting."""
    high_low, swap_boots = "worst" in plan.winners, plan.moves.swap_boots
    return {
        "asker_loses": rules.tie == "asker_loses" and not high_low,
        "high_low": high_low,
        "may_look": plan.moves.look,
        "swap_price": NO_LIMIT if swap_boots is None else swap_boots * rules.boot,
    }


def read(view: View) -> tuple[Spot, list[Tally]]:
    """The viewer's situation. The caller fills in what depends on the cards, such as `strength`."""
    betting = Betting(view)
    betting.add(view.history)
    return betting.read(view)


class Betting:
    """A running tally of one round for one seat, so that each step need be counted only once."""

    __slots__ = ("_seats", "_seen", "_spot")

    def __init__(self, view: View) -> None:
        size, plan = len(view.players), plan_of(view.variation)
        self._spot = Spot(
            **rule_numbers(view.rules),
            **plan_numbers(view.rules, plan),
            on_forehead=plan.sight.on_forehead,
            board_shifts=plan.dealing.packs_replace_board,
            players=size,
            you=own_seat(view),
            pot=view.rules.boot * size,
            stake=view.stake,
        )
        self._seats = [Tally(0, 0, True, True, False) for _ in view.players]
        self._seen = 0  # of the players who haven't packed

    def add(self, steps: Sequence[Step]) -> None:
        spot, seats = self._spot, self._seats
        for step in steps:
            move, seat = step.move, seats[step.seat]
            if move == "chaal" or move == "sideshow":
                spot.pot += step.paid
                spot.bets += 1
                spot.raises += step.raised
                seat.bets += 1
                tally_bet(seat, step.paid / spot.pot, step.raised, self._seen > 1)
                seat.asked += move == "sideshow"
            elif move == "look":
                seat.seen = True
                self._seen += 1
            elif move == "refuse":
                seat.refused += 1
            elif move in ("pack", "leave", "beaten"):
                self._seen -= seat.seen
                if step.other is not None:
                    seats[step.other].beat += 1
                for each in seats:
                    each.fresh = 0
            else:
                seat.swapped |= move == "swap"
                spot.pot += step.paid

    def read(self, view: View) -> tuple[Spot, list[Tally]]:
        """The situation in a view whose steps have all been added. It holds until the next `add`."""
        spot, chaal = self._spot, view.offer("chaal")
        spot.stake, spot.legal, spot.top = view.stake, legal_choices(view), chaal.amounts[-1] if chaal else 0
        for seat, player in zip(self._seats, view.players, strict=True):
            seat.points, seat.paid = player.points, player.paid
            seat.live, seat.betting = player.status != "packed", player.status == "betting"
        return spot, self._seats
