"""Starting each server that is measured. Each yields its address and its process."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.server.harness import Server, wait_for
from tests.server.postgres import free_port

Running = tuple[str, psutil.Process]

BOARDGAME_IO = "boardgame.io@0.50.2"
COLYSEUS = ["@colyseus/core@0.18.17", "@colyseus/schema@5.0.34", "@colyseus/ws-transport@0.18.4"]
_HERE = Path(__file__).parent
_TOOLS = _HERE.parents[1] / ".tools"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder on the project's disk. The system's temporary folder may be memory, where fsync is free."""
    _TOOLS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=_TOOLS) as folder:
        yield Path(folder)


@contextmanager
def teenpatti(db: str | None = None) -> Iterator[Running]:
    with scratch() as folder, Server(folder, db=db) as server:
        yield server.url, psutil.Process(server.process.pid)


@contextmanager
def bare() -> Iterator[Running]:
    yield from _peer([sys.executable, str(_HERE / "bare.py")], {})


@contextmanager
def boardgame_io() -> Iterator[Running]:
    yield from _node_peer("boardgame.cjs", [BOARDGAME_IO])


@contextmanager
def colyseus() -> Iterator[Running]:
    yield from _node_peer("colyseus.cjs", COLYSEUS)


def _node_peer(script: str, packages: list[str]) -> Iterator[Running]:
    home = _TOOLS / packages[0].replace("/", "-")
    if not (home / "package-lock.json").exists():
        home.mkdir(parents=True, exist_ok=True)
        install = ["install", "--silent", "--ignore-scripts", "--prefix", str(home), *packages]
        subprocess.run([shutil.which("npm") or "npm", *install], check=True)
    env = {"NODE_PATH": str(home / "node_modules"), "NODE_ENV": "production"}
    yield from _peer(["node", str(_HERE / script)], env)


def _peer(command: list[str], env: dict[str, str]) -> Iterator[Running]:
    port = free_port()
    with subprocess.Popen([*command, str(port)], env=os.environ | env) as process:

        def listening() -> bool:
            assert process.poll() is None, f"{command} stopped"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            wait_for(listening)
            yield f"http://127.0.0.1:{port}", psutil.Process(process.pid)
        finally:
            process.kill()
