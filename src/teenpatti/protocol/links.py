"""Finding the table's code in an invitation, which chat apps pass on with the punctuation after it."""

import re

from teenpatti.base.spelling import plain_digits

CODE_LENGTH = 12  # 58 bits

_LEADING_CODE = re.compile(rf"(?:[\s-]*[A-Za-z\d]){{{CODE_LENGTH}}}(?![A-Za-z\d])")


def leading_code(text: str) -> str:
    """The code that `text` starts with, or else all of `text`."""
    found = _LEADING_CODE.match(text)
    return plain_digits(found[0]) if found else text
