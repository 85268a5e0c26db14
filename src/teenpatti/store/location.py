"""What `--db` names."""

from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from teenpatti.store.errors import bad_database

_KINDS = "The database is the path of an SQLite file, or a URL such as postgresql://user@host/name."


def locate(typed: str | None) -> Path | URL:
    """An SQLite file or a PostgreSQL URL. By default, a file in the user's data folder."""
    if not typed:
        return platformdirs.user_data_path("teenpatti", appauthor=False) / "teenpatti.db"
    if "://" not in typed:
        return _file(typed)
    try:
        url = make_url(typed)
    except (ArgumentError, ValueError):
        raise bad_database(_KINDS) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return _file(url.database)
    raise bad_database(_KINDS)


def _file(typed: str) -> Path:
    if typed == ":memory:":
        raise bad_database(f"Games are always saved. {_KINDS}")
    return Path(typed).expanduser().resolve()


def describe(location: Path | URL) -> str:
    """The location without its password, which may also be in the query."""
    if isinstance(location, Path):
        return str(location)
    return location.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
