"""The tables that the expert trains at: their rules, stacks and rivals, drawn at random for each round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import structs

from teenpatti.bots.rule_of_thumb import KINDS, BotSettings, tuned
from teenpatti.bots.spot import NO_LIMIT
from teenpatti.game.plan import Plan
from teenpatti.game.rules import MOST_PLAYERS, PRESETS, Rules
from teenpatti.research.compiled import records
from teenpatti.research.train.tallying import SimulatedPlayer, SimulatedRound
from teenpatti.research.vector.rules import betting_numbers

LEARNER, RANDOM, CALLER, MANIAC, THRESHOLD, EQUITY = range(6)
STYLES = ("expert", "random", "caller", "maniac", "threshold", "equity")
POINTS = 100

# The least and the most of each setting. `threshold` is meant to play blind for a while, raise and bluff.
_LEAST = BotSettings(0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_MOST = BotSettings(6, 16, 1, 1, 1, 1.5, 3, 0.7, 1, 1, 1, 0.4, 12)
BOUNDS = {
    style: np.array([structs.astuple(settings) for settings in both])
    for style, both in {
        THRESHOLD: (
            structs.replace(_LEAST, blind_bets=0.5, bluff=0.02),
            structs.replace(_MOST, raise_above=0.85),
        ),
        EQUITY: (_LEAST, structs.replace(_MOST, blind_bets=12, blind_price=32, pack_below=2.5)),
    }.items()
}

_SEATS = np.array([0, 0, 22, 12, 20, 11, 20, 5, 4, 3, 3]) / 100


class Rounds(NamedTuple):
    """Rounds ready to begin: `tables` by round, and `players` and their `settings` by round and seat."""

    tables: Sequence[SimulatedRound]
    players: Sequence[Sequence[SimulatedPlayer]]
    settings: Sequence[Sequence[BotSettings]]


def blank(count: int) -> tuple[Any, Any, Any]:
    return (
        records(SimulatedRound, count).view(np.recarray),
        records(SimulatedPlayer, count, MOST_PLAYERS).view(np.recarray),
        np.zeros((count, MOST_PLAYERS, len(BotSettings.__struct_fields__))),
    )


def as_rounds(tables: Any, players: Any, settings: Any) -> Rounds:
    return Rounds(tables, players, settings.view(records(BotSettings).dtype)[..., 0])


def set_rules(tables: Any, where: Any, rules: Rules) -> None:
    for key, value in betting_numbers(rules, Plan()).items():
        tables[key][where] = value


def tuned_settings(style: int) -> Any:
    """[kind of round, setting]."""
    return np.array([structs.astuple(tuned()[STYLES[style]][kind]) for kind in KINDS])


def draw(count: int, rng: np.random.Generator) -> Rounds:
    tables, players, settings = blank(count)
    tables.players = rng.choice(len(_SEATS), count, p=_SEATS)
    preset = rng.choice(len(PRESETS), count, p=(0.68, 0.32))
    for index, name in enumerate(PRESETS):
        set_rules(tables, preset == index, Rules.preset(name))
    _change_rules(tables, rng.random(count) < 0.3, rng)
    _deal(tables, players, rng)
    _seat(tables, players, settings, rng)
    return as_rounds(tables, players, settings)


def _change_rules(tables: Any, changed: Any, rng: np.random.Generator) -> None:
    count = len(tables)

    def spread(least: float, most: float) -> Any:
        return np.exp(rng.uniform(np.log(least), np.log(most), count))

    tables.boot[changed] = rng.choice([1, 2, 5], count)[changed]
    for key, chance, values in (
        ("any_raise", 0.5, rng.random(count) < 0.5),
        ("sideshow", 0.6, rng.integers(3, size=count)),
        ("seen_shows_blind", 0.5, rng.random(count) < 0.6),
        ("all_in", 0.5, rng.random(count) < 0.6),
        ("pot_limit", 1.0, np.where(tables.pot_limit == NO_LIMIT, NO_LIMIT, 50 * tables.boot)),
        ("pot_limit", 0.25, NO_LIMIT),
        ("pot_limit", 0.55, (tables.players + spread(3, 1000).astype(int)) * tables.boot),
        ("bet_limit", 0.15, spread(1, 40).astype(int)),
        ("stake_limit", 0.2, spread(1, 40).astype(int) * tables.boot),
        ("raise_limit", 0.15, rng.integers(5, size=count)),
        ("blind_limit", 0.3, rng.integers(6, size=count)),
        ("refusal_limit", 0.2, rng.integers(4, size=count)),
    ):
        tables[key] = np.where(changed & (rng.random(count) < chance), values, tables[key])


def _deal(tables: Any, players: Any, rng: np.random.Generator) -> None:
    shape, count = players.shape, len(tables)

    def sometimes(chance: float) -> Any:
        return rng.random((count, 1)) < chance

    # An evening starts with even stacks, and they drift apart.
    stacks = np.where(sometimes(0.7), POINTS, np.exp(rng.uniform(np.log(8), np.log(600), (count, 1))))
    stacks = stacks * np.exp(rng.normal(size=shape) * sometimes(0.5) * rng.random((count, 1)))
    players.points = np.clip(stacks, 1, 1000) * tables.boot[:, None]
    players.floor = sometimes(0.1) * rng.random(shape) ** 2.5 * 0.7
    players.rank = rng.uniform(players.floor, 1)
    players.seen = sometimes(0.15) & (rng.random(shape) < 0.5)  # people often look before their turn


def _seat(tables: Any, players: Any, settings: Any, rng: np.random.Generator) -> None:
    """The learner meets itself most often, and otherwise one style or a mixed table."""
    shape, count, seats = players.shape, len(tables), tables.players[:, None]
    unlimited = (tables.pot_limit == NO_LIMIT) & (tables.bet_limit == NO_LIMIT)
    kinds = (tables.players > 2) + 2 * unlimited
    mixed = rng.random((count, 1)) < 0.3
    styles = rng.choice(len(STYLES), shape, p=(0, 0.1, 0.22, 0.1, 0.29, 0.29))
    styles = np.where(mixed, styles * (rng.random(shape) < 0.7), styles[:, :1])
    # Two players under a limit can be nearly unbeatable, and playing to a weak rival's faults undoes that.
    alone = rng.random((count, 1)) < np.where(kinds[:, None] == 0, 0.93, 2 / (2 + seats))
    one = np.arange(MOST_PLAYERS) == rng.integers(seats)
    players.style = np.where(alone | one, LEARNER, styles)
    players.seen |= np.isin(players.style, (CALLER, MANIAC)) & (rng.random((count, 1)) < 0.4)
    # Some seats begin with a few careless bets, so that the learner meets positions that good play avoids.
    careless = alone & (rng.random((count, 1)) < 0.35) & (one | (rng.random(shape) < 0.2))
    players.style[careless] = rng.choice([CALLER, MANIAC], shape, p=(0.85, 0.15))[careless]
    players.wakes_after = np.where(careless, rng.geometric(np.minimum(seats / 12, 0.6), shape), 0)
    # Each table's settings lie somewhere between the tuned ones and any at all.
    for style, (least, most) in BOUNDS.items():
        best = tuned_settings(style)[kinds]
        drift = rng.random((count, 1)) ** 2 * (rng.uniform(least, most, best.shape) - best)
        np.copyto(settings, (best + drift)[:, None], where=(players.style == style)[..., None])
