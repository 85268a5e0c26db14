"""The expert against every baseline, its exact exploitability, and its time for a decision. Ten minutes.

`python -m benchmarks.bots manners` runs only the part about manners at a table, in under a minute.
`python -m benchmarks.bots coach` runs only the part about hints, in about three.
`python -m benchmarks.bots costs` runs only the part about the report's costs, in about one.
"""

import math
import random
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import product

from teenpatti import VARIATIONS, Round, Rules
from teenpatti.bots import MixedBot, make_bot
from teenpatti.bots.advice.cost import cost_of
from teenpatti.bots.base import rivals
from teenpatti.bots.coach import Hint, decisions_in, hint
from teenpatti.bots.habits.manners import Mannered
from teenpatti.game.hands.best_hand import best_hand
from teenpatti.research.arena import Score, arena
from teenpatti.research.solver import Game, exploitability

BASELINES = ("random", "caller", "maniac", "threshold", "equity")
# Training never uses the engine's deals, so no seed has been seen before.
SEED = 2026


def rounds_for(preset: str, seats: int, baseline: str) -> int:
    """Fixed beforehand, with the most where the lead is narrowest."""
    if preset == "classic":
        return 240 if baseline == "caller" else 1200
    if seats == 2:
        return 2000 if baseline in ("random", "maniac") else 20_000
    return 1200 if baseline in ("random", "caller", "maniac") else 3600


def match(preset: str, variation: str, seats: int, baseline: str) -> Score:
    bots, rounds = ["expert", *[baseline] * (seats - 1)], rounds_for(preset, seats, baseline)
    return arena(bots, rounds, seed=SEED, rules=Rules.preset(preset), variation=variation, workers=1)[0]


def against_baselines() -> None:
    print(f"| rules | variation | seats | {' | '.join(BASELINES)} |")
    print(f"|{' --- |' * 3}{' ---: |' * len(BASELINES)}")
    ahead = []
    for row in product(("friendly", "classic"), ("standard", "muflis", "ak47"), (2, 4, 6)):
        scores = [match(*row, baseline) for baseline in BASELINES]
        cells = [*map(str, row), *(f"{score.mean:+.2f} ± {score.ci95:.2f}" for score in scores)]
        print(f"| {' | '.join(cells)} |")
        ahead += [score.mean > score.ci95 for score in scores]
    print(f"The expert's 95% interval is above zero in {sum(ahead)} of {len(ahead)} cells.")


def against_best_response() -> None:
    found = exploitability(make_bot("expert"), Game(points=100))
    print(f"Exploitability, two players, friendly: {found:.4f} boots a round")
    outside = exploitability(make_bot("expert"), Game(Rules(pot_limit=24), points=100))
    print(f"With a pot limit of 24, which the book lacks: {outside:.4f}")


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


def main() -> None:
    manners()
    calibration()
    costs()
    decision_times()
    against_baselines()
    against_best_response()


if __name__ == "__main__":
    {"manners": manners, "coach": calibration, "costs": costs}.get(" ".join(sys.argv[1:]), main)()
