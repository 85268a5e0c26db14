"""What the host decides for the evening."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.base.switches import tidy_keys
from teenpatti.game.evening import EVENING_SWITCHES, check_starting_points, read_variations
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import STANDARD, Variation


class Settings(Struct, frozen=True, cache_hash=True):
    """With `variation_choice` fixed, the first of `variations` is played. `ends_at` is Unix time.

    `speed` and `bots_show` count only in rounds that one person plays with bots.
    """

    rules: Rules = FRIENDLY
    variations: tuple[Variation, ...] = (STANDARD,)
    variation_choice: Literal["fixed", "dealer", "random"] = "fixed"
    starting_points: int = 100
    rounds: int | None = None
    ends_at: int | None = None
    winner_deals: bool = False
    turn_seconds: int | None = None
    auto_deal: bool = False
    coach: bool = False
    made_up_games: bool = False
    anticlockwise: bool = False
    speed: Literal["slow", "normal", "fast"] = "normal"
    bots_show: bool = False


def changed_settings(settings: Settings, typed: Mapping[str, object], *, real_cards: bool) -> Settings:
    """`settings` with those in `typed` replaced. `rules` is replaced whole, starting from its preset."""
    keys = dict.fromkeys((*Settings.__struct_fields__, "variation"), ())
    changes: dict[str, Any] = tidy_keys(typed, keys, "unknown_rule")
    for switch in EVENING_SWITCHES:
        if switch.key in changes:
            changes[switch.key] = switch.read(changes[switch.key])
    if "rules" in changes:
        rules = changes["rules"]
        changes["rules"] = Rules.preset(rules) if isinstance(rules, str) else Rules.from_dict(rules)
    if "variation" in changes:
        if "variations" in changes:
            raise RulesError("bad_rule", say("Give “variation” or “variations”, not both."))
        changes["variations"] = [changes.pop("variation")]
    if "variations" in changes:
        changes["variations"] = read_variations(changes["variations"])
    settings = replace(settings, **changes)
    check_starting_points(settings.starting_points, settings.rules.boot)
    if real_cards and (settings.turn_seconds or settings.auto_deal or settings.coach):
        raise RulesError(
            "bad_rule", say("A table with real cards has no turn clock, automatic deal or hints.")
        )
    return settings
