"""Options that several commands share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import find_name, squash, suggest
from teenpatti.game.rules import FRIENDLY, PRESETS, Rules
from teenpatti.game.variations import STANDARD, VARIATIONS, Variation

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
    """What `--rules`, `--set` and `--variation` come to. The last two override the file."""
    rules, chosen = _load(source)
    if variation is not None:
        chosen = Variation.of(variation)
    of_rules, of_variation = _read_settings(settings or ())
    if of_variation:
        chosen = chosen.replace(**of_variation)
    return rules.replace(**of_rules), chosen


def _load(source: str | None) -> tuple[Rules, Variation]:
    if source is None:
        return FRIENDLY, STANDARD
    if preset := find_name(source, PRESETS):
        return Rules.preset(preset), STANDARD
    from teenpatti.game.format.rule_file import LARGEST_FILE, RuleFile

    if source != "-" and not (source and Path(source).exists()):
        details = {"name": source, "hint": suggest(source, PRESETS)}
        raise RulesError("bad_rule", say("There is no file or preset “{name}”. {hint}", **details))
    with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
        saved = file.read(LARGEST_FILE + 1)
    try:
        loaded = RuleFile.parse(saved)
    except RulesError as error:
        raise RulesError(error.code, say("{name}: {why}", name=source, why=error.phrase)) from None
    return loaded.rules, loaded.variation or STANDARD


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
