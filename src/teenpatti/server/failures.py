"""Errors as clients get them, and as the log records them."""

import logging
import traceback

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.server import metrics

log = logging.getLogger("teenpatti")

# Any other code is a 400.
_CODES_BY_STATUS = {
    401: ("bad_token",),
    403: ("bad_origin", "not_host", "table_locked"),
    404: ("unknown_table", "not_found"),
    405: ("bad_method",),
    408: ("too_slow",),
    409: ("id_conflict", "name_taken", "table_full"),
    413: ("too_large",),
    429: ("rate_limited", "too_many_sockets"),
    503: ("unavailable", "damaged_table", "server_full", "server_fault"),
}
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}


def status_of(error: TeenPattiError) -> int:
    return _STATUS.get(error.code, 400)


def refusal(error: TeenPattiError) -> dict[str, object]:
    """The fields of an error that is about to be sent."""
    metrics.REFUSALS.labels(error.code).inc()
    return {"code": error.code, "message": str(error), "phrase": error.phrase}


def unknown_table() -> TeenPattiError:
    return TeenPattiError("unknown_table", say("There is no table with that code. Check the invitation."))


def bad_token() -> TeenPattiError:
    return TeenPattiError("bad_token", say("This device no longer has a seat at this table."))


def fault(doing: str, error: Exception) -> TeenPattiError:
    """Log a bug, and return what the client is told. The exception's text is left out: it may hold cards."""
    metrics.FAULTS.inc()
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s while %s:\n%s", type(error).__name__, doing, frames.rstrip())
    return TeenPattiError("server_fault", say("Something went wrong on the server. Try again."))
