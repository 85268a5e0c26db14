"""Bots that play by rules of thumb: `threshold`, `equity`, `steady` and `beginner`."""

from abc import abstractmethod
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct, structs

from teenpatti.bots.actions import ACCEPT, COMPARE, LOOK, PACK, REFUSE, STAY, move_for_choice
from teenpatti.bots.base import Mix, MixedBot, blend
from teenpatti.bots.habits.party import by_pot_odds, plays_by_pot_odds, swap_move
from teenpatti.bots.spot import Spot, Tallies, can, price, read, unlimited
from teenpatti.bots.standing import standing, strength
from teenpatti.game.round.view import View

KINDS = ("two players, limit", "more players, limit", "two players, no limit", "more players, no limit")


class BotSettings(Struct, frozen=True, gc=False):
    """The numbers that `decide` plays by. Thresholds are on the chance of holding the best hand."""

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
    stamina: float  # with no limit and no show, it packs after this many seen bets against a blind rival


BEGINNER = BotSettings(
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


def decide(settings: BotSettings, by_odds: bool, spot: Spot, seats: Tallies) -> tuple[float, ...]:
    """The chance of each choice, legal or not."""
    you = seats[spot.you]
    cost, opposition, alarmed, blind_rival = min(price(spot, you), you.points), 0.0, False, False
    for place in range(spot.players):
        rival = seats[place]
        if rival.live and place != spot.you:
            opposition += 1 + settings.caution * rival.seen_bets + settings.alarm * rival.seen_raises
            alarmed = alarmed or (rival.seen and rival.just_raised)
            blind_rival = blind_rival or (rival.betting and not rival.seen)
    if not you.seen:
        blind = min(max(settings.blind_bets - you.bets, 0.0), 1.0) * (
            cost <= settings.blind_price * spot.boot
        )
        blind *= settings.blind_nerve if alarmed else 1.0
        show = blind * settings.blind_show * can(spot, COMPARE)
        raised = (blind - show) * settings.blind_raise
        return (1 - blind, 0.0, blind - show - raised, raised, show, 0.0, 0.0)
    if can(spot, ACCEPT):
        refuse = 1.0 * (spot.strength > settings.refuse_above)
        return (0.0, 0.0, 0.0, 0.0, 0.0, 1 - refuse, refuse)
    if blind_rival and unlimited(spot) and not spot.seen_shows_blind and you.seen_bets >= settings.stamina:
        return (0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    chance = spot.strength**opposition
    if cost > 0 and chance < settings.pack_below * (cost / (spot.pot + cost) if by_odds else 1.0):
        return (0.0, 1 - settings.bluff, 0.0, settings.bluff, 0.0, 0.0, 0.0)
    compare = 1.0 * (chance < settings.compare_below and can(spot, COMPARE))
    raised = (1 - compare) * (chance > settings.raise_above)
    return (0.0, 0.0, 1 - compare - raised, raised, compare, 0.0, 0.0)


def nearest_legal(spot: Spot, choice: int) -> int:
    """The choice itself if it is legal, and otherwise the closest one that is."""
    if choice == REFUSE or can(spot, ACCEPT):
        return choice if can(spot, choice) else ACCEPT
    for fallback in (choice, STAY, LOOK):
        if can(spot, fallback):
            return fallback
    return PACK


def kind_of(spot: Spot) -> int:
    """Which of `KINDS` a round is. Each has its own tuning."""
    return (spot.players > 2) + 2 * unlimited(spot)


@cache
def tuned() -> dict[str, dict[str, BotSettings]]:
    """The settings of `threshold` and `equity` for each kind of round."""
    text = files("teenpatti.bots").joinpath("data", "baselines.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, dict[str, BotSettings]])


class RuleOfThumbBot(MixedBot):
    """Plays by `decide`. With `by_odds`, it packs by the pot odds and not at a fixed chance."""

    by_odds = False

    @abstractmethod
    def settings(self, spot: Spot) -> BotSettings: ...

    def strength(self, view: View) -> float:
        return standing(view) or 0.0

    def chances(self, spot: Spot, seats: Tallies) -> tuple[float, ...]:
        return decide(self.settings(spot), self.by_odds, spot, seats)

    def probabilities(self, view: View) -> Mix:
        if swap := swap_move(view):
            return {swap: 1.0}
        if plays_by_pot_odds(view):
            return by_pot_odds(view)
        spot, seats = read(view)
        if seats[spot.you].seen:
            spot.strength = self.strength(view)
        chances = enumerate(self.chances(spot, seats))
        return blend(
            *[(move_for_choice(view, nearest_legal(spot, a)), chance) for a, chance in chances if chance > 0]
        )


class Threshold(RuleOfThumbBot):
    """Plays blind for a while, then packs, compares, stays or raises by its hand's standing."""

    def settings(self, spot: Spot) -> BotSettings:
        return tuned()["threshold"][KINDS[kind_of(spot)]]


class Equity(RuleOfThumbBot):
    """Counts its odds against the hands that its rivals could hold, and stays in when they beat the price."""

    by_odds = True

    def settings(self, spot: Spot) -> BotSettings:
        return tuned()["equity"][KINDS[kind_of(spot)]]

    def strength(self, view: View) -> float:
        return strength(view, blockers=True)


class Steady(RuleOfThumbBot):
    """A gentler `Threshold`: it accepts most sideshows, stays in longer, and plays as if the pot had a limit.

    With no limit, `Threshold` wins by running others out of points, which is no fun to play against.
    """

    def settings(self, spot: Spot) -> BotSettings:
        settings = structs.replace(tuned()["threshold"][KINDS[spot.players > 2]], refuse_above=0.9)
        if spot.players > 2:  # where `Threshold` packs so soon that most rounds would end with no hand shown
            return structs.replace(settings, pack_below=0.25, caution=0.4, alarm=2)
        return settings


class Beginner(RuleOfThumbBot):
    """Looks early, stays in too long with a fair hand, and raises only with a very good one."""

    def settings(self, spot: Spot) -> BotSettings:
        return BEGINNER
