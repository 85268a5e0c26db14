"""Run by scripts/check-promises. Plants breaking changes, one at a time, in a copy of the source.

Each plant names release tests that must pass without it, and fail with it for the reason that it gives. Its
text is looked for in every file, so moving code doesn't disturb it. Rewriting that text fails this check.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Plant(NamedTuple):
    """The pattern `old` is replaced everywhere. Then `tests` must fail, and print `says`."""

    kind: str
    old: str
    new: str
    tests: str
    says: str


def in_part(part):
    return f"test_surface.py::test_nothing_that_was_promised_has_gone[{part}]"


PYTHON, COMMAND, MESSAGE, ANSWER, RESULT = map(
    in_part, ("python", "commands", "messages", "answers", "results")
)
PLANTS = (
    Plant(
        "a default", r"patience: float = 300", "patience: float = 30", PYTHON, "(patience) defaults to 300"
    ),
    Plant(
        "an argument's type",
        r"(def parse_cards\(\s*cards: )str \| ",
        r"\1",
        PYTHON,
        "parse_cards(cards) takes str",
    ),
    Plant(
        "a new required argument",
        r"(def make_bot\(name: str)",
        r"\1, seed: int",
        PYTHON,
        "make_bot() needs name",
    ),
    Plant(
        "a return type",
        r"(def legal_moves\(.*\) -> )list\[str\]",
        r"\1set[str]",
        PYTHON,
        "legal_moves() gives list[str]",
    ),
    Plant("a field's type", r"(?m)^    ci95: float$", r"\g<0> | None", PYTHON, "Score.ci95 gives float"),
    Plant(
        "an exception's base",
        r"class RecordError\(TeenPattiError\)",
        "class RecordError(Exception)",
        PYTHON,
        "RecordError is a kind of TeenPattiError",
    ),
    Plant("an enum's value", r'COLOUR = "colour"', 'COLOUR = "color"', PYTHON, 'COLOUR is "colour"'),
    Plant(
        "a method no longer async",
        r"async (def move\(self, move: str\)(?s:.*?)\n {8})await (?=self\.send)",
        r"\1return ",
        PYTHON,
        "Client.move() is awaited",
    ),
    Plant(
        "a built-in variation",
        r'wild_ranks="AK47"',
        'wild_ranks="AK48"',
        in_part("names"),
        "variation ak47.wild_ranks is",
    ),
    Plant("a flag's default", r"\] = 10_000,", "] = 1_000,", COMMAND, "arena --rounds defaults to 10000"),
    Plant("a command's default", r'level: str = "medium"', 'level: str = "easy"', MESSAGE, "add_bot.level"),
    Plant("an error code", r'"name_taken"', '"name_in_use"', ANSWER, "a taken name is 409 name_taken"),
    Plant(
        "an error's status", r"(?m)^    408: ", "    504: ", in_part("statuses"), "too_slow has status 408"
    ),
    Plant("an answer's status", r"\(status=204\)", "(status=200)", ANSWER, "to deleting is 204"),
    Plant(
        "an ack's field",
        r"(class Ack\(Struct, )",
        r'\1rename={"version": "v"}, ',
        "test_release_1.py",
        "KeyError: 'version'",
    ),
    Plant(
        "a view message's field",
        r"(class ViewMessage\(Struct, )",
        r'\1rename={"now": "time"}, ',
        ANSWER,
        "socket view.now",
    ),
    Plant(
        "a field of --json",
        r'"deals": deals,',
        '"hands": deals,',
        in_part("printed"),
        "arena --json.deals",
    ),
    Plant(
        "a seeded deal",
        r"random\.Random\(seed\)",
        "random.Random(str(seed))",
        RESULT,
        "standard with seed 7 deals",
    ),
    Plant(
        "an action's number",
        r'(    "look": LOOK,\n)(    "pack": PACK,\n)',
        r"\2\1",
        RESULT,
        "PettingZoo friendly episode 0 plays",
    ),
    Plant(
        "a stored field",
        r"(?m)^(    undo_depth: int = )0$",
        r'\1__import__("msgspec").field(default=0, name="undos")',
        "test_old_database.py",
        "undoes_as_release_1_does[real]",
    ),
    Plant(
        "a kind of event that release 1's client expects",
        r'"reaction"',
        '"emoji"',
        "test_release_1.py",
        "Extra items in the left set",
    ),
)


def release_tests(plant=None):
    """pytest's exit status and output, or a status of None if the plant's text is nowhere."""
    with tempfile.TemporaryDirectory() as folder:
        source = shutil.copytree(ROOT / "src", Path(folder) / "src")
        if plant and not sum(apply(plant, file) for file in source.rglob("*.py")):
            return None, f"Nothing in src/ matches {plant.old}. Bring this plant up to date."
        tests = [plant.tests] if plant else dict.fromkeys(each.tests for each in PLANTS)
        command = [sys.executable, "-m", "pytest", *(f"tests/release/{name}" for name in tests)]
        command += ["-qx", "--tb=short", "-pno:cacheprovider", "--basetemp", f"{folder}/tests"]
        environment = os.environ | {"PYTHONPATH": str(source), "PYTHONUTF8": "1"}
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout + done.stderr


def apply(plant, file):
    text, count = re.subn(plant.old, plant.new, file.read_text("utf-8"))
    if count:
        file.write_text(text, "utf-8")
    return count


def as_expected(plant):
    status, output = release_tests(plant)
    if plant:
        good = status == 1 and plant.says in output
        verdict = f"{'Caught' if good else 'NOT CAUGHT'}: {plant.kind}"
    else:
        good = status == 0
        verdict = f"With nothing planted, the tests {'pass' if good else 'FAIL'}."
    print(verdict if good else f"{verdict}\n{output}", flush=True)
    return good


if __name__ == "__main__":
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        sys.exit(not all(list(pool.map(as_expected, (None, *PLANTS)))))
