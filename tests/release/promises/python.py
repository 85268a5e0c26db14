"""The public modules: their names, signatures, classes and constants."""

import importlib
import importlib.util
import inspect
import sys
from enum import Enum
from functools import cache
from typing import ClassVar, Self, get_origin, get_type_hints
from unittest.mock import MagicMock

import msgspec
import pytest

from teenpatti import VARIATIONS, RuleFile, Rules, Variation
from teenpatti.bots import BOTS, LEVELS
from tests.release.promises.describing import (
    choices,
    fields_of,
    is_ours,
    known_values,
    parts,
    some_of,
    value_lines,
)
from tests.release.promises.private import PRESETS, Phrase

OPENSPIEL = "teenpatti.research.openspiel_game"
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
    "teenpatti.research.encoding",
    OPENSPIEL,
    "teenpatti.research.pettingzoo_env",
    "teenpatti.research.solver",
    "teenpatti.research.vector",
)
UNPROMISED = {"python teenpatti.Round.plan"}
PROTOCOLS = ("__aenter__", "__aexit__", "__str__", "__lt__", "__le__", "__gt__", "__ge__")


def openspiel_module():
    """A private copy over a stand-in, since OpenSpiel has no wheel for some Pythons."""
    stand_in = MagicMock(Game=type("Game", (), {}), State=type("State", (), {}))
    module = importlib.util.module_from_spec(importlib.util.find_spec(OPENSPIEL))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "pyspiel", stand_in)
        module.__spec__.loader.exec_module(module)
    return module


@cache
def exports():
    modules = [openspiel_module() if name == OPENSPIEL else importlib.import_module(name) for name in MODULES]
    return {f"{m.__name__}.{name}": getattr(m, name) for m in modules for name in m.__all__}


@cache
def public_classes():
    named = {kind: path.rpartition(".")[2] for path, kind in exports().items() if inspect.isclass(kind)}
    return named | {Phrase: "phrase"}


def name_of(kind):
    return public_classes().get(kind) or ("object" if is_ours(kind) else kind.__name__)


def given(path, hint, within=()):
    """What a program reads. A private class has no name here, only its fields."""
    yield f"{path} gives {some_of(choices(hint, name_of))}"
    yield from (f"{path} = {value}" for value in known_values(hint))
    for kind in parts(hint):
        if is_ours(kind) and kind not in public_classes() and kind not in within:
            for name, inner in fields_of(kind).items():
                yield from given(f"{path}.{name}", inner, (*within, kind))


def signature(path, function, owner=None):
    """How it may be called, and what comes back."""
    if not inspect.isclass(function):
        hints = get_type_hints(function, include_extras=True)
        result = hints["return"]
        yield from given(f"{path}()", owner if result is Self else result)
        awaited = inspect.iscoroutinefunction(function)
        yield f"{path}() is {'awaited' if awaited else 'not awaited'}"
    else:
        hints = fields_of(function) or get_type_hints(function.__init__, include_extras=True)
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    needed = [
        p for p in parameters if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]
    yield f"{path}() needs {some_of(p.name for p in needed)}"
    for position, parameter in enumerate(parameters):
        name = parameter.name
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{path}({position}: {name})"
        if parameter.kind != parameter.POSITIONAL_ONLY:
            yield f"{path}({name}=)"
        if parameter.default is not parameter.empty:
            yield f"{path}({name} may be left out)"
            yield from value_lines(f"{path}({name})", "defaults to", parameter.default)
        if name in hints:
            yield from (f"{path}({name}) takes {one}" for one in choices(hints[name], name_of, taken=True))
            yield from (f"{path}({name}) = {value}" for value in known_values(hints[name]))


def members(path, kind):
    ours = [base for base in kind.__mro__ if is_ours(base)]
    for base in kind.__mro__[1:]:
        if base in public_classes() or base in (Exception, Enum, str, tuple) or base in _direct_bases(ours):
            yield f"{path} is a kind of {name_of(base)}"
    # Results are read, never made by hand, so their constructors aren't promised.
    if kind in (Rules, RuleFile, Variation) or not issubclass(kind, Enum | Exception | msgspec.Struct):
        yield from signature(path, kind)
    if issubclass(kind, msgspec.Struct):
        yield from (
            f"{path} is {trait}" for trait in ("frozen", "eq") if getattr(kind.__struct_config__, trait)
        )
    annotated = {name for base in ours for name in inspect.get_annotations(base)}
    hints = get_type_hints(kind, include_extras=True) if annotated else {}
    for name in annotated | {name for base in ours for name in vars(base)}:
        here, member = f"{path}.{name}", getattr(kind, name, None)
        if name in PROTOCOLS:
            yield here
        if name.startswith("_") or here in UNPROMISED:
            continue
        yield here
        if inspect.isfunction(member) or inspect.ismethod(member):
            yield from signature(here, member, kind)
        elif getter := getattr(member, "fget", None) or getattr(member, "func", None):
            yield from given(here, get_type_hints(getter, include_extras=True)["return"])
        elif name in hints and ClassVar not in (hints[name], get_origin(hints[name])):
            yield from given(here, hints[name])
        else:
            yield from value_lines(here, "is", member)


def _direct_bases(classes):
    """Other libraries' classes that ours are built on, such as PettingZoo's."""
    bases = {base for kind in classes for base in kind.__bases__ if not is_ours(base)}
    plumbing = ("abc", "builtins", "msgspec", "typing")
    return {base for base in bases if base.__module__.partition(".")[0] not in plumbing}


def python():
    for name, value in exports().items():
        path = f"python {name}"
        yield path
        if inspect.isclass(value):
            yield from members(path, value)
        elif callable(value):
            yield from signature(path, value)
        else:
            yield f"{path} is a {type(value).__name__}"
            if value is not BOTS and value is not VARIATIONS:  # they grow, and have their own lines
                yield from value_lines(path, "is", value)
    for name, hint in fields_of(Phrase).items():
        yield from given(f"python phrase.{name}", hint)


def names():
    yield from (f"bot {name}" for name in BOTS)
    yield from (f"level {name}" for name in LEVELS)
    for kind, known, make in (("variation", VARIATIONS, Variation.of), ("preset", PRESETS, Rules.preset)):
        for name in known:
            yield f"{kind} {name}"
            yield from value_lines(f"{kind} {name}", "is", make(name))
