"""The expert's strength, speed and manners, and the coach's hints. About an hour, half of it the exploiter.

`python -m benchmarks.bots PART…` runs only those of `PARTS` that are named.
"""

import hashlib
import math
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from teenpatti import VARIATIONS, Round, Rules
from teenpatti.bots import MixedBot, make_bot
from teenpatti.bots.advice.cost import cost_of
from teenpatti.bots.base import rivals
from teenpatti.bots.coach import Hint, decisions_in, hint
from teenpatti.bots.expert import Expert, Training, shipped
from teenpatti.bots.habits.manners import Mannered
from teenpatti.game.hands.best_hand import best_hand
from teenpatti.research.arena import Score, arena
from teenpatti.research.solver import Game, exploitability
from teenpatti.research.train.exploiter import new_exploiter

BASELINES = ("random", "caller", "maniac", "threshold", "equity")
# Training never uses the engine's deals, so no seed has been seen before.
SEED = 2026
# A drawn match is judged after each batch of deals, and stops once it is clear. Bonferroni's correction
# for that many chances to stop widens its interval.
BATCHES = (40, 80, 160, 320, 640, 1280, 2560, 5120)
WIDER = statistics.NormalDist().inv_cdf(1 - 0.025 / len(BATCHES)) / statistics.NormalDist().inv_cdf(0.975)
EXPLOITER_STEPS = 20_000

# What a family might change each rule to. This is not the draw that training uses.
CHANGES: dict[str, Sequence[Any]] = {
    "raises": ("double", "range"),
    "sideshow": ("off", "both_seen", "all_seen"),
    "seen_shows_blind": (True, False),
    "tie": ("asker_loses", "split"),
    "short_stack": ("all_in", "pack"),
    "pot_limit": (16, 25, 32, 64, 100, 128, 200, 256, 512, 1024),
    "bet_limit": (10, 15, 20, 30),
    "stake_limit": (2, 4, 8, 16, 32),
    "raise_limit": (0, 1, 2, 3, 4),
    "blind_limit": (0, 1, 2, 3, 4, 5),
    "refusal_limit": (0, 1, 2, 3),
}


class Setup(NamedTuple):
    seats: int
    variation: str = "standard"
    changes: tuple[tuple[str, Any], ...] = ()
    preset: str = "friendly"
    points: int = 100

    def match(self, bot: str, rival: str, rounds: int, seed: int = SEED) -> Score:
        bots, rules = [bot, *[rival] * (self.seats - 1)], Rules.preset(self.preset, **dict(self.changes))
        return arena(
            bots, rounds, seed=seed, rules=rules, variation=self.variation, points=self.points, workers=1
        )[0]

    def __str__(self) -> str:
        changes = "".join(f", {key}={str(value).lower()}" for key, value in self.changes)
        points = "" if self.points == 100 else f", {self.points} points"
        return f"{self.seats} | {self.variation} | {self.preset}{changes}{points}"


def cell(score: Score) -> str:
    return f"{score.mean:+.2f} ± {score.ci95:.2f}"


def heading(*names: str) -> None:
    print(f"| seats | variation | rules | {' | '.join(names)} |")
    print(f"| ---: | --- | --- |{' ---: |' * len(names)}")


def against_baselines() -> None:
    """The presets. The rounds are fixed beforehand, with the most where the lead is narrowest."""
    heading(*BASELINES)
    for setup in (Setup(2), Setup(4), Setup(6), Setup(4, preset="classic")):
        rounds = (240,) * 5 if setup.preset == "classic" else (2400, 2400, 2400, 12_000, 6000)
        scores = [setup.match("expert", *each) for each in zip(BASELINES, rounds, strict=True)]
        print(f"| {setup} | {' | '.join(map(cell, scores))} |", flush=True)


def in_hard_games() -> None:
    """The party variations, and the rules under which a tight rival is hardest to beat."""
    heading("threshold", "equity")
    for setup in (
        Setup(5, "joker", (("pot_limit", 200), ("blind_limit", 2), ("raises", "range"))),
        Setup(4, changes=(("blind_limit", 0),)),
        Setup(2, changes=(("pot_limit", 150),)),
        *(Setup(4, game) for game in ("pack-jokers", "kiss-miss-bliss", "draw", "matha", "high-low")),
    ):
        scores = [setup.match("expert", rival, 8000) for rival in ("threshold", "equity")]
        print(f"| {setup} | {' | '.join(map(cell, scores))} |", flush=True)


def drawn_setups(count: int) -> Iterator[Setup]:
    """The seed is the shipped file's digest, so nobody can know the games until the training is over."""
    trained = files("teenpatti.bots").joinpath("data", "expert.npz").read_bytes()
    rng = random.Random(hashlib.sha256(trained).digest())
    for _ in range(count):
        preset = rng.choice(["friendly", "friendly", "classic"])
        usual = Rules.preset(preset)
        drawn = {key: rng.choice(values) for key, values in CHANGES.items()}
        changes = tuple(
            (key, value)
            for key, value in drawn.items()
            if rng.random() < (0.6 if key == "pot_limit" else 0.25) and value != getattr(usual, key)
        )
        points = rng.choice([30, 100, 100, 300])
        yield Setup(rng.randint(3, 10), rng.choice(list(VARIATIONS)), changes, preset, points)


def until_clear(setup: Setup, rival: str) -> Score:
    """The expert's score over as many of `BATCHES` as it takes for the interval to leave out zero."""
    deals, total, squares = 0, 0.0, 0.0
    for number, batch in enumerate(BATCHES):
        score = setup.match("expert", rival, batch * setup.seats, SEED + number)
        deals, total, squares = deals + batch, total + batch * score.mean, squares + (batch * score.ci95) ** 2
        if abs(total) > WIDER * math.sqrt(squares):
            break
    return Score(rival, total / deals, WIDER * math.sqrt(squares) / deals)


def under_drawn_rules() -> None:
    heading(*BASELINES)
    matches, games = Counter[str](), 0
    for setup in drawn_setups(30):
        scores = [until_clear(setup, rival) for rival in BASELINES]
        print(f"| {setup} | {' | '.join(map(cell, scores))} |", flush=True)
        verdicts = ["ahead" if s.mean > s.ci95 else "behind" if -s.mean > s.ci95 else "level" for s in scores]
        matches.update(verdicts)
        games += set(verdicts) == {"ahead"}
    print(f"Ahead of all five in {games} of 30 games. Matches: {dict(matches)}")


def against_best_response() -> None:
    def measured(**changes: Any) -> float:
        rules = Rules(**changes)
        return exploitability(make_bot("expert"), Game(rules, points=100 * rules.boot))

    whole = {limit: measured(pot_limit=limit) for limit in range(8, 51)}
    worst = max(whole, key=whole.__getitem__)
    print(f"Exploitability, two players, friendly: {whole[50]:.4f} boots a round")
    print(
        f"Pot limits of 8 to 50: mean {statistics.fmean(whole.values()):.4f}, {whole[worst]:.4f} at {worst}"
    )
    for changes in (
        {"boot": 5, "pot_limit": 123},
        {"boot": 10, "pot_limit": 365},
        {"pot_limit": 24, "blind_limit": 3},
        {"pot_limit": 24, "seen_shows_blind": False},
        {"pot_limit": 52},
    ):
        print(f"{changes}: {measured(**changes):.4f}", flush=True)


class Exploiter(Expert):
    trained: Training

    def __init__(self) -> None:
        self.training = self.trained


def against_exploiter() -> None:
    began = time.process_time()
    learner = new_exploiter(shipped().layers, [4], EXPLOITER_STEPS, np.random.default_rng(SEED))
    for _ in range(EXPLOITER_STEPS):
        learner.step()
    Exploiter.trained = shipped()._replace(layers=learner.average)
    minutes = (time.process_time() - began) / 60
    score = Setup(4).match(f"{__name__}:Exploiter", "expert", 40_000)
    print(
        f"After {minutes:.0f} CPU minutes, an exploiter wins {cell(score)} boots a round from three experts."
    )


def decision_times() -> None:
    rng, clock = random.Random(SEED), time.thread_time
    for name in ("expert", "threshold"):
        began = clock()
        bot, times = make_bot(name), []
        for variation in list(VARIATIONS) * 40:
            fewest = 3 if VARIATIONS[variation].high_low else 2
            round = Round.deal([100] * rng.randint(fewest, 10), variation=variation, seed=rng)
            while (seat := round.to_act) is not None:
                view = round.view(seat)
                began = clock() if times else began  # the first decision includes loading
                move = bot.choose(view, rng)
                times.append(1000 * (clock() - began))
                round = round.play(move)
        print(
            f"{name}: {len(times):,} decisions in all variations, from cold, in CPU milliseconds: "
            f"first {times[0]:.0f}, median {statistics.median(times):.3f}, "
            f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f}, "
            f"longest other {max(times[1:]):.0f}"
        )


class TableExpert(Mannered):
    def __init__(self) -> None:
        super().__init__("expert")


def ruinous(bots: list[MixedBot], rounds: int) -> float:
    """The share of `classic` rounds in which someone loses half of their 100 points."""
    rng, rules, count = random.Random(SEED), Rules.preset("classic"), 0
    for number in range(rounds):
        round = Round.deal([100] * len(bots), rules=rules, dealer=number % len(bots), seed=rng)
        while (seat := round.to_act) is not None:
            round = round.play(bots[seat].choose(round.view(seat), rng))
        count += min(round.gains) <= -50
    return count / rounds


def manners() -> None:
    print("| beside the expert | seats | no manners | at a table | only the expert has manners |")
    print(f"| --- |{' ---: |' * 4}")
    for level, seats in product(("easy", "medium"), (2, 4, 6)):
        bare, mannered = [make_bot(level)] * (seats - 1), [Mannered(level)] * (seats - 1)
        tables = ([make_bot("expert"), *bare], [TableExpert(), *mannered], [TableExpert(), *bare])
        print(f"| {level} | {seats} | {' | '.join(f'{ruinous(bots, 600):.1%}' for bots in tables)} |")
    print(f"Six easy bots with no manners, and no expert: {ruinous([make_bot('easy')] * 6, 600):.1%}")
    bots = ["benchmarks.bots:TableExpert", *["medium"] * 3]
    score = arena(bots, 6000, seed=SEED, rules=Rules.preset("classic"), workers=1)[0]
    print(f"With manners, the expert gains {score.mean:+.2f} ± {score.ci95:.2f} against three medium bots.")


def hints_among_experts(
    preset: str, games: Sequence[str], rounds: int
) -> Iterator[tuple[Hint, float, float]]:
    """Each turn's hint, whether that hand was the best still in (a tie is half), and the hint's CPU time."""
    rng, rules, expert = random.Random(SEED), Rules.preset(preset), make_bot("expert")
    for _ in range(rounds):
        game = rng.choice(games)
        seats = rng.randint(3 if VARIATIONS[game].high_low else 2, 6)
        round = Round.deal([100] * seats, rules=rules, variation=game, seed=rng)
        while (seat := round.to_act) is not None:
            view, began = round.view(seat), time.thread_time()
            advice, took = hint(view), time.thread_time() - began
            held = [
                best_hand(round.cards[each], round.plan, round.board, rules.a23)
                for each in (seat, *rivals(view))
            ]
            yours, *theirs = (hand.strength for hand in held)
            yield advice, (yours > max(theirs)) + (yours == max(theirs)) / 2, took
            round = round.play(expert.choose(view, rng))


def calibration() -> None:
    """For each fifth of the range of `chance`, its mean and how often it came true."""
    fifths = [f"{low}–{low + 20}%" for low in range(0, 100, 20)]
    print(f"| game | hints | {' | '.join(fifths)} | packs against the figures | median, 99th percentile |")
    print(f"| --- |{' ---: |' * 8}")
    for name, preset, games, rounds in (
        ("standard", "friendly", ["standard"], 3000),
        ("all variations", "friendly", list(VARIATIONS), 1500),
        ("standard, `classic`", "classic", ["standard"], 150),
    ):
        hints = list(hints_among_experts(preset, games, rounds))
        cells = [name, f"{len(hints):,}"]
        for fifth in range(5):
            pairs = [
                (advice.chance, best) for advice, best, _ in hints if min(int(advice.chance * 5), 4) == fifth
            ]
            if len(pairs) < 200:
                cells.append("too few")
                continue
            said, seen = (100 * statistics.fmean(column) for column in zip(*pairs, strict=True))
            cells.append(f"{said:.0f} → {seen:.0f}")
        against = statistics.fmean(
            advice.move == "pack" and advice.chance > advice.needs for advice, *_ in hints
        )
        times = statistics.quantiles([1000 * took for *_, took in hints], n=100)
        print(f"| {' | '.join(cells)} | {against:.1%} | {times[49]:.1f} ms, {times[98]:.0f} ms |", flush=True)


def costs(rounds: int = 12_000) -> None:
    """The report's cost of a careless player's mistakes, beside the loss when experts play both moves out."""
    rng, expert, careless = random.Random(SEED), make_bot("expert"), make_bot("easy")

    def played_out(round: Round, seed: float) -> int:
        luck = random.Random(seed)
        while (seat := round.to_act) is not None:
            round = round.play(expert.choose(round.view(seat), luck))
        return round.gains[0]

    pairs = []
    for _ in range(rounds):
        seats = rng.randint(2, 5)
        round, before = Round.deal([100] * seats, dealer=rng.randrange(seats), seed=rng), {}
        while (seat := round.to_act) is not None:
            before[len(round.history)], view = round, round.view(seat)
            slips = seat == 0 and rng.random() < 0.25
            move = (
                rng.choice(view.legal_moves()) if slips else (expert if seat else careless).choose(view, rng)
            )
            round = round.play(move)
        for view, made in decisions_in(round, 0):
            if not made.agrees:
                advice, then, seed = made.hint, before[made.step], rng.random()
                lost = played_out(then.play(advice.move), seed) - played_out(then.play(made.move), seed)
                pairs.append((cost_of(view, made.move, advice.move, advice.chance, advice.needs), lost))
    print("| cost given | decisions | its mean | points lost |")
    print(f"| --- |{' ---: |' * 3}")
    for name, low, high in (("under 1", 0, 1), ("1 to 3", 1, 3), ("3 or more", 3, math.inf)):
        said, seen = zip(*(pair for pair in pairs if low <= pair[0] < high), strict=True)
        margin = 1.96 * statistics.stdev(seen) / len(seen) ** 0.5
        means = f"{statistics.fmean(said):.1f} | {statistics.fmean(seen):.1f} ± {margin:.1f}"
        print(f"| {name} | {len(said):,} | {means} |")


PARTS = {
    "manners": manners,
    "coach": calibration,
    "costs": costs,
    "times": decision_times,
    "baselines": against_baselines,
    "hard": in_hard_games,
    "drawn": under_drawn_rules,
    "perfect": against_best_response,
    "exploiter": against_exploiter,
}


def main(names: Sequence[str] = ()) -> None:
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}; choose from {', '.join(PARTS)}.")
    for name in names or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
