"""The stored form: JSON, as `{"format": 1, "value": …}`.

Format 1 is the table's structs, field by field, with every rule spelled out. tests/store/format-1.txt
pins each name, type and default, so a change in code can't quietly change what is on disk. To rename a
field, keep its stored name with `msgspec.field(name=…)`. For anything else but a new field with a
default, raise FORMAT and convert the older forms in `decode`.
"""

from functools import cache
from typing import Any, TypeVar

import msgspec

from teenpatti.base.errors import TeenPattiError
from teenpatti.table import Line, Snapshot, Table

FORMAT = 1

T = TypeVar("T", Table, Line, Snapshot)


class Unreadable(Exception):
    """The message names the fault without quoting the row, which holds cards."""


class _Stored(msgspec.Struct):
    format: int
    value: Any


class _Envelope(msgspec.Struct):
    format: int
    value: msgspec.Raw


_ENCODER = msgspec.json.Encoder()
_decoder = cache(msgspec.json.Decoder)


def encode(value: Table | Line | Snapshot) -> bytes:
    return _ENCODER.encode(_Stored(FORMAT, value))


def decode(data: bytes, kind: type[T]) -> T:
    try:
        envelope = _decoder(_Envelope).decode(data)
        if envelope.format != FORMAT:
            raise Unreadable(f"it has format {envelope.format}, and this release reads format {FORMAT}")
        value: T = _decoder(kind).decode(envelope.value)
    except (msgspec.DecodeError, TeenPattiError, UnicodeError, TypeError, RecursionError) as error:
        raise Unreadable(f"it isn’t a stored {kind.__name__} ({type(error).__name__})") from None
    return value
