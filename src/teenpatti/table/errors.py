"""Refusals at a table."""

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say


class TableError(TeenPattiError):
    """A request that the table refuses. Nothing has changed."""


class ForTheGroup(TableError):
    """A request that a table can't settle by itself, now that it belongs to this `group`."""

    def __init__(self, group: str) -> None:
        super().__init__("in_group", say("This table belongs to a group. Use the group’s page."))
        self.group = group
