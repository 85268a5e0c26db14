"""The languages that pages come in: English, and one for each catalogue in locale/."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Message
from babel.messages.pofile import read_po
from babel.plural import PluralRule

from teenpatti.base.phrase import CONTEXT, Phrase

FOLDER = Path(__file__).parent / "locale"
FORMS, AFTER_CONTEXT = "\x00", "\x04"
_GAP = re.compile(r"\{(\w+)\}")
_WANTED = re.compile(r"\s*([a-z0-9-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Language:
    """A language's translations. Whatever it lacks stays in English.

    `catalogue` maps each `entry_key` to its translation, with any plural forms joined by `FORMS`.
    """

    code: str
    name: str
    direction: str
    catalogue: Mapping[str, str]

    @cached_property
    def templates(self) -> dict[str, str | dict[str, str]]:
        """The translation for each text that a phrase may have. A plural has one for each category."""
        found: dict[str, str | dict[str, str]] = {}
        for key, translation in self.catalogue.items():
            if FORMS in key:
                forms = dict(zip(plural_categories(self.code), translation.split(FORMS), strict=True))
                found |= dict.fromkeys(key.split(FORMS), forms)
            else:
                found[key] = translation
        return found

    def tell(self, phrase: Phrase) -> str:
        """The phrase as a sentence in this language."""
        return phrase.render_with(self._template_for)

    def _template_for(self, phrase: Phrase) -> str:
        found = self.templates.get(entry_key(phrase.text, phrase.args.get(CONTEXT)), phrase.text)
        if isinstance(found, str):
            return found
        count = phrase.args.get("count")
        return found[plural_rule(self.code)(count)] if isinstance(count, int) else phrase.text


def entry_key(english: str | Sequence[str], context: str | None = None) -> str:
    """One string for an entry's English text or forms and its context, joined as in gettext's MO files."""
    text = english if isinstance(english, str) else FORMS.join(english)
    return f"{context}{AFTER_CONTEXT}{text}" if context else text


@cache
def plural_rule(code: str) -> PluralRule:
    """Unicode's (CLDR) rule for a language, which browsers use too. An unknown language has one form."""
    locale = _locale(code) or _locale(code.partition("-")[0])
    return locale.plural_form if locale else PluralRule({})


def plural_categories(code: str) -> list[str]:
    """The names of a language's plural forms, in the order of a catalogue's `msgstr[N]`."""
    return [name for name in ("zero", "one", "two", "few", "many") if name in plural_rule(code).tags] + [
        "other"
    ]


def same_gaps(english: str, translated: str, optional: Set[str] = frozenset()) -> bool:
    """Whether a translation has the English one's `{gaps}`, bar the `optional`, and no other braces."""
    stray = {"{", "}"} & set(_GAP.sub("", translated))
    return not stray and set(_GAP.findall(english)) - optional == set(_GAP.findall(translated)) - optional


def read_language(path: Path) -> Language:
    """The language in a PO file that is named by its code, without the entries that can't be used."""
    code = path.stem
    with path.open("rb") as file:
        entries = [entry for entry in read_po(file) if _usable(entry, code)]
    catalogue = {entry_key(entry.id, entry.context): FORMS.join(_forms(entry)) for entry in entries}
    if locale := _locale(code):
        return Language(code, locale.get_display_name() or code, locale.text_direction, catalogue)
    return Language(code, code, "ltr", catalogue)


def _usable(entry: Message, code: str) -> bool:
    forms = _forms(entry)
    if not entry.id or entry.fuzzy or not all(forms):
        return False
    if isinstance(entry.id, str):
        return same_gaps(entry.id, forms[0])
    # A form may spell its number out, as Arabic does for two.
    complete = len(forms) == len(plural_categories(code))
    return complete and all(same_gaps(entry.id[1], form, {"count"}) for form in forms)


def _forms(entry: Message) -> Sequence[str]:
    return entry.string if isinstance(entry.string, list | tuple) else [entry.string or ""]


def _locale(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


@cache
def languages() -> dict[str, Language]:
    """By lower-case code: English, Hindi, and then the others."""
    paths = sorted(FOLDER.glob("*.po"), key=lambda path: (path.stem != "hi", path))
    found = [Language("en", "English", "ltr", {}), *map(read_language, paths)]
    return {language.code.lower(): language for language in found}


def choose_language(chosen: str | None, accepted: str) -> Language:
    """The language that the reader has `chosen`, or else the best in an Accept-Language header."""
    matches = [match for part in accepted.split(",")[:20] if (match := _WANTED.fullmatch(part))]
    weights = {match[1]: float(match[2] or 1) for match in matches}
    wanted = sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
    known = languages()
    for tag in (chosen or "", *wanted):
        if language := known.get(tag.lower()) or known.get(tag.lower().partition("-")[0]):
            return language
    return known["en"]
