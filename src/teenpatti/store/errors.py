"""What can go wrong with storage, in words for the operator or for the player."""

from sqlalchemy.exc import DBAPIError

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say


class StoreError(TeenPattiError):
    """Codes `unavailable`, `damaged_table` and, for the operator, `bad_database`."""


def unavailable() -> StoreError:
    return StoreError(
        "unavailable", say("The server can’t save or read games just now. Try again in a moment.")
    )


def damaged() -> StoreError:
    return StoreError(
        "damaged_table", say("This table’s saved game can’t be read. Tell whoever runs the server.")
    )


def bad_database(why: str) -> StoreError:
    """Only the operator's terminal shows these, so they are not translated."""
    return StoreError("bad_database", say("{why}", why=why))


def reason(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row, and so its cards."""
    if isinstance(error, TimeoutError):
        return "it doesn’t answer"
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__
