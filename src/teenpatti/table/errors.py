"""Refusals at a table."""

from teenpatti.game.errors import TeenPattiError


class TableError(TeenPattiError):
    """A request that the table refuses. Nothing has changed."""
