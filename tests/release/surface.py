"""Lists everything that is promised to programs. `python -m tests.release.surface` records what is new."""

import re
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

PROMISED = Path(__file__).with_name("promised.txt")
# Each part is a function in promises/, with a pattern for how its lines begin.
PARTS = {
    "python.python": "python ",
    "python.names": "(bot|level|preset|variation) ",
    "commands.commands": "command ",
    "commands.printed": "printed (?!solve)",
    "commands.solved": "printed solve",
    "messages.routes": "route ",
    "messages.statuses": "error ",
    "messages.messages": "message ",
    "answers.answers": "answer ",
    "results.results": "result ",
    "results.openspiel": "openspiel ",
}
# The OpenSpiel module's names and types are in the first part. Only playing it needs the library.
RUNNABLE = [part for part in PARTS if part != "results.openspiel" or find_spec("pyspiel")]


def describe(part):
    """The lines that are true of today's code."""
    return set(resolve_name(f"tests.release.promises.{part}")())


def promised(part=None):
    lines = PROMISED.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if part is None or re.match(PARTS[part], line)}


if __name__ == "__main__":
    new = set().union(*map(describe, RUNNABLE)) - promised()
    PROMISED.write_text("\n".join(sorted(promised() | new)) + "\n", encoding="utf-8")
    print(*sorted(new), f"{len(new)} new promises are recorded.", sep="\n")
