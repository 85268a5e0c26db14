"""`teenpatti rules`."""

from teenpatti.cli.options import JsonOption, RulesOption, SetOption, VariationOption, house_rules
from teenpatti.cli.output import show_json
from teenpatti.game.format.rule_file import RuleFile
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
    rules, chosen = house_rules(source, settings, variation)
    if as_json:
        show_json({"rules": rules.to_dict(), "variation": chosen.to_dict()})
    else:
        print(RuleFile(rules, None if chosen == STANDARD else chosen).to_toml(), end="")
