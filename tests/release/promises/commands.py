"""The command line: its options as declared, and what real runs print."""

import json
import subprocess
import sys
from pathlib import Path

import typer

from tests.release.promises.describing import choices, known_values, some_of, value_lines
from tests.release.promises.private import build_app
from tests.release.promises.shapes import shapes
from tests.server.harness import PATIENCE

RECORD = Path(__file__).parents[1] / "format-1" / "round.json"


def commands():
    group = typer.main.get_command(build_app())
    for name, command in {"": group, **group.commands}.items():
        path = f"command teenpatti {name}".strip()
        yield path
        yield f"{path} needs {some_of(p.opts[0] for p in command.params if p.required)}"
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        yield from (f"{path} {p.opts[0]} is argument {place}" for place, p in enumerate(arguments))
        for parameter in command.params:
            yield from (f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
            here = f"{path} {parameter.opts[0]}"
            if parameter.envvar:
                yield f"{path} ${parameter.envvar}"
                yield f"{here} is also ${parameter.envvar}"
            yield from option(here, parameter)


def option(path, parameter):
    hint = parameter.type_descriptor.annotation
    kinds = choices(hint, lambda kind: kind.__name__, taken=True)
    yield from (f"{path} takes {kind}" for kind in kinds)
    yield from (f"{path} = {value}" for value in known_values(hint))
    if not parameter.required:
        yield from value_lines(path, "defaults to", parameter.default)
    for verb, limit in (("goes down to", parameter.min), ("goes up to", parameter.max)):
        if limit is not None:
            yield f"{path} {verb} {limit}"


def printed():
    finished = json.loads(RECORD.read_text("utf-8"))
    records = [finished, finished | {"moves": []}, finished | {"moves": ["0 accept"]}, {"players": 3}]
    runs = {
        "compare": ["compare", "As Ks Qs", "2d 2c 9h"],
        "odds": ["odds", "Ks Kd Kc"],
        "odds --table": ["odds", "--table"],
        "rules": ["rules", "--rules", "classic", "--variation", "ak47"],
        "replay": ["replay", "-"],
        "arena": ["arena", "caller", "random", "--rounds", "4", "--seed", "1", "--workers", "1"],
        "a bad card": ["compare", "As Ks Xx", "2d 2c 9h"],
        "an unknown option": ["compare", "--nonsense"],
    }
    for name, arguments in runs.items():
        yield from run(name, arguments, "\n".join(map(json.dumps, records)))


def solved():
    """Apart from the others, because compiling the solver is slow."""
    return run("solve", ["solve", "--set", "bet_limit=1", "--target", "0.5"])


def run(name, arguments, typed=""):
    command = [sys.executable, "-m", "teenpatti", *arguments, "--json"]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=3 * PATIENCE)
    yield f"printed {name} exits with {done.returncode}"
    lines = done.stdout.splitlines() if name == "replay" else filter(None, [done.stdout])
    yield from shapes(f"printed {name} --json", map(json.loads, lines))
