"""Tuning the settings of `threshold` and `equity` by the cross-entropy method."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from teenpatti.bots.rule_of_thumb import BEGINNER, KINDS, BotSettings
from teenpatti.game.rules import Rules
from teenpatti.research.train.random_tables import BOUNDS, CALLER, MANIAC, RANDOM, STYLES, THRESHOLD
from teenpatti.research.train.trials import Trial

Numbers: TypeAlias = NDArray[np.float64]

GENERATIONS = 30
_CANDIDATES = 24
_KEPT = 6
_ROUNDS = 2400
_TABLES = (("friendly", (2,)), ("friendly", (3, 4, 6)), ("classic", (2,)), ("classic", (3, 4, 6)))


class Search:
    """A normal distribution over one style's settings, moved each generation towards the best scorers."""

    def __init__(self, style: int, rng: np.random.Generator, start: Numbers | None = None) -> None:
        self._least, self._most = BOUNDS[style]
        self.best: Numbers = (2 * self._least + self._most) / 3 if start is None else start
        self._spread, self._rng = (self._most - self._least) / 3, rng

    def improve(self, score: Callable[[Numbers], float]) -> None:
        drawn = self._rng.normal(self.best, self._spread, (_CANDIDATES, len(self.best)))
        kept = np.array(sorted(drawn.clip(self._least, self._most), key=score)[-_KEPT:])
        # Measured from the old centre, the spread stays wide along settings that are still moving.
        self._spread = 0.7 * self._spread + 0.3 * np.sqrt(((kept - self.best) ** 2).mean(axis=0))
        self.best = 0.4 * self.best + 0.6 * kept.mean(axis=0)


def tune(
    seed: int, generations: int = GENERATIONS, advance: Callable[[float], None] = lambda share: None
) -> dict[str, dict[str, BotSettings]]:
    """Each bot's settings for each kind of round. `advance` is called with each share of work done."""
    rng = np.random.default_rng(seed)
    found: dict[str, dict[str, BotSettings]] = {STYLES[style]: {} for style in BOUNDS}
    for kind, (preset, sizes) in zip(KINDS, _TABLES, strict=True):
        searches = {style: Search(style, rng) for style in BOUNDS}
        past: list[tuple[int, Numbers]] = []
        for generation in range(generations):
            past += [(style, search.best) for style, search in searches.items()]
            # An earlier champion among the rivals stops the two from chasing each other in circles.
            rivals = [*past[-2:], past[rng.integers(len(past) // 2, len(past))]]
            _compete(searches, rivals, Rules.preset(preset), sizes[generation % len(sizes)], rng)
            advance(1 / generations / len(KINDS))
        for style, search in searches.items():
            found[STYLES[style]][kind] = BotSettings(*search.best.round(3).tolist())
    return found


def _compete(
    searches: dict[int, Search],
    rivals: list[tuple[int, Numbers]],
    rules: Rules,
    seats: int,
    rng: np.random.Generator,
) -> None:
    """One generation. Gains count by their logarithm, so that big wins from simple bots don't dominate."""
    long, short = (
        Trial(rules, seats, rounds // seats, int(rng.integers(2**31))) for rounds in (_ROUNDS, _ROUNDS // 5)
    )
    matches = [(long, rival, 1.0) for rival in rivals]
    matches.append((long, (THRESHOLD, np.array(structs.astuple(BEGINNER))), 1.5))  # as people play
    matches += [(short, (style, rivals[0][1]), 0.2) for style in (RANDOM, CALLER, MANIAC)]
    for style, search in searches.items():

        def score(settings: Numbers, style: int = style) -> float:
            gains = [
                (trial.gains((style, settings), rival).mean(), weight) for trial, rival, weight in matches
            ]
            return float(sum(weight * np.arcsinh(gain) for gain, weight in gains))

        search.improve(score)
