"""A program written against a release keeps working in every later one."""

import subprocess
import sys

import pytest

from tests.release.promises.comparing import broken
from tests.release.surface import PARTS, RUNNABLE, describe, promised


@pytest.fixture(scope="module", params=RUNNABLE, ids=lambda part: part.partition(".")[2])
def part(request):
    """The lines that were promised, and those that describe today's code."""
    return promised(request.param), describe(request.param)


def test_nothing_that_was_promised_has_gone(part):
    before, now = part
    gone = broken(before, now)
    assert before and gone == [], "\n".join(["These promises are broken:", *gone])


def test_nothing_becomes_public_by_accident(part):
    before, now = part
    new = sorted(now - before)
    assert new == [], "\n".join(["If these are meant, run: python -m tests.release.surface", *new])


def test_every_promise_belongs_to_a_part():
    assert promised() == set().union(*map(promised, PARTS))


@pytest.mark.parametrize(
    ("narrow", "wide"),
    [
        ("f(x) takes list[int]", "f(x) takes Iterable[float]"),
        ("f(x) takes known str", "f(x) takes str"),
        ("f(x) takes dict[str, int]", "f(x) takes Mapping[str, anything]"),
        ("f(x) takes Rules", "f(x) takes anything"),
        ("f() gives None | int", "f() gives int"),
        ("f() needs x | y", "f() needs x"),
        ("f() needs x", "f() needs nothing"),
        ("--pace goes up to 10", "--pace goes up to 20"),
        ("--pace goes down to 1", "--pace goes down to 0"),
    ],
)
def test_promising_more_is_no_break_but_promising_less_is(narrow, wide):
    assert broken({narrow}, {wide, "something new"}) == []
    assert len(broken({wide}, {narrow})) == 1


def test_importing_the_engine_loads_no_server_or_numpy():
    code = "import sys, teenpatti; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"aiohttp", "sqlalchemy", "jinja2", "numpy", "typer"}.isdisjoint(loaded.split())
