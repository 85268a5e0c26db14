"""Bots that play by a few numbers: `threshold`, `equity`, `steady` and `beginner`."""

from abc import abstractmethod
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct, structs

from teenpatti.bots.base import Mix, MixedBot, blend
from teenpatti.bots.spot import (
    ACCEPT,
    COMPARE,
    LOOK,
    PACK,
    REFUSE,
    STAY,
    Seats,
    Spot,
    can,
    move_for,
    price,
    read,
    unlimited,
)
from teenpatti.bots.standing import standing, strength
from teenpatti.game.round.view import View

KINDS = ("two players, limit", "more players, limit", "two players, no limit", "more players, no limit")


class Dials(Struct, frozen=True, gc=False):
    """A way to play. Once seen, it judges by its chance of holding the best hand."""

    blind_bets: float  # how many it makes before it looks; a fraction is a chance of one more
    blind_price: float  # it looks sooner if the price passes this many boots
    blind_nerve: float  # the chance that it stays blind after a seen rival's raise
    blind_raise: float
    blind_show: float
    caution: float  # each seen bet of a rival counts as this much of another rival
    alarm: float  # and each seen raise as this much more
    pack_below: float  # a chance, or for a bot that plays by the odds, a multiple of the pot odds
    compare_below: float
    raise_above: float
    refuse_above: float
    bluff: float
    stamina: float  # the seen bets it will spend on a blind rival, if the rules let that go on for ever


BEGINNER = Dials(
    blind_bets=0.7,
    blind_price=2,
    blind_nerve=0,
    blind_raise=0.05,
    blind_show=0,
    caution=0.15,
    alarm=0,
    pack_below=0.12,
    compare_below=0.75,
    raise_above=0.85,
    refuse_above=0.97,
    bluff=0.02,
    stamina=6,
)


def decide(dials: Dials, by_odds: bool, spot: Spot, seats: Seats) -> tuple[float, ...]:
    """The chance of each action, legal or not."""
    you = seats[spot.you]
    cost, hurdles, alarmed, blind_rival = min(price(spot, you), you.points), 0.0, False, False
    for place in range(spot.players):
        rival = seats[place]
        if rival.live and place != spot.you:
            hurdles += 1 + dials.caution * rival.seen_bets + dials.alarm * rival.seen_raises
            alarmed = alarmed or (rival.seen and rival.just_raised)
            blind_rival = blind_rival or (rival.betting and not rival.seen)
    if not you.seen:
        blind = min(max(dials.blind_bets - you.bets, 0.0), 1.0) * (cost <= dials.blind_price * spot.boot)
        blind *= dials.blind_nerve if alarmed else 1.0
        show = blind * dials.blind_show * can(spot, COMPARE)
        raised = (blind - show) * dials.blind_raise
        return (1 - blind, 0.0, blind - show - raised, raised, show, 0.0, 0.0)
    if can(spot, ACCEPT):
        refuse = 1.0 * (spot.strength > dials.refuse_above)
        return (0.0, 0.0, 0.0, 0.0, 0.0, 1 - refuse, refuse)
    if blind_rival and unlimited(spot) and not spot.seen_shows_blind and you.seen_bets >= dials.stamina:
        return (0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    chance = spot.strength**hurdles
    if cost > 0 and chance < dials.pack_below * (cost / (spot.pot + cost) if by_odds else 1.0):
        return (0.0, 1 - dials.bluff, 0.0, dials.bluff, 0.0, 0.0, 0.0)
    compare = 1.0 * (chance < dials.compare_below and can(spot, COMPARE))
    raised = (1 - compare) * (chance > dials.raise_above)
    return (0.0, 0.0, 1 - compare - raised, raised, compare, 0.0, 0.0)


def nearest_legal(spot: Spot, action: int) -> int:
    if action == REFUSE or can(spot, ACCEPT):
        return action if can(spot, action) else ACCEPT
    for fallback in (action, STAY, LOOK):
        if can(spot, fallback):
            return fallback
    return PACK


def kind_of(spot: Spot) -> int:
    """Which of `KINDS` a round is. Each has its own tuning."""
    return (spot.players > 2) + 2 * unlimited(spot)


@cache
def tuned() -> dict[str, dict[str, Dials]]:
    """The dials of `threshold` and `equity` for each kind of round."""
    text = files("teenpatti.bots").joinpath("data", "dials.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, dict[str, Dials]])


class DialledBot(MixedBot):
    by_odds = False

    @abstractmethod
    def dials(self, spot: Spot) -> Dials: ...

    def strength(self, view: View) -> float:
        return standing(view) or 0.0

    def probabilities(self, view: View) -> Mix:
        spot, seats = read(view)
        if seats[spot.you].seen:
            spot.strength = self.strength(view)
        chances = enumerate(decide(self.dials(spot), self.by_odds, spot, seats))
        return blend(
            *[(move_for(view, nearest_legal(spot, a)), chance) for a, chance in chances if chance > 0]
        )


class Threshold(DialledBot):
    """Plays blind for a while, then packs, compares, stays or raises by its hand's standing."""

    def dials(self, spot: Spot) -> Dials:
        return tuned()["threshold"][KINDS[kind_of(spot)]]


class Equity(DialledBot):
    """Counts its odds against the hands that its rivals could hold, and stays in when they beat the price."""

    by_odds = True

    def dials(self, spot: Spot) -> Dials:
        return tuned()["equity"][KINDS[kind_of(spot)]]

    def strength(self, view: View) -> float:
        return strength(view, blockers=True)


class Steady(DialledBot):
    """`Threshold` with table manners: it accepts most sideshows, and plays as if the pot had a limit.

    Tuned to win where it has none, `Threshold` is a mere bully.
    """

    def dials(self, spot: Spot) -> Dials:
        return structs.replace(tuned()["threshold"][KINDS[spot.players > 2]], refuse_above=0.9)


class Beginner(DialledBot):
    """Can't wait to look, hopes for too much from a fair hand, and raises only with a fine one."""

    def dials(self, spot: Spot) -> Dials:
        return BEGINNER
