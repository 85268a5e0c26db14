"""Messages to JSON and back. A server refuses what it doesn't know, and a client passes over it."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.game.round.view import View
from teenpatti.protocol.messages import Ack, ErrorMessage, ServerMessage, ViewMessage

encode = msgspec.json.Encoder().encode

_DECODER = msgspec.json.Decoder(dict[str, Any])
_DEEPEST = 8
_NESTING = frozenset({dict, list})


def encode_to_keep(value: object) -> bytes:
    """`encode`, copied out of its buffer, which is up to half as large again."""
    return bytes(memoryview(encode(value)))


def read_from_client(text: str | bytes) -> dict[str, Any]:
    """A request's body, or a socket's frame. Raises `bad_message` unless it is one shallow JSON object."""
    try:
        data = _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        why = str(error)[:200]
        raise TeenPattiError("bad_message", say("Send one JSON object, in UTF-8: {why}", why=why)) from None
    if _is_deep(data):
        raise TeenPattiError("bad_message", say("A message is nested at most {most} deep.", most=_DEEPEST))
    return data


def _is_deep(data: dict[str, Any]) -> bool:
    if _NESTING.isdisjoint(map(type, data.values())):  # as in a move
        return False
    inner: list[Any] = [data]
    for _ in range(_DEEPEST):
        values = [v for outer in inner for v in (outer.values() if type(outer) is dict else outer)]
        if not (inner := [value for value in values if type(value) in _NESTING]):
            return False
    return True


def read_from_server(text: str) -> ServerMessage | None:
    """A socket's frame, or None if its type is unknown. Raises msgspec's errors if it is malformed."""
    message = _DECODER.decode(text)
    match message:
        case {"type": "view", "view": dict(view)}:
            read = msgspec.convert(message | {"view": view | {"round": None}}, ViewMessage)
            # A later release's round may hold anything, and the rest of the view is still good.
            with suppress(msgspec.ValidationError, TeenPattiError):
                round = msgspec.convert(view.get("round"), View)
                read = replace(read, view=replace(read.view, round=round))
            return read
        case {"type": "ack"}:
            return msgspec.convert(message, Ack)
        case {"type": "error"}:
            return msgspec.convert(message, ErrorMessage)
    return None
