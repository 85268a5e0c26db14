"""Names and chat: any script and any emoji, within limits."""

import re
import unicodedata

from teenpatti.base.phrase import say
from teenpatti.table.errors import TableError

LONGEST_NAME = 30
LONGEST_CHAT = 300

# Direction overrides would reorder the words around a name, so they go with the control characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str) -> str:
    name = _tidy(typed)
    if not name_key(name):
        raise TableError("bad_name", say("Type a name."))
    if len(name) > LONGEST_NAME:
        raise TableError("bad_name", say("A name has at most {most} characters.", most=LONGEST_NAME))
    if _UNPRINTABLE.search(name):
        raise TableError("bad_name", say("A name can’t contain control characters."))
    return name


def name_key(name: str) -> str:
    """Equal for names that would look the same at a table."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        c for c in plain if unicodedata.category(c) not in ("Cf", "Zs") and c not in _BLANK_LETTERS
    )


def clean_chat(typed: str) -> str:
    text = _tidy(_UNPRINTABLE.sub(" ", typed))
    if not 0 < len(text) <= LONGEST_CHAT:
        raise TableError("bad_chat", say("A message has 1 to {most} characters.", most=LONGEST_CHAT))
    return text


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(typed.split()))
