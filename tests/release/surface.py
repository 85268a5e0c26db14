"""Lists everything that is promised to programs. `python -m tests.release.surface` records what is new."""

import importlib
import inspect
from enum import Enum
from pathlib import Path

import msgspec
import typer

from teenpatti import VARIATIONS, RuleFile, Rules, Variation
from teenpatti.bots import BOTS, LEVELS
from teenpatti.cli.app import build_app
from teenpatti.game.rules import PRESETS
from teenpatti.server.app import make_app
from teenpatti.server.options import Settings as ServerSettings
from teenpatti.server.sockets import Hello
from teenpatti.table import Event, NewPlayer, NewTable, TableView
from teenpatti.table.commands.types import COMMANDS
from teenpatti.table.settings import Settings

PROMISED = Path(__file__).with_name("promised.txt")
MODULES = (
    "teenpatti",
    "teenpatti.bots",
    "teenpatti.bots.batch",
    "teenpatti.bots.coach",
    "teenpatti.bots.expert",
    "teenpatti.bots.odds",
    "teenpatti.bots.standing",
    "teenpatti.client",
    "teenpatti.research.arena",
    "teenpatti.research.openspiel_game",
    "teenpatti.research.pettingzoo_env",
    "teenpatti.research.solver",
)
PRIVATE_ROUTES = ("/ui/", "/static/", "/languages/")


def arguments(path, function):
    """A line for each way that each argument may be given."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, parameter in enumerate(parameters):
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{path}({position}: {parameter.name})"
        if parameter.kind != parameter.POSITIONAL_ONLY:
            yield f"{path}({parameter.name}=)"
        if parameter.default is not parameter.empty:
            yield f"{path}({parameter.name} may be left out)"


def python_names():
    for name in MODULES:
        module = importlib.import_module(name)
        for export in module.__all__:
            path, value = f"python {name}.{export}", getattr(module, export)
            yield path
            if inspect.isclass(value):
                yield from members(path, value)
            elif callable(value):
                yield from arguments(path, value)


def members(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("teenpatti")]
    # Results are read, never made by hand, so their constructors aren't promised.
    if kind in (Rules, RuleFile, Variation) or not issubclass(kind, Enum | Exception | msgspec.Struct):
        yield from arguments(path, kind)
    for name in {name for base in ours for name in vars(base) if not name.startswith("_")}:
        yield f"{path}.{name}"
        if inspect.isfunction(member := getattr(kind, name)) or inspect.ismethod(member):
            yield from arguments(f"{path}.{name}", member)


def commands():
    group = typer.main.get_command(build_app())
    for name, command in {"": group, **group.commands}.items():
        path = f"command teenpatti {name}".strip()
        yield path
        for parameter in command.params:
            yield from (f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
            yield from [f"{path} ${parameter.envvar}"] if parameter.envvar else []


def routes():
    for route in make_app(ServerSettings(), rooms=None).router.routes():
        if not route.resource.canonical.startswith(PRIVATE_ROUTES):
            yield f"route {route.method} {route.resource.canonical}"


def fields(path, kind):
    """Every field of a message, however deep, and each value of those that have a fixed few."""
    yield path
    if isinstance(kind, msgspec.inspect.StructType):
        if kind.cls.__name__ != "Phrase":
            for field in kind.fields:
                yield from fields(f"{path}.{field.encode_name}", field.type)
    elif isinstance(kind, msgspec.inspect.LiteralType):
        yield from (f"{path} = {value}" for value in kind.values)
    for inner in (*getattr(kind, "types", ()), *filter(None, [getattr(kind, "item_type", None)])):
        yield from fields(path, inner)


def messages():
    others = {"hello": Hello, "new table": NewTable, "new player": NewPlayer, "settings": Settings}
    for name, kind in (COMMANDS | others | {"view": TableView, "event": Event}).items():
        yield from fields(f"message {name}", msgspec.inspect.type_info(kind))


def surface():
    named = {"variation": VARIATIONS, "preset": PRESETS, "bot": BOTS, "level": LEVELS}
    names = (f"{kind} {name}" for kind, names in named.items() for name in names)
    return {*python_names(), *commands(), *routes(), *messages(), *names}


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    PROMISED.write_text("\n".join(sorted(promised() | surface())) + "\n", encoding="utf-8")
