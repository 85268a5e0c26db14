"""The settings of an evening, described once for tables and rule files."""

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.base.switches import YES_OR_NO, Choice, Switch
from teenpatti.game.variations import Variation

MOST_VARIATIONS = 100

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
            Choice("dealer", say("Dealer’s choice")),
            Choice("random", say("Drawn at random")),
        ),
    ),
    Switch(
        "made_up_games",
        say("Dealers may make up a game"),
        say("Such as “sevens and twos are jokers”."),
        choices=YES_OR_NO,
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
    Switch("anticlockwise", say("Play anticlockwise"), choices=YES_OR_NO, rare=True),
    Switch(
        "coach",
        say("Hints for everyone"),
        say("Someone playing alone with bots always has them."),
        choices=YES_OR_NO,
        rare=True,
    ),
    Switch(
        "speed",
        say("Speed"),
        say("Only when one person plays with bots."),
        choices=(Choice("slow", say("Slow")), Choice("normal", say("Normal")), Choice("fast", say("Fast"))),
        rare=True,
    ),
    Switch(
        "bots_show",
        say("Bots show their cards after the round"),
        say("Only when one person plays with bots."),
        choices=YES_OR_NO,
        rare=True,
    ),
)


def read_variations(typed: object) -> tuple[Variation, ...]:
    listed = typed if isinstance(typed, list | tuple) else ()
    check_count(len(listed))
    return tuple(dict.fromkeys(Variation.of(variation) for variation in listed))


def check_count(variations: int) -> None:
    if not 1 <= variations <= MOST_VARIATIONS:
        raise RulesError("bad_variation", say("Choose 1 to {most} variations.", most=MOST_VARIATIONS))


def check_starting_points(points: int, boot: int) -> None:
    if points < boot:
        raise RulesError(
            "bad_rule",
            say("Starting points of {points} can’t pay a boot of {boot}.", points=points, boot=boot),
        )
