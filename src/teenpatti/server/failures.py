"""Errors as clients get them, and as the log records them."""

import logging
import traceback

from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.messages import Failure
from teenpatti.server import metrics

log = logging.getLogger("teenpatti")


def refusal(error: TeenPattiError) -> Failure:
    """An error that is about to be sent."""
    metrics.REFUSALS.labels(error.code).inc()
    return Failure(error.code, str(error), error.phrase)


def as_refusal(error: Exception, doing: str) -> TeenPattiError:
    """What a client is told of any exception: our own refusals, aiohttp's in the same form, or a fault."""
    if isinstance(error, TeenPattiError):
        return error
    if not isinstance(error, web.HTTPClientError):
        return fault(doing, error)
    if error.status in (403, 404):
        return TeenPattiError("not_found", say("There is nothing at this address."))
    if error.status == 405:
        allowed = error.headers["Allow"].split(",")
        return TeenPattiError("bad_method", say("This address takes only {methods}.", methods=allowed))
    return TeenPattiError("bad_request", say("The server can’t understand this request."))


def fault(doing: str, error: Exception) -> TeenPattiError:
    """Log a bug, and return what the client is told. The exception's text is left out: it may hold cards."""
    metrics.FAULTS.inc()
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s while %s:\n%s", type(error).__name__, doing, frames.rstrip())
    return TeenPattiError("server_fault", say("Something went wrong on the server. Try again."))
