"""What the host decides for the evening."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.base.switches import YES_OR_NO, Choice, Switch, tidy_keys
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import STANDARD, Variation

MOST_VARIATIONS = 100


class Settings(Struct, frozen=True, cache_hash=True):
    """With `variation_choice` fixed, the first of `variations` is played. `ends_at` is Unix time."""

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


EVENING_SWITCHES = (
    Switch("starting_points", say("Starting points"), least=1),
    Switch("rounds", say("Number of rounds"), least=1, most=100_000, optional=True),
    Switch(
        "ends_at",
        say("Finishing time"),
        say("A round that has begun is played to its end."),
        most=2**40,
        optional=True,
    ),
    Switch(
        "variation_choice",
        say("The variation is"),
        choices=(
            Choice("fixed", say("The same each round")),
            Choice("dealer", say("Chosen by the dealer")),
            Choice("random", say("Drawn at random")),
        ),
    ),
    Switch(
        "auto_deal",
        say("The next round is dealt"),
        choices=(Choice(False, say("On a tap")), Choice(True, say("Automatically"))),
    ),
    Switch(
        "turn_seconds",
        say("Seconds for a turn"),
        say("When time runs out the hand is packed. Two misses in a row sit the player out."),
        least=1,
        most=3600,
        optional=True,
    ),
    Switch("winner_deals", say("The winner deals next"), choices=YES_OR_NO, rare=True),
    Switch(
        "coach",
        say("Hints for everyone"),
        say("Someone playing alone with bots always has them."),
        choices=YES_OR_NO,
        rare=True,
    ),
)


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
        changes["variations"] = _read_variations(changes["variations"])
    settings = replace(settings, **changes)
    if settings.starting_points < settings.rules.boot:
        details = {"points": settings.starting_points, "boot": settings.rules.boot}
        raise RulesError(
            "bad_rule", say("Starting points of {points} can’t pay a boot of {boot}.", **details)
        )
    if real_cards and (settings.turn_seconds or settings.auto_deal or settings.coach):
        raise RulesError(
            "bad_rule", say("A table with real cards has no turn clock, automatic deal or hints.")
        )
    return settings


def _read_variations(typed: object) -> tuple[Variation, ...]:
    if not isinstance(typed, list | tuple) or not 1 <= len(typed) <= MOST_VARIATIONS:
        raise RulesError("bad_variation", say("Choose 1 to {most} variations.", most=MOST_VARIATIONS))
    return tuple(dict.fromkeys(Variation.of(variation) for variation in typed))
