"""Refusals at a table."""

from teenpatti.base.errors import TeenPattiError


class TableError(TeenPattiError):
    """A request that the table refuses. Nothing has changed."""
