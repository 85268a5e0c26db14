"""Lists everything that is promised to programs. `python -m tests.release.surface` records what is new."""

from importlib.util import find_spec
from pathlib import Path

from tests.release.promises import answers, commands, messages, python, results

PROMISED = Path(__file__).with_name("promised.txt")
# Each part by the words that its lines begin with.
PARTS = {
    "python": python.python,
    "bot level preset variation": python.names,
    "command": commands.commands,
    "route": messages.routes,
    "error": messages.statuses,
    "message": messages.messages,
    "answer": answers.answers,
    "printed": commands.printed,
    "result": results.results,
}
# Its module's names and types are in the first part. Only playing it needs the library.
if find_spec("pyspiel"):
    PARTS["openspiel"] = results.openspiel


def promised(part=None):
    lines = PROMISED.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if part is None or line.split()[0] in part.split()}


if __name__ == "__main__":
    new = {line for describe in PARTS.values() for line in describe()} - promised()
    PROMISED.write_text("\n".join(sorted(promised() | new)) + "\n", encoding="utf-8")
    print(*sorted(new), f"{len(new)} new promises are recorded.", sep="\n")
