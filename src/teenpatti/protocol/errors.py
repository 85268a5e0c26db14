"""The HTTP status of each error code, and the refusals that several parts make."""

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.table import Table, TableError

# Any other code is a 400.
_CODES_BY_STATUS = {
    401: ("bad_token",),
    403: ("bad_origin", "not_host", "not_operator", "not_owner", "removed", "table_locked"),
    404: ("unknown_table", "not_found"),
    405: ("bad_method",),
    408: ("too_slow",),
    409: ("face_taken", "id_conflict", "in_group", "name_taken", "table_full"),
    413: ("too_large",),
    429: ("rate_limited", "too_many_sockets"),
    503: ("unavailable", "damaged_table", "server_full", "server_fault"),
}
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}


class Unseated(TableError):
    """A token that its group has taken from a table. It is no guess, and is still good in the group."""


def status_of(error: TeenPattiError) -> int:
    return _STATUS.get(error.code, 400)


def unknown_table() -> TableError:
    return TableError("unknown_table", say("There is no table with that code. Check the invitation."))


def bad_token() -> TableError:
    return TableError("bad_token", say("This device no longer has a seat at this table."))


def dead_token(table: Table, token_hash: str | None) -> TableError:
    """`bad_token`, with the reason if the table knows it."""
    if table.group and table.was_removed(token_hash):
        return Unseated(
            "bad_token", say("You are no longer at this table. The group’s page says where you sit.")
        )
    if table.was_removed(token_hash):
        return TableError("bad_token", say("The host has removed you from this table. You can still watch."))
    return bad_token()


def key_used_before() -> TableError:
    return TableError(
        "id_conflict", say("That Idempotency-Key was used for a different request. Use a new one.")
    )


def too_slow() -> TableError:
    return TableError("too_slow", say("The message took too long to arrive. Try again."))
