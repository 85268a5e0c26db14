import sys
from typing import NamedTuple

import pytest

from teenpatti.cli import main
from tests.server.harness import Server


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the command in this process."""

    def run(*args, stdin=b""):
        (tmp_path / "stdin").write_bytes(stdin)
        with (tmp_path / "stdin").open() as file, pytest.raises(SystemExit) as exit:
            monkeypatch.setattr(sys, "stdin", file)
            main([str(arg) for arg in args])
        return Ran(exit.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pace=0) as server:
        yield server
