"""Bytes as text: UTF-8 or UTF-16, with or without a byte-order mark, and with any line endings."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager

UNREADABLE = "\udc80"
"""Stands for bytes that aren't text, so that a reader can name their line. No real text holds it."""

codecs.register_error("teenpatti.mark", lambda error: (UNREADABLE, error.end))


@contextmanager
def open_text(file: io.BufferedReader) -> Iterator[io.TextIOWrapper]:
    """A binary file or pipe as a stream of text, with every line ending made a newline. `file` stays open."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="teenpatti.mark")
    try:
        yield text
    finally:
        if not file.closed:
            text.detach()


def to_text(data: bytes) -> str:
    """The text in `data`, as `open_text` reads it."""
    with open_text(io.BufferedReader(io.BytesIO(data))) as text:
        return text.read()
