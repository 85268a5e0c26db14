"""Refusals in a group. They have the codes that a table would give."""

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say


class GroupError(TeenPattiError):
    """A request that the group refuses. Nothing has changed."""


def unknown_group() -> GroupError:
    return GroupError("unknown_table", say("There is no group with that code. Check the invitation."))


def not_in_group() -> GroupError:
    return GroupError("bad_token", say("This device is no longer in this group."))


def not_organiser() -> GroupError:
    return GroupError("not_host", say("Only the organiser can do that."))


def no_such_table() -> GroupError:
    return GroupError("not_allowed", say("That table isn’t open in this group."))
