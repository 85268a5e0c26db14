"""Where each evening stands among a table's lines."""

from collections.abc import Sequence

from msgspec import Struct

from teenpatti.base.phrase import say
from teenpatti.table.errors import TableError


class EveningSpan(Struct, frozen=True, gc=False):
    """An evening has the lines from `start` up to `stop`. It `began` with the first, if it has any."""

    number: int
    began: float | None
    start: int
    stop: int


def find_evening(evenings: Sequence[EveningSpan], number: int) -> EveningSpan:
    for evening in evenings:
        if evening.number == number:
            return evening
    raise TableError("not_found", say("This table has no such evening."))
