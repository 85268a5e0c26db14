"""Finding the records in a file, in linear time and constant memory.

A file holds JSON objects one after another, on a line each or spread over many, bare or in an array.
"""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from teenpatti.base.decoding import UNREADABLE, open_text
from teenpatti.base.errors import RecordError, quote
from teenpatti.base.phrase import say
from teenpatti.cli.lookahead import Lookahead

LARGEST_RECORD = 1_000_000  # characters
DEEPEST_RECORD = 4  # a record, its outcomes, one outcome and one group of seats

_BETWEEN = re.compile(r"[\s,\ufeff\x1a]+")  # joining files on Windows leaves the last two behind
_ARRAY = re.compile(r"\[\s*(\{|\Z)")
_REST_OF_A_RECORD = re.compile(r'\s*(\Z|[}\]]|"[^"]*"\s*:)')
_TOO_LARGE = f"A record is at most {LARGEST_RECORD:,} characters long."


def read_records(file: io.BufferedReader) -> Iterator[tuple[int, Any]]:
    """Each record with the line that it starts on, or in its place the `RecordError` that it caused."""
    with open_text(file) as stream:
        text, in_array = Lookahead(stream), False
        while start := text.peek():
            line = text.line
            if gap := _BETWEEN.match(start):
                text.skip(gap.end())
            elif start[0] == "]" if in_array else _ARRAY.match(start):
                in_array = not in_array
                text.skip(1)
            else:
                try:
                    yield line, _take_record(text)
                except RecordError as error:
                    more = _skip_record(text)
                    in_array = in_array and more
                    then = f"Reading goes on at line {text.line}." if more else "Nothing after it was read."
                    yield line, _bad(f"{error} {then}")
        if in_array:
            yield text.line, _bad("The file ends before its array does; it may have been cut short.")


def _take_record(text: Lookahead) -> Any:
    """The next JSON value, or its error. Raises RecordError, taking nothing, if its end can't be found."""
    repeated: list[str] = []

    def to_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            repeated.append(Counter(key for key, _ in pairs).most_common(1)[0][0])
        return fields

    ahead = text.peek()
    while True:
        try:
            value, end = json.JSONDecoder(object_pairs_hook=to_dict).raw_decode(ahead)
            break
        except json.JSONDecodeError as error:
            rest = ahead[error.pos :]
            cut_short = "\n" not in rest and (len(rest) < 20 or error.msg.startswith("Unterminated"))
            if cut_short and len(ahead) > LARGEST_RECORD:
                raise _bad(_TOO_LARGE) from None
            # Doubling keeps the total work on a long record linear.
            if not cut_short or ahead == (ahead := text.peek(min(2 * len(ahead), LARGEST_RECORD + 1))):
                raise _not_json(error, text) from None
        except RecursionError:
            raise _bad(f"A record is nested at most {DEEPEST_RECORD} deep.") from None
        except ValueError:
            raise _bad("A number in this record has too many digits.") from None
    text.skip(end)
    if end > LARGEST_RECORD:
        return _bad(_TOO_LARGE)
    if UNREADABLE in ahead[:end]:
        return _bad("This record isn’t UTF-8 text. Save the file as UTF-8.")
    return _bad(f"{quote(repeated[0])} is set twice; keep one.") if repeated else value


def _not_json(error: json.JSONDecodeError, text: Lookahead) -> RecordError:
    line = text.line + error.lineno - 1
    column = error.colno + (text.column if error.lineno == 1 else 0)
    found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
    if found.startswith(UNREADABLE):
        return _bad(f"The file isn’t text at line {line}. Save it as UTF-8.")
    why = error.msg.removesuffix(" at")
    if found.startswith(("}", "]")) and error.doc[: error.pos].rstrip().endswith(","):
        why = "Remove the comma before the bracket"
    elif found[:1].isdecimal() and not found[0].isascii():
        why = "Write the number with the digits 0 to 9, or put it in quotes,"
    where = f"near {quote(found)}" if found else "where the text ends"
    return _bad(f"This isn’t JSON: {why} at line {line}, column {column}, {where}.")


def _skip_record(text: Lookahead) -> bool:
    """Skip a broken record's first line, and those indented under it or closing it. False at the end."""
    first, column = text.line, text.column
    while line := text.peek():
        indent = len(line) - len(line.lstrip())
        if text.line > first and not text.column and indent <= column and not _REST_OF_A_RECORD.match(line):
            return True
        text.skip(len(line))
    return False


def _bad(why: str) -> RecordError:
    return RecordError("bad_record", say("{why}", why=why))
