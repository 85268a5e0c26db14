"""Finding the records in a file, one at a time and in constant memory.

A file holds JSON objects one after another, on a line each or spread over many, bare or in an array.
"""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from teenpatti.base.errors import RecordError, quote
from teenpatti.base.phrase import Phrase, say

LARGEST_RECORD = 1_000_000  # characters
DEEPEST_RECORD = 4  # a record, its outcomes, one outcome and one group of seats

_CHUNK = 16_384
_BETWEEN = re.compile(r"[\s,\ufeff\x1a]*")  # joining files on Windows leaves the last two behind
_ARRAY = re.compile(r"\[\s*(\{|\Z)")
_REST_OF_A_RECORD = re.compile(r'\s*(\Z|[}\]]|"[^"]*"\s*:)')
_UNDECODED = re.compile("[\udc80-\udcff]")


def read_records(file: io.BufferedReader) -> Iterator[tuple[int, Any]]:
    """Each record with the line that it starts on, or in its place the `RecordError` that it caused."""
    encoding = json.detect_encoding(file.peek(4)[:4])
    # Bytes that aren't UTF-8 are kept as marks, so that they spoil only their own record.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
    text = io.TextIOWrapper(file, encoding, errors)
    scanner = _Scanner(text)
    try:
        yield from scanner.records()
    except UnicodeError:
        yield scanner.line, _bad(say("The rest of the file isn’t text. Save it as UTF-8."))
    finally:
        if not file.closed:
            text.detach()  # the caller closes the file


class _Scanner:
    """A window on the text. It takes whole lines where it can, so a pipe is answered as it is fed."""

    def __init__(self, file: io.TextIOWrapper) -> None:
        self.file = file
        self.text = ""
        self.line = 1
        self.column = 0

    def records(self) -> Iterator[tuple[int, Any]]:
        in_array = False
        while self._find_next():
            if not in_array and self._at_array():
                in_array = True
                self._drop(1)
            elif in_array and self.text.startswith("]"):
                in_array = False
                self._drop(1)
            else:
                line, column = self.line, self.column
                try:
                    yield line, self._take_value()
                except RecordError as error:
                    self._skip_record(column)
                    in_array = in_array and bool(self.text)
                    then = say("Reading goes on at line {line}.", line=self.line)
                    then = then if self.text else say("Nothing after it was read.")
                    yield line, _bad(say("{first} {second}", first=error.phrase, second=then))
        if in_array:
            yield self.line, _bad(say("The file ends before its array does; it may have been cut short."))

    def _find_next(self) -> bool:
        while True:
            gap = _BETWEEN.match(self.text)
            self._drop(gap.end() if gap else 0)
            if self.text or not self._read():
                return bool(self.text)

    def _at_array(self) -> bool:
        while (match := _ARRAY.match(self.text)) and not match[1] and self._read():
            pass
        return bool(match)

    def _take_value(self) -> Any:
        """The JSON value at the start of the window. Raises, taking nothing, if its end can't be found."""
        repeated: list[str] = []

        def to_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            if len(fields := dict(pairs)) < len(pairs):
                repeated.append(Counter(key for key, _ in pairs).most_common(1)[0][0])
            return fields

        value, end = self._decode(json.JSONDecoder(object_pairs_hook=to_dict))
        if end > LARGEST_RECORD:
            value = _too_large()
        elif _UNDECODED.search(self.text, 0, end):
            value = _bad(say("This record isn’t UTF-8 text. Save the file as UTF-8."))
        elif repeated:
            value = _bad(say("{key} is set twice; keep one.", key=quote(repeated[0])))
        self._drop(end)
        return value

    def _decode(self, decoder: json.JSONDecoder) -> tuple[Any, int]:
        while True:
            try:
                return decoder.raw_decode(self.text)
            except json.JSONDecodeError as error:
                cut_short = error.pos >= len(self.text) or "\n" not in self.text[error.pos :]
                if cut_short and len(self.text) > LARGEST_RECORD:
                    raise _too_large() from None
                if not (cut_short and self._read()):
                    raise self._not_json(error) from None
            except RecursionError:
                raise _bad(say("A record is nested at most {most} deep.", most=DEEPEST_RECORD)) from None
            except ValueError:
                raise _bad(say("A number in this record has too many digits.")) from None

    def _not_json(self, error: json.JSONDecodeError) -> RecordError:
        line = self.line + error.lineno - 1
        column = error.colno + (self.column if error.lineno == 1 else 0)
        found = self.text[error.pos : error.pos + 20].partition("\n")[0]
        return _bad(
            say(
                "This isn’t JSON: {why} at line {line}, column {column}, {where}.",
                why=error.msg.removesuffix(" at"),
                line=line,
                column=column,
                where=say("near {text}", text=quote(found)) if found else say("where the text ends"),
            )
        )

    def _skip_record(self, column: int) -> None:
        """Pass over a broken record: its first line, and those that are indented under it or close it."""
        while True:
            while (end := self.text.find("\n")) < 0:
                self._drop(len(self.text))
                if not self._read():
                    return
            self._drop(end + 1)
            if not self.text and not self._read():
                return
            start = self.text.partition("\n")[0]
            if len(start) - len(start.lstrip()) <= column and not _REST_OF_A_RECORD.match(start):
                return

    def _read(self) -> bool:
        """About double the window, so that a long record is parsed only a few times."""
        lines, wanted = [self.text], len(self.text) or 1
        while wanted > 0 and len(self.text) <= LARGEST_RECORD and (line := self.file.readline(_CHUNK)):
            lines.append(line)
            wanted -= len(line)
        self.text = "".join(lines)
        return len(lines) > 1

    def _drop(self, count: int) -> None:
        breaks = self.text.count("\n", 0, count)
        self.line += breaks
        self.column = count - self.text.rfind("\n", 0, count) - 1 if breaks else self.column + count
        self.text = self.text[count:]


def _too_large() -> RecordError:
    return _bad(say("A record is at most {most} characters long.", most=f"{LARGEST_RECORD:,}"))


def _bad(why: Phrase) -> RecordError:
    return RecordError("bad_record", why)
