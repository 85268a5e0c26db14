"""The tables that the expert trains at: their rules, stacks and rivals, drawn at random for each round."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from msgspec import structs

from teenpatti.bots.rule_of_thumb import KINDS, BotSettings, tuned
from teenpatti.bots.spot import NEVER, NO_LIMIT
from teenpatti.game.rules import FRIENDLY, MOST_PLAYERS, Rules
from teenpatti.game.variations import plan_of
from teenpatti.research.compiled import records
from teenpatti.research.train.decks import GAMES, WEIGHTS, Decks, decks, hands_in
from teenpatti.research.train.tallying import SimulatedPlayer, SimulatedRound
from teenpatti.research.vector.rules import betting_numbers

LEARNER, RANDOM, CALLER, MANIAC, THRESHOLD, EQUITY, FROZEN = range(7)
STYLES = ("expert", "random", "caller", "maniac", "threshold", "equity", "frozen")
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

_SEATS = np.array([0, 0, 12, 15, 22, 15, 14, 7, 6, 4, 5]) / 100


class Rounds(NamedTuple):
    """Rounds ready to begin: `tables` by round, and `players` and their `settings` by round and seat."""

    tables: Sequence[SimulatedRound]
    players: Sequence[Sequence[SimulatedPlayer]]
    settings: Sequence[Sequence[BotSettings]]
    decks: Decks


def blank(count: int) -> tuple[Any, Any, Any]:
    return (
        records(SimulatedRound, count).view(np.recarray),
        records(SimulatedPlayer, count, MOST_PLAYERS).view(np.recarray),
        np.zeros((count, MOST_PLAYERS, len(BotSettings.__struct_fields__))),
    )


def as_rounds(tables: Any, players: Any, settings: Any) -> Rounds:
    return Rounds(tables, players, settings.view(records(BotSettings).dtype)[..., 0], decks())


def set_rules(tables: Any, where: Any, rules: Rules) -> None:
    """The standard game, by these rules."""
    for key, value in _numbers(rules, 0).items():
        tables[key][where] = value


@cache
def _numbers(rules: Rules, game: int) -> dict[str, Any]:
    plan, hands = plan_of(GAMES[game]), hands_in(GAMES[game])
    return betting_numbers(rules, plan) | {
        "deck": game,
        "ties": hands.ties,
        "perfect": hands.perfect,
        "on_forehead": plan.sight.on_forehead,
        "board_shifts": plan.dealing.packs_replace_board,
    }


def set_games(tables: Any, games: Any) -> None:
    """Give each table one of `GAMES`, once it has its rules."""

    def column(key: str) -> Any:
        return np.array([_numbers(FRIENDLY, game)[key] for game in range(len(GAMES))])[games]

    for key in (
        "deck",
        "ties",
        "perfect",
        "on_forehead",
        "board_shifts",
        "may_look",
        "show_between",
        "high_low",
    ):
        tables[key] = column(key)
    tables.players = np.maximum(tables.players, tables.show_between)
    tables.sideshow[column("sideshow") == NEVER] = NEVER
    tables.asker_loses &= column("asker_loses")
    swap_boots = column("swap_price")
    tables.swap_price = swap_boots * np.where(swap_boots == NO_LIMIT, 1, tables.boot)


def tuned_settings(style: int) -> Any:
    """[kind of round, setting]."""
    return np.array([structs.astuple(tuned()[STYLES[style]][kind]) for kind in KINDS])


def draw(count: int, rng: np.random.Generator) -> Rounds:
    tables, players, settings = blank(count)
    tables.players = rng.choice(len(_SEATS), count, p=_SEATS)
    # A round with no limit has many times the decisions, so a few such tables are plenty.
    classic = rng.random(count) < 0.2
    set_rules(tables, ~classic, FRIENDLY)
    set_rules(tables, classic, Rules.preset("classic"))
    changed, games = rng.random(count) < 0.65, rng.choice(len(GAMES), count, p=WEIGHTS / WEIGHTS.sum())
    _change_rules(tables, changed, rng)
    set_games(tables, np.where(~changed & (rng.random(count) < 0.4), 0, games))
    _deal(tables, players, rng)
    _seat(tables, players, settings, rng)
    return as_rounds(tables, players, settings)


def _change_rules(tables: Any, changed: Any, rng: np.random.Generator) -> None:
    count = len(tables)

    def spread(least: float, most: float) -> Any:
        return np.exp(rng.uniform(np.log(least), np.log(most), count))

    tables.boot[changed] = rng.choice([1, 2, 5], count)[changed]
    for key, chance, values in (
        ("any_raise", 0.6, rng.random(count) < 0.5),
        ("sideshow", 0.6, rng.integers(3, size=count)),
        ("seen_shows_blind", 0.5, rng.random(count) < 0.6),
        ("asker_loses", 0.3, False),
        ("all_in", 0.5, rng.random(count) < 0.6),
        ("pot_limit", 1.0, np.where(tables.pot_limit == NO_LIMIT, NO_LIMIT, 50 * tables.boot)),
        ("pot_limit", 0.1, NO_LIMIT),
        ("pot_limit", 0.3, (tables.players + spread(3, 1200).astype(int)) * tables.boot),
        ("pot_limit", 0.45, spread(20, 400).astype(int) * tables.boot),
        ("bet_limit", 0.15, spread(2, 60).astype(int) - 1),
        ("stake_limit", 0.2, spread(1, 40).astype(int) * tables.boot),
        ("raise_limit", 0.15, rng.integers(5, size=count)),
        ("blind_limit", 0.4, rng.integers(6, size=count)),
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
    face_up = np.array([game.face_up > 0 for game in GAMES])[tables.deck, None]
    players.floor = face_up * rng.random(shape) ** 2.5 * 0.7
    players.hand = rng.uniform(players.floor, 1)
    players.seen = sometimes(0.15) & (rng.random(shape) < 0.5)  # people often look before their turn


def _seat(tables: Any, players: Any, settings: Any, rng: np.random.Generator) -> None:
    """The learner meets itself, perhaps with an exploiter, or else one style or a mixed table."""
    shape, count, seats = players.shape, len(tables), tables.players[:, None]
    unlimited = (tables.pot_limit == NO_LIMIT) & (tables.bet_limit == NO_LIMIT)
    kinds = (tables.players > 2) + 2 * unlimited
    mixed = rng.random((count, 1)) < 0.3
    styles = rng.choice(len(STYLES), shape, p=(0, 0.07, 0.1, 0.07, 0.38, 0.38, 0))
    styles = np.where(mixed, styles * (rng.random(shape) < 0.7), styles[:, :1])
    # Playing to a weak rival's faults opens faults of its own, which cost most under the usual limit.
    usual = (tables.pot_limit == 50 * tables.boot) & (tables.blind_limit == NO_LIMIT) & (tables.deck == 0)
    itself = np.where(usual | (kinds == 0), 12, 1.5)[:, None]
    alone = rng.random((count, 1)) < itself / (itself + seats)
    one = np.arange(MOST_PLAYERS) == rng.integers(seats)
    players.style = np.where(alone | one, LEARNER, styles)
    players.seen |= np.isin(players.style, (CALLER, MANIAC)) & (rng.random((count, 1)) < 0.3)
    players.seen &= tables.may_look[:, None]
    # Some seats begin with a few careless bets, so that the learner meets positions that good play avoids.
    careless = alone & (rng.random((count, 1)) < 0.35) & (one | (rng.random(shape) < 0.2))
    players.style[careless] = rng.choice([CALLER, MANIAC], shape, p=(0.85, 0.15))[careless]
    players.wakes_after = np.where(careless, rng.geometric(np.minimum(seats / 12, 0.6), shape), 0)
    exploited = alone & usual[:, None] & (seats > 2) & (seats < 7) & (rng.random((count, 1)) < 0.4)
    players.style[exploited & one & ~careless] = FROZEN
    # Each table's settings lie somewhere between the tuned ones and any at all.
    for style, (least, most) in BOUNDS.items():
        best = tuned_settings(style)[kinds]
        drift = rng.random((count, 1)) ** 3 * (rng.uniform(least, most, best.shape) - best)
        np.copyto(settings, (best + drift)[:, None], where=(players.style == style)[..., None])
