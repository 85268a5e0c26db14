"""Sentences that each reader gets in their own language.

Make them with the `say` functions. Their texts must be literals, so that `web/extract.py` can find them.
"""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

CONTEXT = "_context"  # the entry of `args` that holds a phrase's context

_saved_texts: dict[str, str] = {}
_saved_keys: dict[str, str] = {}


class Phrase(Struct, frozen=True, omit_defaults=True):
    """An English template and the values for its `{gaps}`. `str()` gives the English sentence.

    A value is text, a number, another phrase, or a list of those, which is joined with commas.
    """

    # Released clients call Phrase(**value) on what they receive, so a third field would break them.
    text: str
    args: dict[str, Any] = {}

    def fill(self, /, **args: object) -> "Phrase":
        """A copy with these gaps filled, as in `JOINS.fill(name="Asha")`."""
        return Phrase(self.text, self.args | args)

    def render(self, translate: Callable[[str], str] = str) -> str:
        """The sentence, with each English template in it replaced by `translate(template)`."""
        return self.render_with(lambda phrase: translate(phrase.text))

    def render_with(self, template_for: Callable[["Phrase"], str]) -> str:
        """Like `render`, but `template_for` is given each whole phrase, with its count and context."""
        filled = {gap: _render(value, template_for) for gap, value in self.args.items()}
        return template_for(self).format_map(filled)

    def __str__(self) -> str:
        return self.render()


def _render(value: object, template_for: Callable[[Phrase], str]) -> str:
    if isinstance(value, dict):  # a nested phrase that has been through JSON
        value = Phrase(**value)
    if isinstance(value, Phrase):
        return value.render_with(template_for)
    if isinstance(value, list | tuple):
        return ", ".join(_render(item, template_for) for item in value)
    return str(value)


def say(text: str, /, **args: object) -> Phrase:
    """A phrase, as in `say("{name} packs.", name="Asha")`."""
    return Phrase(text, args)


def say_count(one: str, other: str, /, count: int, **args: object) -> Phrase:
    """A phrase whose wording depends on a number, as in `say_count("{count} card", "{count} cards", 3)`.

    `one` and `other` are the English forms. A translation has as many forms as its language needs.
    """
    return Phrase(one if count == 1 else other, {"count": count, **args})


def say_in(context: str, text: str, /, **args: object) -> Phrase:
    """A phrase whose English has more than one meaning, as in `say_in("move", "Show")`.

    Only translators see `context`. They translate the text once for each.
    """
    return Phrase(text, {CONTEXT: context, **args})


def say_saved(key: str, text: str, /) -> Phrase:
    """A phrase that is stored by `key`, so that rewording `text` changes nothing on disk.

    Call it at module level, as in `JOINS = say_saved("joins", "{name} joins the table.")`, and use
    `JOINS.fill(name=name)`. Raises ValueError if the key or the text is already registered.
    """
    if key in _saved_texts:
        raise ValueError(f"The key {key!r} is already used for {_saved_texts[key]!r}.")
    if text in _saved_keys:
        raise ValueError(f"{text!r} already has the key {_saved_keys[text]!r}.")
    _saved_texts[key], _saved_keys[text] = text, key
    return Phrase(text)


def key_of(phrase: Phrase) -> str | None:
    """The key that `say_saved` gave this phrase's text, or None if it has none."""
    return _saved_keys.get(phrase.text)


def phrase_for(key: str, args: Mapping[str, object]) -> Phrase | None:
    """Today's wording for a key from `say_saved`, filled with `args`, or None for an unknown key."""
    return Phrase(_saved_texts[key], dict(args)) if key in _saved_texts else None
