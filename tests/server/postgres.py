"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

MISSING = "needs PostgreSQL's server programs and the postgres extra"


def find_programs():
    """The folder with initdb and pg_ctl, or None."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(path).parent for path in found if path and find_spec("psycopg")), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    """Without `fsync` it still survives its own crash, though not the machine's, and restarts sooner."""

    def __init__(self, *, fsync=False):
        self._fsync = fsync

    def __enter__(self):
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="teenpatti-postgres-"))
        self._user = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self._user = {"user": "nobody"}
            shutil.chown(self._folder, "nobody")
        self.port = free_port()
        self._run(
            "initdb", "--auth=trust", "--username=tester", "--no-sync", "--encoding=UTF8", "--no-locale"
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            settings.write(f"fsync={self._fsync}\n")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=self._folder, **self._user)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def stop(self):
        """Stop as a crash would: the next start replays the log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def url(self):
        return f"postgresql://tester@127.0.0.1:{self.port}/postgres"

    def emptied(self):
        """The URL, after wiping the database."""
        import psycopg

        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url
