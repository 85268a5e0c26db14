"""A consistent copy of an SQLite store, also while a server is writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from teenpatti.store.errors import bad_database, reason
from teenpatti.store.location import locate


def back_up(database: str | None, copy: Path) -> tuple[int, int]:
    """Write `copy`, whole or not at all, and return how many tables and groups it holds."""
    source = locate(database)
    if not isinstance(source, Path):
        raise bad_database("This command copies SQLite files. For PostgreSQL, use pg_dump.")
    if not source.is_file():
        raise bad_database(f"There is no database at {source}.")
    if copy.exists():
        raise bad_database(f"{copy} already exists. Name a new file.")
    try:
        with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".teenpatti-") as folder:
            draft = Path(folder, "copy")
            draft.touch(0o600)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as target:
                live.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
                (tables,) = target.execute("SELECT count(*) FROM tables").fetchone()
                groups = 0
                if target.execute("PRAGMA table_info(groups)").fetchall():  # release 1 had none
                    (groups,) = target.execute("SELECT count(*) FROM groups").fetchone()
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(copy)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else reason(error)
        raise bad_database(f"Can’t copy {source} to {copy}: {why}") from None
    return int(tables), int(groups)
