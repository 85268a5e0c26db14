"""How soon `compare` answers, and the time and memory of a long `replay`. Half a minute; POSIX only."""

import json
import os
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

CASES = Path(__file__).parents[1] / "tests" / "game" / "rounds.jsonl"


def run(*args: str) -> tuple[float, float, float]:
    """The seconds, CPU seconds and peak megabytes of a Python process."""
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    began = time.monotonic()
    child = os.posix_spawn(sys.executable, [sys.executable, *args], os.environ, file_actions=quiet)
    _, status, used = os.wait4(child, 0)
    assert status == 0, args
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.monotonic() - began, used.ru_utime + used.ru_stime, megabytes


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # As after an ordinary install, the modules are compiled already: the first run here does it.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        starts = {
            "teenpatti compare": ("-m", "teenpatti", "compare", "As Kd 4c", "7c 7d 2h"),
            "a Typer command that does nothing": ("-c", "import typer; typer.run(lambda word='': None)"),
        }
        for name, args in starts.items():
            seconds, cpu, _ = map(statistics.median, zip(*(run(*args) for _ in range(11)), strict=True))
            print(f"{name}: {seconds:.2f} s, {cpu:.2f} CPU seconds")

        cases = map(json.loads, CASES.read_text("utf-8").splitlines())
        records = [json.dumps(case["record"]) + "\n" for case in cases if "over" in case["expect"]]
        for count in (1000, 100_000):
            path = Path(folder, "records.jsonl")
            with path.open("w") as file:
                file.writelines(islice(cycle(records), count))
            _, cpu, megabytes = run("-m", "teenpatti", "replay", "--json", str(path))
            print(f"teenpatti replay, {count:,} records: {cpu:.1f} CPU seconds, {megabytes:.0f} MB")
