"""A household's rules as a TOML file, which the command line and the browser's editor share."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from teenpatti.base.decoding import UNREADABLE, to_text
from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import Phrase, say
from teenpatti.base.spelling import plain_digits, squash
from teenpatti.base.switches import Switch, Value, tidy_keys
from teenpatti.game.rules import SWITCHES, Rules
from teenpatti.game.variation_parts import VARIATION_SWITCHES
from teenpatti.game.variations import Variation

LARGEST_FILE = 64 * 1024
LONGEST_LINE = 500  # this also bounds dotted keys, which cost the parser the square of their length

# TOML's own numbers have only the digits 0 to 9. Quoted text and comments are matched to be left alone.
_TEXT_OR_DIGITS = re.compile(r"""("{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*)|\d+""")

_KEYS = {"preset": (), "variation": ("variant",), "rules": ("house_rules",)} | {
    switch.key: switch.aliases for switch in SWITCHES
}


class RuleFile(Struct, frozen=True):
    """House rules, and the variation to play if the file names or defines one."""

    rules: Rules
    variation: Variation | None = None

    @classmethod
    def parse(cls, saved: bytes | str) -> "RuleFile":
        """Read a rule file.

        Args:
            saved: The file's contents, as text or as the bytes that an editor saved.

        Raises:
            RulesError: If it isn't a rule file, or a rule or the variation is wrong.

        >>> RuleFile.parse("pot_limit = 200").rules.pot_limit
        200
        """
        fields = tidy_keys(_parse_toml(_text(saved)), _KEYS, "unknown_rule")
        if not fields:
            raise _bad_file(say("The file sets no rules."))
        variation = fields.pop("variation", None)
        # The rules may also stand under a [rules] heading, or name a preset, as in a round record.
        table = fields.pop("rules", {})
        table = tidy_keys(table if isinstance(table, Mapping) else {"preset": table}, _KEYS, "unknown_rule")
        if variation is None:
            variation = table.pop("variation", None)
        if twice := sorted(table.keys() & {*fields, "variation"}):
            raise RulesError("bad_rule", say("{key} is set twice; keep one.", key=twice[0]))
        return cls(Rules.from_dict(fields | table), None if variation is None else _variation(variation))

    def to_toml(self) -> str:
        """The file's text. It spells out every rule, so it never depends on a preset."""
        lines = ["# Teen Patti house rules", "", *_settings(self.rules.to_dict(), SWITCHES)]
        if self.variation and self.variation.built_in:
            lines += ["", f"variation = {_written(self.variation.name)}"]
        elif self.variation:
            lines += ["", "[variation]", *_settings(self.variation.to_dict(), VARIATION_SWITCHES)]
        return "\n".join(lines) + "\n"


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
        raise _bad_file(
            say(
                "Line {line}, {text}, can’t be read: {why}. Set each rule once, "
                'as in pot_limit = 30 or a23 = "highest", with words in straight quotes.',
                line=number,
                text=quote(lines[number - 1].strip()),
                why=str(error).partition(" (at ")[0],
            )
        ) from None


def _variation(typed: object) -> Variation:
    # In TOML, whatever follows a heading belongs to it, which is easy to miss.
    for key in typed if isinstance(typed, Mapping) else ():
        if squash(key) in map(squash, _KEYS):
            raise _bad_file(say("{key} is a house rule. Move it above [variation].", key=quote(key)))
    return Variation.of(typed)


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
