"""Names and numbers as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from teenpatti.base.errors import quote
from teenpatti.base.phrase import Phrase, say

_LONGEST_KEY = 100
_SEPARATORS = re.compile(r"[\s_\-‐-―]+")


def plain_digits(text: str) -> str:
    """`text` with any script's decimal digits as 0 to 9."""
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)


def squash(name: str) -> str:
    """Drop what doesn't tell names apart: case, spaces, hyphens, underscores and the script of digits."""
    name = _SEPARATORS.sub("", name)
    if len(name) > _LONGEST_KEY:  # it names nothing, and normalising it could take quadratic time
        return name
    return plain_digits(_SEPARATORS.sub("", unicodedata.normalize("NFKC", name))).casefold()


def find_name(typed: object, names: Collection[str], aliases: Mapping[str, str] | None = None) -> str | None:
    """The one of `names` that `typed` spells, directly or through an alias."""
    if isinstance(typed, str) and typed in names:
        return typed
    text = quote(typed) if type(typed) is int and typed > 0 else typed  # 999 and 1942, unquoted
    return _spellings(names, aliases).get(squash(text)) if isinstance(text, str) else None


def suggest(typed: object, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> Phrase:
    """What to tell someone who typed none of `names`."""
    names = list(names)
    spellings = _spellings(names, aliases)
    near = difflib.get_close_matches(squash(typed[:60]), spellings, n=1) if isinstance(typed, str) else []
    if near:
        return say("Did you mean {name}?", name=quote(spellings[near[0]]))
    return say("Choose from {names}.", names=names)


def _spellings(names: Iterable[str], aliases: Mapping[str, str] | None) -> dict[str, str]:
    spellings = {squash(name): name for name in names}
    known = set(spellings.values())
    return {squash(alias): name for alias, name in (aliases or {}).items() if name in known} | spellings


def whole_number(value: object) -> int | None:
    """`value` as an integer if it is one: 5, 5.0, "5" or "૫", but not True or 5.5."""
    if isinstance(value, bool):
        return None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str):
        # Right-to-left keyboards and pages put direction marks around a number.
        number = re.fullmatch(r"[\s\u061c\u200e\u200f]*([+-]?\d{1,18})[\s\u061c\u200e\u200f]*", value)
        return int(number[1]) if number else None
    return int(value.__index__()) if hasattr(value, "__index__") else None


def yes_or_no(value: object) -> bool | None:
    if isinstance(value, bool):
        return value
    words = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
    return words.get(squash(value)) if isinstance(value, str) else None
