"""Names and chat: any script and any emoji, within limits."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from teenpatti.base.letters import fits
from teenpatti.base.look_alikes import appearance
from teenpatti.base.phrase import say
from teenpatti.table.errors import TableError

LONGEST_NAME, NAME_BYTES = 30, 1024
LONGEST_TITLE = 60
LONGEST_CHAT, CHAT_BYTES = 300, 4096

# Address books wrap a name in direction marks. The right-to-left override isn't dropped with them but
# refused, since the name would then read backwards from what was pasted.
_DIRECTION_MARKS = regex.compile(r"[\p{Bidi_Control}--\u202e]", regex.V1)
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_FORMATTING = regex.compile(r"[\p{Cf}\p{Zs}]")


def clean_name(typed: str) -> str:
    """A name as it is kept. Raises TableError if it is too long, can't be seen or can't be printed."""
    return _clean(typed, LONGEST_NAME)


def clean_title(typed: str) -> str:
    """A group's name, which may be longer than a person's."""
    return _clean(typed, LONGEST_TITLE)


def _clean(typed: str, longest: int) -> str:
    name = _one_line(_DIRECTION_MARKS.sub("", typed))
    if not fits(name, longest, NAME_BYTES):
        raise TableError("bad_name", say("A name has at most {most} characters.", most=longest))
    name = unicodedata.normalize("NFC", name)
    if not appearance(name):
        raise TableError("bad_name", say("Type a name."))
    if _UNPRINTABLE.search(name):
        raise TableError("bad_name", say("A name can’t contain control characters."))
    return name


def find_look_alike(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that people would take for `name`, which must be clean.

    An older table may hold several, who are different players. Then the closest spelling wins.
    """
    exact, caseless = _looks(name)
    alike = [other for other in names if _looks(other)[0] == exact or _looks(other)[1] == caseless]
    return min(alike, key=lambda other: (other != name, _spelling(other) != _spelling(name)), default=None)


@lru_cache(maxsize=1024)
def _looks(name: str) -> tuple[str, str]:
    # Both are needed: a Cyrillic Т looks like T, and its small letter doesn't look like t.
    return appearance(name), appearance(name, any_case=True)


def _spelling(name: str) -> str:
    return _FORMATTING.sub("", unicodedata.normalize("NFKC", name).casefold())


def clean_chat(typed: str) -> str:
    """A message as it is kept. Raises TableError if it is empty or too long."""
    text = _one_line(_UNPRINTABLE.sub(" ", typed))
    if not text or not fits(text, LONGEST_CHAT, CHAT_BYTES):
        raise TableError("bad_chat", say("A message has 1 to {most} characters.", most=LONGEST_CHAT))
    return unicodedata.normalize("NFC", text)


def _one_line(typed: str) -> str:
    return " ".join(typed.split())
