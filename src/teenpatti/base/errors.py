"""Every error that bad input can cause."""

import reprlib

from teenpatti.base.phrase import Phrase


class TeenPattiError(Exception):
    """Bad input. `str()` gives the message in English.

    Args:
        code: A stable name for the kind of fault, for programs to test.
        phrase: The message, which names the cause and may be reworded.
    """

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(code, phrase)
        self.code = code
        self.phrase = phrase

    def __str__(self) -> str:
        return str(self.phrase)


class CardError(TeenPattiError):
    """Codes `bad_card`, `duplicate_card`, `bad_hand` and `bad_board`."""


class RulesError(TeenPattiError):
    """Codes `unknown_rule`, `bad_rule`, `bad_rule_file`, `unknown_variation`, `bad_variation`, `bad_deal`."""


class MoveError(TeenPattiError):
    """Codes `illegal_move` and `bad_outcome`. In a record, `move` is the move's index."""

    move: int | None = None


class RecordError(TeenPattiError):
    """Code `bad_record`."""


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = _SHORT.maxlong = 40
_SHORT.maxlevel = 2


def quote(value: object) -> str:
    """Someone's input made fit for a message: short, and with control characters escaped."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # a number too long for Python to print
        return "…"
