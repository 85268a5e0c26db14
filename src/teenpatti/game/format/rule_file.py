"""A household's rules as a TOML file, which the command line and the browser's editor share."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from teenpatti.base.decoding import UNREADABLE, to_text
from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import Phrase, say
from teenpatti.base.spelling import plain_digits, squash
from teenpatti.base.switches import Switch, Value, tidy_keys
from teenpatti.game.evening import EVENING_SWITCHES, check_count, check_starting_points, read_variations
from teenpatti.game.rules import SWITCHES, Rules
from teenpatti.game.variation_parts import VARIATION_SWITCHES
from teenpatti.game.variations import STANDARD, Variation, variation_id

LARGEST_FILE = 64 * 1024
LONGEST_LINE = 500  # this also bounds dotted keys, which cost the parser the square of their length

# TOML's own numbers have only the digits 0 to 9. Quoted text and comments are matched to be left alone.
_TEXT_OR_DIGITS = re.compile(r"""("{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*)|\d+""")

# A finishing time is one night's date and hour, so a file doesn't keep it.
KEPT_SETTINGS = tuple(switch for switch in EVENING_SWITCHES if switch.key != "ends_at")

_KEYS = {
    "preset": (),
    "variation": ("variant",),
    "variations": ("variants",),
    "rules": ("house_rules",),
    "evening": ("settings",),
} | {switch.key: switch.aliases for switch in (*SWITCHES, *KEPT_SETTINGS)}
_SQUASHED_KEYS = frozenset(map(squash, _KEYS))


class RuleFile(Struct, frozen=True, repr_omit_defaults=True):
    """A family's rules, as far as a file gives them.

    Args:
        rules: The house rules.
        variation: The one variation to play.
        variations: In place of that, those to choose or draw from.
        settings: The evening's settings by name, such as `starting_points`.

    >>> RuleFile.parse("rounds = 12").settings
    {'rounds': 12}
    """

    rules: Rules
    variation: Variation | None = None
    variations: tuple[Variation, ...] = ()
    settings: Mapping[str, Value] = {}

    def __hash__(self) -> int:
        return hash((self.rules, self.variation, self.variations))

    @classmethod
    def parse(cls, saved: bytes | str) -> "RuleFile":
        """Read a rule file.

        Args:
            saved: The file's contents, as text or as the bytes that an editor saved.

        Raises:
            RulesError: If it isn't a rule file, or a rule, a setting or a variation is wrong.

        >>> RuleFile.parse("pot_limit = 200").rules.pot_limit
        200
        """
        fields = tidy_keys(_parse_toml(_text(saved)), _KEYS, "unknown_rule")
        if not fields:
            raise _bad_file(say("The file sets no rules."))
        _merge_headings(fields)
        if "variation" in fields and "variations" in fields:
            raise RulesError("bad_rule", say("Give “variation” or “variations”, not both."))
        one, several = fields.pop("variation", None), fields.pop("variations", None)
        settings = {s.key: s.read(fields.pop(s.key)) for s in KEPT_SETTINGS if s.key in fields}
        rules = Rules.from_dict(fields)
        if isinstance(points := settings.get("starting_points"), int):
            check_starting_points(points, rules.boot)
        variation = None if one is None else _variation(one, "[variation]")
        return cls(rules, variation, () if several is None else _variations(several), settings)

    @property
    def first_variation(self) -> Variation:
        """What to play where there is room for only one: the file's first, or else `standard`."""
        return self.variation or next(iter(self.variations), STANDARD)

    def to_settings(self) -> dict[str, Any]:
        """All that the file sets, as the `settings` of a table.

        >>> RuleFile.parse('variations = ["muflis", "ak47"]').to_settings()["variation_choice"]
        'dealer'
        """
        settings: dict[str, Any] = {"rules": self.rules.to_dict()}
        if games := (self.variation,) if self.variation else self.variations:
            settings["variations"] = [variation_id(game) for game in games]
            settings["variation_choice"] = "dealer" if len(games) > 1 else "fixed"
        return settings | dict(self.settings)

    def to_toml(self) -> str:
        """The file's text. It spells out every rule, so it never depends on a preset."""
        lines = ["# Teen Patti house rules", "", *_settings(self.rules.to_dict(), SWITCHES)]
        if self.settings:
            lines += ["", "# The evening", "", *_settings(self.settings, KEPT_SETTINGS)]
        if self.variation and self.variation.built_in:
            lines += ["", f"variation = {_written(self.variation.name)}"]
        elif self.variation:
            lines += ["", "[variation]", *_settings(self.variation.to_dict(), VARIATION_SWITCHES)]
        if self.variations and all(game.built_in for game in self.variations):
            lines += ["", "variations = [", *(f"  {_written(game.name)}," for game in self.variations), "]"]
        else:
            for game in self.variations:
                lines += ["", "[[variations]]", *_settings(_in_short(game), ())]
        return "\n".join(lines) + "\n"


def _merge_headings(fields: dict[str, object]) -> None:
    """Anything may also stand under [rules] or [evening]. As in a round record, `rules` may name a preset."""
    rules, evening = fields.pop("rules", {}), fields.pop("evening", {})
    if not isinstance(evening, Mapping):
        raise _bad_file(say("Write [evening] on a line of its own, with its settings under it."))
    for table in (rules if isinstance(rules, Mapping) else {"preset": rules}, evening):
        for key, value in tidy_keys(table, _KEYS, "unknown_rule").items():
            if key in fields:
                raise RulesError("bad_rule", say("{key} is set twice; keep one.", key=key))
            fields[key] = value


def _in_short(game: Variation) -> dict[str, Value]:
    """A name alone is a built-in variation, so a family's own always says how many cards it has."""
    if game.built_in:
        return {"name": game.name}
    usual = structs.asdict(STANDARD)
    return {
        key: value for key, value in game.to_dict().items() if key in ("name", "cards") or value != usual[key]
    }


def _text(saved: bytes | str) -> str:
    if len(saved) > LARGEST_FILE:
        raise _bad_file(say("A rule file is at most {most} KB.", most=LARGEST_FILE // 1024))
    text = saved if isinstance(saved, str) else to_text(saved)
    if UNREADABLE in text:
        line = text.partition(UNREADABLE)[0].count("\n") + 1
        raise _bad_file(say("Line {line} isn’t UTF-8 text. Save the file as UTF-8.", line=line))
    # Text pasted from a page or a chat brings no-break spaces, which look like any other.
    return re.sub(r"\r+\n?", "\n", text.removeprefix("\ufeff").replace("\xa0", " "))


def _parse_toml(text: str) -> dict[str, object]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise _bad_file(say("Line {line} is over {most} letters long.", line=number, most=LONGEST_LINE))
    try:
        return tomllib.loads(
            _TEXT_OR_DIGITS.sub(lambda found: found[1] or plain_digits(found[0]), text) + "\n"
        )
    except RecursionError:
        raise _bad_file(say("A rule file has no lists inside lists.")) from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(text.rstrip().split("\n"))
        # The parser's own reasons are only in English, so they aren't passed on.
        raise _bad_file(
            say(
                "Line {line}, {text}, can’t be read. Set each rule once, "
                'as in pot_limit = 30 or a23 = "highest", with words in straight quotes.',
                line=number,
                text=quote(lines[number - 1].strip()),
            )
        ) from None


def _variation(typed: object, heading: str) -> Variation:
    # In TOML, whatever follows a heading belongs to it, which is easy to miss.
    for key in typed if isinstance(typed, Mapping) else ():
        if squash(key) in _SQUASHED_KEYS:
            raise _bad_file(
                say("{key} is a house rule. Move it above {heading}.", key=quote(key), heading=heading)
            )
    return Variation.of(typed)


def _variations(typed: object) -> tuple[Variation, ...]:
    if not isinstance(typed, list):
        raise _bad_file(
            say('List variations as in variations = ["muflis", "ak47"], or put [[variations]] above each.')
        )
    check_count(len(typed))
    return read_variations([_listed(entry, number) for number, entry in enumerate(typed, 1)])


def _listed(entry: object, number: int) -> Variation:
    if isinstance(entry, Mapping) and [*map(squash, entry)] == ["name"]:
        [entry] = entry.values()
    try:
        return _variation(entry, "[[variations]]")
    except RulesError as error:
        raise RulesError(
            error.code, say("Variation {number}: {why}", number=number, why=error.phrase)
        ) from None


def _bad_file(why: Phrase) -> RulesError:
    return RulesError("bad_rule_file", why)


def _settings(values: Mapping[str, Value], switches: Sequence[Switch]) -> Iterator[str]:
    hints = {switch.key: _hint(switch) for switch in switches}
    for key, value in values.items():
        setting = f"{key} = {_written(value)}"
        yield f"{setting:28} # {hints[key]}" if key in hints else setting


def _hint(switch: Switch) -> str:
    choices = ", ".join(_written(choice.value) for choice in switch.choices)
    return f"{switch.label}: {choices}" if choices else str(switch.help or switch.label)


def _written(value: Value) -> str:
    return json.dumps("none" if value is None else value, ensure_ascii=False)
