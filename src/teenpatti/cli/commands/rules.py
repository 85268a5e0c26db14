"""`teenpatti rules`."""

from msgspec.structs import replace

from teenpatti.cli.options import JsonOption, RulesOption, SetOption, VariationOption, family_rules
from teenpatti.cli.output import show_json
from teenpatti.game.variations import STANDARD

EXAMPLES = (
    "teenpatti rules --rules classic --set pot_limit=200 > family.toml",
    "teenpatti rules --variation muflis --set variation.wild_ranks=AK47",
    "teenpatti rules --rules family.toml",
)


def command(
    source: RulesOption = None,
    settings: SetOption = None,
    variation: VariationOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check house rules, and print them as a file."""
    file = family_rules(source, settings, variation)
    if as_json:
        shown = {"rules": file.rules.to_dict(), "variation": file.first_variation.to_dict()}
        more = {"variations": [game.to_dict() for game in file.variations], "settings": file.settings}
        show_json(shown | {key: value for key, value in more.items() if value})
    else:
        plain = file.variation == STANDARD and not file.settings
        print((replace(file, variation=None) if plain else file).to_toml(), end="")
