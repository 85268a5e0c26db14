"""Options that several commands share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import find_name, squash, suggest
from teenpatti.game.format.rule_file import LARGEST_FILE, RuleFile
from teenpatti.game.rules import FRIENDLY, PRESETS, Rules
from teenpatti.game.variations import VARIATIONS, Variation

RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="FILE_OR_PRESET",
        help="House rules: friendly (the default), classic, a TOML file, or - for standard input.",
    ),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change a rule (pot_limit=30) or the variation (variation.wild_ranks=AK47). May be repeated.",
    ),
]
VariationOption = Annotated[
    str | None, typer.Option("--variation", metavar="NAME", help=f"One of {', '.join(VARIATIONS)}.")
]
BoardOption = Annotated[
    str | None,
    typer.Option("--board", metavar="CARDS", help="The cards in the middle, if the variation has any."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def house_rules(
    source: str | None, settings: Sequence[str] | None = None, variation: str | None = None
) -> tuple[Rules, Variation]:
    """The rules and the one variation that the options come to. Of a file's several, that is the first."""
    file = family_rules(source, settings, variation)
    return file.rules, file.first_variation


def family_rules(source: str | None, settings: Sequence[str] | None, variation: str | None) -> RuleFile:
    """What `--rules`, `--set` and `--variation` come to. The last two override the file."""
    file = _load(source)
    chosen = None if variation is None else Variation.of(variation)
    of_rules, of_variation = _read_settings(settings or ())
    if of_variation:
        chosen = (chosen or file.first_variation).replace(**of_variation)
    if chosen:
        evening = {key: value for key, value in file.settings.items() if key != "variation_choice"}
        file = RuleFile(file.rules, chosen, (), evening)
    return replace(file, rules=file.rules.replace(**of_rules))


def _load(source: str | None) -> RuleFile:
    if source is None:
        return RuleFile(FRIENDLY)
    if preset := find_name(source, PRESETS):
        return RuleFile(Rules.preset(preset))
    if source != "-" and not (source and Path(source).exists()):
        details = {"name": source, "hint": suggest(source, PRESETS)}
        raise RulesError("bad_rule", say("There is no file or preset “{name}”. {hint}", **details))
    with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
        saved = file.read(LARGEST_FILE + 1)
    try:
        return RuleFile.parse(saved)
    except RulesError as error:
        raise RulesError(error.code, say("{name}: {why}", name=source, why=error.phrase)) from None


def _read_settings(settings: Sequence[str]) -> tuple[dict[str, str], dict[str, str]]:
    of_rules: dict[str, str] = {}
    of_variation: dict[str, str] = {}
    for setting in settings:
        key, equals, value = (part.strip(" \"'") for part in setting.partition("="))
        if not equals:
            raise RulesError(
                "bad_rule", say("--set takes KEY=VALUE, such as boot=2, not {typed}.", typed=quote(setting))
            )
        if squash(key) == "variation":
            raise RulesError("bad_rule", say("Choose the variation with --variation."))
        table, _, field = key.partition(".")
        changes, name = (of_variation, field) if squash(table) == "variation" else (of_rules, key)
        if name in changes:
            raise RulesError("bad_rule", say("{key} is set twice; keep one.", key=key))
        changes[name] = value
    return of_rules, of_variation
