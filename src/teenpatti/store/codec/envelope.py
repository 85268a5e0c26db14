"""A row's bytes: JSON, as `{"format": 1, "value": …}`, where the value is one of `forms`."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from teenpatti.group.state import Group, GroupEvening
from teenpatti.store.codec import convert, forms, group_forms
from teenpatti.store.codec.forms import FORMAT
from teenpatti.store.codec.table_memo import TableMemo
from teenpatti.table import Line, Snapshot, Table


class StoredLineHead(msgspec.Struct, gc=False):
    """The part of a stored line that places it. Reading only this skips its round."""

    evening: int
    at: float


T = TypeVar("T", Table, Line, Snapshot, StoredLineHead, Group, GroupEvening)


class Unreadable(Exception):
    """The message names the fault without quoting the row, which holds cards."""


class _Envelope(msgspec.Struct):
    format: int
    value: msgspec.Raw


_ENCODER = msgspec.json.Encoder()
_ENVELOPE = msgspec.json.Decoder(_Envelope)
_READERS: dict[type, tuple[msgspec.json.Decoder[Any], Callable[[Any], Any]]] = {
    Table: (msgspec.json.Decoder(forms.StoredTable), convert.table_from),
    Line: (msgspec.json.Decoder(forms.StoredLine), convert.line_from),
    StoredLineHead: (msgspec.json.Decoder(StoredLineHead), lambda head: head),
    Snapshot: (msgspec.json.Decoder(forms.StoredSnapshot), convert.snapshot_from),
    Group: (msgspec.json.Decoder(group_forms.StoredGroup), group_forms.group_from),
    GroupEvening: (msgspec.json.Decoder(group_forms.StoredGroupEvening), group_forms.evening_from),
}


def encode(value: Table | Line | Snapshot | Group | GroupEvening, memo: TableMemo | None = None) -> bytes:
    """A table is quicker with the `memo` that its last version was encoded with."""
    stored: msgspec.Struct
    if isinstance(value, Table):
        stored = (memo or TableMemo()).stored(value)
    elif isinstance(value, Line | Snapshot):
        stored = convert.to_stored(value)
    else:
        stored = group_forms.to_stored(value)
    return _ENCODER.encode({"format": FORMAT, "value": stored})


def decode(data: bytes, kind: type[T]) -> T:
    try:
        envelope = _ENVELOPE.decode(data)
        if envelope.format != FORMAT:
            raise Unreadable(f"it has format {envelope.format}, and this release reads format {FORMAT}")
        decoder, from_stored = _READERS[kind]
        value: T = from_stored(decoder.decode(envelope.value))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable(f"it isn’t a stored {kind.__name__} ({type(error).__name__})") from None
    return value
