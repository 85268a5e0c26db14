"""A setting described once, for validation, error messages, editors and summaries."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import Phrase, say
from teenpatti.base.spelling import find_name, squash, suggest, whole_number, yes_or_no

Value: TypeAlias = str | int | bool | None

LARGEST_NUMBER = 1_000_000


class Choice(Struct, frozen=True):
    value: str | bool
    label: Phrase


YES_OR_NO = (Choice(True, say("Yes")), Choice(False, say("No")))


class Switch(Struct, frozen=True):
    """One of `choices` or, when there are none, a whole number from `least` to `most`."""

    key: str
    label: Phrase
    help: Phrase | None = None
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int = LARGEST_NUMBER
    optional: bool = False
    rare: bool = False
    aliases: tuple[str, ...] = ()

    def read(self, typed: object, code: str = "bad_rule") -> Value:
        """The value that `typed` means, or an error that says what is allowed."""
        if self.choices:
            return self._read_choice(typed, code)
        if self.optional and (typed is None or (isinstance(typed, str) and squash(typed) in _NO_LIMIT)):
            return None
        number = whole_number(typed)
        if number is not None and self.least <= number <= self.most:
            return number
        details = {"key": self.key, "least": self.least, "most": self.most, "typed": quote(typed)}
        if self.optional:
            raise RulesError(
                code, say("{key} is a whole number from {least} to {most}, or none, not {typed}.", **details)
            )
        raise RulesError(code, say("{key} is a whole number from {least} to {most}, not {typed}.", **details))

    def _read_choice(self, typed: object, code: str) -> Value:
        for choice in self.choices:
            if type(typed) is type(choice.value) and typed == choice.value:
                return choice.value
        names = [str(choice.value).lower() for choice in self.choices]
        if isinstance(self.choices[0].value, bool):
            value: Value = yes_or_no(typed)
        else:
            value = find_name(typed, names)
        if value is None:
            raise RulesError(
                code,
                say("{key} is one of {names}, not {typed}.", key=self.key, names=names, typed=quote(typed)),
            )
        return value

    def describe(self, value: Value) -> Phrase:
        for choice in self.choices:
            if choice.value == value:
                return choice.label
        return say("No limit") if value is None else say("{number}", number=value)


_NO_LIMIT = {"none", "null", "nolimit", "unlimited"}


def tidy_keys(
    typed: Mapping[str, object], keys: Mapping[str, tuple[str, ...]], code: str
) -> dict[str, object]:
    """`typed` under its proper keys. `keys` gives their aliases. Unknown or repeated keys are refused."""
    aliases = {alias: key for key, others in keys.items() for alias in others}
    tidy: dict[str, object] = {}
    for name, value in typed.items():
        key = find_name(name, keys, aliases)
        if key is None:
            hint = suggest(name, keys, aliases)
            raise RulesError(code, say("There is no setting {name}. {hint}", name=quote(name), hint=hint))
        if key in tidy:
            raise RulesError(code, say("{key} is set twice; keep one.", key=key))
        tidy[key] = value
    return tidy
