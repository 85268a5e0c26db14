"""Prints the waiting share at each speed, or with `--browser`, checks the normal speed in Chromium."""

import argparse
from collections import Counter
from unittest.mock import patch

from benchmarks.waiting.model import ROUNDS, WAITS, share_in_rounds, share_of_all
from benchmarks.waiting.simulated import SimulatedEvening
from teenpatti.bots.cast import RIVALS
from teenpatti.table import timers

EVENINGS = 20
LEVELS = ("easy", "medium", "expert")


def report(title: str, speed: str, bots: list[str]) -> None:
    def evenings(taps_deal: bool) -> list[Counter[str]]:
        return [SimulatedEvening(speed, bots, seed, taps_deal=taps_deal).spent for seed in range(EVENINGS)]

    def spread(played: list[Counter[str]]) -> str:
        return f"{share_of_all(sum(played, Counter())):.0%} (worst {max(map(share_of_all, played)):.0%})"

    tapping, rounds = evenings(taps_deal=True), ROUNDS * EVENINGS
    spent = sum(tapping, Counter[str]())
    print(
        f"{title}, against {', '.join(bots)}: {share_in_rounds(spent):.0%} of a round; "
        f"of the evening {spread(tapping)} tapping Deal, {spread(evenings(taps_deal=False))} never tapping. "
        f"A round: {(spent['bots'] + spent['out'] + spent['thinking']) / rounds:.1f} s, "
        f"{spent['decisions'] / rounds:.1f} decisions, {spent['out'] / rounds:.2f} s after packing"
    )


def simulate() -> None:
    print(f"Time spent waiting, over {EVENINGS} evenings of {ROUNDS} rounds")
    # The baseline: one person, kept to the pace of a table with several.
    with patch.dict(timers.ALONE, slow=timers.IN_COMPANY):
        for level in LEVELS:
            report("as in company", "slow", [level] * 3)
    for speed in timers.ALONE:
        for level in LEVELS if speed == "normal" else ["medium"]:
            for count in (1, 3):
                report(speed, speed, [level] * count)
    rivals = list(RIVALS)
    for bots in (*([rival] for rival in rivals), rivals[:3], rivals[3:6], rivals[-3:]):
        report("normal", "normal", bots)


def compare_with_browser() -> None:
    from benchmarks.waiting.in_browser import play_in_browser

    bots = ["medium"] * 3
    simulated = SimulatedEvening("normal", bots, 0, taps_deal=True).spent
    for title, spent in (("simulated", simulated), ("Chromium", play_in_browser("normal", bots))):
        parts = ", ".join(f"{what} {spent[what] / ROUNDS:.2f} s" for what in (*WAITS, "thinking", "reading"))
        print(f"{title}: {share_in_rounds(spent):.0%} of a round, {share_of_all(spent):.0%} of the evening")
        print(f"  each round: {parts}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.waiting", description=__doc__)
    parser.add_argument("--browser", action="store_true", help="play in real time, for about ten minutes")
    compare_with_browser() if parser.parse_args().browser else simulate()
