"""A program written against a release keeps working in every later one."""

import subprocess
import sys

import pytest

from tests.release.surface import promised, surface

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")


def test_nothing_that_was_promised_has_gone():
    assert sorted(promised() - surface()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(surface() - promised()) == [], "if these are meant: python -m tests.release.surface"


def test_importing_the_engine_loads_no_server_or_numpy():
    code = "import sys, teenpatti; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"aiohttp", "sqlalchemy", "jinja2", "numpy", "typer"}.isdisjoint(loaded.split())
