"""Installing a peer for one run, and timing rivals in turn."""

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping

ROUNDS = 5


def pip_install(requirement: str, folder: str) -> None:
    """Install a package into `folder`, and make it importable from there."""
    uv = shutil.which("uv")
    pip = (
        [uv, "pip", "install", "--python", sys.executable] if uv else [sys.executable, "-m", "pip", "install"]
    )
    subprocess.run([*pip, "--quiet", "--target", folder, requirement], check=True)
    sys.path.insert(0, folder)


def timed(work: Callable[[], int], seconds: float = 0.5) -> Callable[[], float]:
    """A function that repeats `work`, which says how much it did, and returns the rate per CPU second."""

    def rate() -> float:
        done, began = 0, time.process_time()
        while (taken := time.process_time() - began) < seconds:
            done += work()
        return done / taken

    return rate


def race(rivals: Mapping[str, Callable[[], float]], unit: str, rounds: int = ROUNDS) -> dict[str, float]:
    """Print each rival's median rate. They take turns, so that a busy spell slows them all alike."""
    turns = [{name: rate() for name, rate in rivals.items()} for _ in range(rounds)]
    medians = {name: statistics.median(rates[name] for rates in turns) for name in rivals}
    for name, rate in medians.items():
        print(f"{rate:15,.0f} {unit} a CPU second  {name}")
    return medians
