"""Each rival's strength, how often its match is won with and without its tip, and how often hands are shown.

About four minutes of CPU. Give rivals' names to measure only those.
"""

import math
import random
import statistics
import sys
import time

from teenpatti import Round
from teenpatti.bots import LEVELS, RIVALS, Bot, load_bot
from teenpatti.bots.cast.characters import CHARACTERS
from teenpatti.bots.habits.manners import Mannered
from teenpatti.research.arena import arena
from tests.bots.rivals.tips import Obedient, Pupil

SEED = 2026  # none of the deals that the rivals were tuned on
ARENA_ROUNDS = 9000
COMPANY = (["easy"], ["medium"], ["easy", "medium"])
MATCHES = 600
MATCH_ROUNDS, MATCH_POINTS = 15, 200  # as in web/static/rivals/terms.js


def strength(name: str) -> str:
    """Its mean gain over the three kinds of company, each on deals of its own."""
    scores = [
        arena([name, *others], ARENA_ROUNDS, seed=SEED + number, workers=1)[0]
        for number, others in enumerate(COMPANY)
    ]
    mean, ci95 = statistics.fmean(s.mean for s in scores), math.hypot(*(s.ci95 for s in scores)) / len(scores)
    return f"{mean:+.2f} ± {ci95:.2f}".replace("-", "−")


def play(bots: list[Bot], points: list[int], deal: int, dice: random.Random) -> Round:
    round = Round.deal(points, dealer=deal % len(bots), seed=random.Random(f"{SEED} {deal}"))
    while (seat := round.to_act) is not None:
        round = round.play(bots[seat].choose(round.view(seat), dice))
    return round


def matches(challenger: Bot, rival: str) -> tuple[float, float]:
    """The share of matches that the challenger wins, and of their rounds that end in a showdown."""
    bots: list[Bot] = [challenger, Mannered(rival)]
    if rival in CHARACTERS and CHARACTERS[rival].nosy:
        bots.append(Mannered("easy"))
    dice, wins, shown = random.Random(SEED), 0, []
    for match in range(MATCHES):
        points = [MATCH_POINTS] * len(bots)
        for deal in range(match * MATCH_ROUNDS, (match + 1) * MATCH_ROUNDS):
            if min(points) > 0:
                round = play(bots, points, deal, dice)
                points = [held + gain for held, gain in zip(points, round.gains, strict=True)]
                shown.append(round.ending != "last_in")
        wins += points[0] > points[1]
    return wins / MATCHES, statistics.fmean(shown)


def showdowns(name: str, seats: int, rounds: int = 1000) -> float:
    """The share of rounds that end in a showdown, at a table of only this bot."""
    bots: list[Bot] = [Mannered(name)] * seats
    dice = random.Random(SEED)
    return statistics.fmean(play(bots, [100] * seats, n, dice).ending != "last_in" for n in range(rounds))


def ladder(rivals: list[str]) -> None:
    print(
        "| rival | strength | a beginner wins | with the tip | obeying Hint | showdowns in the match "
        "| at a table of four |"
    )
    print(f"| --- |{' ---: |' * 6}")
    for rival in rivals:
        wins, shown = matches(load_bot("easy"), rival)
        taught = ["no tip", "the expert"]
        if rival in CHARACTERS:
            taught = [f"{matches(player(rival), rival)[0]:.0%}" for player in (Pupil, Obedient)]
        cells = [rival.title(), strength(rival), f"{wins:.0%}", *taught, f"{shown:.0%}"]
        print(f"| {' | '.join(cells)} | {showdowns(rival, 4):.0%} |", flush=True)


def levels() -> None:
    print("\n| showdowns at a table of | 2 | 3 | 4 | 6 |")
    print(f"| --- |{' ---: |' * 4}")
    for level in LEVELS:
        print(f"| {level} | {' | '.join(f'{showdowns(level, seats):.0%}' for seats in (2, 3, 4, 6))} |")


if __name__ == "__main__":
    ladder(sys.argv[1:] or list(RIVALS))
    if not sys.argv[1:]:
        levels()
    print(f"\n{time.process_time():.0f} seconds of CPU")
