"""The languages that pages come in: English, and one for each catalogue in locale/."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import read_po

from teenpatti.base.phrase import Phrase

FOLDER = Path(__file__).parent / "locale"
_GAP = re.compile(r"\{(\w+)\}")
_WANTED = re.compile(r"\s*([a-z0-9-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Language:
    """`catalogue` maps English templates to this language's. What it lacks stays in English."""

    code: str
    name: str
    direction: str
    catalogue: Mapping[str, str]

    def tell(self, phrase: Phrase) -> str:
        return phrase.render(lambda text: self.catalogue.get(text, text))


def same_gaps(english: str, translated: str) -> bool:
    """Whether a translation has exactly the English one's `{gaps}`, and no other braces."""
    stray = {"{", "}"} & set(_GAP.sub("", translated))
    return not stray and set(_GAP.findall(english)) == set(_GAP.findall(translated))


def read_language(path: Path) -> Language:
    with path.open("rb") as file:
        entries = [(str(entry.id), str(entry.string)) for entry in read_po(file) if not entry.fuzzy]
    catalogue = {text: theirs for text, theirs in entries if text and theirs and same_gaps(text, theirs)}
    try:
        locale = Locale.parse(path.stem, sep="-")
    except (UnknownLocaleError, ValueError):
        return Language(path.stem, path.stem, "ltr", catalogue)
    return Language(path.stem, locale.get_display_name() or path.stem, locale.text_direction, catalogue)


@cache
def languages() -> dict[str, Language]:
    """By lower-case code, English first."""
    found = [Language("en", "English", "ltr", {}), *map(read_language, sorted(FOLDER.glob("*.po")))]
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
