"""Every public function, class and method explains itself, and its examples do what they say."""

import doctest
import importlib
import inspect
import re

import pytest

import teenpatti
from tests.release.promises.python import MODULES, OPENSPIEL


def exports(module):
    return {name: getattr(module, name) for name in module.__all__}


def public(module):
    """Each exported function and class, and the methods and properties that this package gave the classes."""
    for name, value in exports(module).items():
        if not (inspect.isclass(value) or inspect.isroutine(value)):
            continue
        yield name, value
        for base in getattr(value, "__mro__", ()):
            for attribute, member in vars(base).items() if base.__module__.startswith("teenpatti") else ():
                if not attribute.startswith("_") and (inspect.isroutine(member) or type(member) is property):
                    yield f"{name}.{attribute}", getattr(member, "__func__", member)


def unexplained(value):
    """The docstring, if it is missing, or else the arguments that it doesn't name."""
    if not value.__doc__:
        return ["a docstring"]
    function = vars(value).get("__init__") if inspect.isclass(value) else value
    if not inspect.isroutine(function) or not function.__module__.startswith("teenpatti"):
        return []
    words = value.__doc__.partition(">>>")[0]
    arguments = [name for name in inspect.signature(function).parameters if name not in ("self", "cls")]
    return [name for name in arguments if not re.search(rf"`\**{name}`|^ +\**{name}:", words, re.MULTILINE)]


@pytest.fixture(params=MODULES)
def module(request):
    if request.param == OPENSPIEL:
        pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")
    return importlib.import_module(request.param)


def test_everything_public_has_a_docstring_that_names_its_arguments(module):
    assert {name: gaps for name, value in public(module) if (gaps := unexplained(value))} == {}


def test_the_examples_run(module):
    """An example may use what `teenpatti` and its own module export, and imports anything else."""
    runner, names = doctest.DocTestRunner(), exports(teenpatti) | exports(module)
    for name, value in public(module):
        runner.run(doctest.DocTestParser().get_doctest(value.__doc__ or "", names, name, None, 0))
    assert runner.tries and not runner.failures


def test_a_gap_in_a_docstring_is_found():
    def deal(points, seed, rules):
        """Deal by the rules, with these `points`.

        >>> deal([9, 9], `seed`)
        """

    deal.__module__ = "teenpatti"
    assert unexplained(deal) == ["seed", "rules"]
    assert unexplained(lambda: None) == ["a docstring"]
