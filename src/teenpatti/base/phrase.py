"""Sentences that each reader gets in their own language."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Phrase(Struct, frozen=True, omit_defaults=True):
    """An English template, which is also its key in the catalogues, and the values for its gaps.

    A value is text, a number, another phrase, or a list of those, which is joined with commas.
    """

    text: str
    args: dict[str, Any] = {}

    def render(self, translate: Callable[[str], str] = str) -> str:
        filled = {gap: _render(value, translate) for gap, value in self.args.items()}
        return translate(self.text).format_map(filled)

    def __str__(self) -> str:
        return self.render()


def _render(value: object, translate: Callable[[str], str]) -> str:
    if isinstance(value, dict):  # a nested phrase that has been through JSON
        value = Phrase(**value)
    if isinstance(value, Phrase):
        return value.render(translate)
    if isinstance(value, list | tuple):
        return ", ".join(_render(item, translate) for item in value)
    return str(value)


def say(text: str, /, **args: object) -> Phrase:
    """Make a phrase. `text` must be a literal, or the catalogues won't find it."""
    return Phrase(text, args)
