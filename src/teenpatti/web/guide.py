"""What the learning page, the rankings and the rules editor teach."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict

from teenpatti.base.phrase import Phrase, say, say_in
from teenpatti.bots.odds import category_counts
from teenpatti.game.built_in import BUILT_IN
from teenpatti.game.evening import EVENING_SWITCHES
from teenpatti.game.hands.best_hand import evaluate
from teenpatti.game.hands.hand_words import CATEGORY_NAMES, hand_name
from teenpatti.game.hands.ranking import Category
from teenpatti.game.rules import PRESETS, SWITCHES, Rules
from teenpatti.game.variation_parts import VARIATION_SWITCHES
from teenpatti.game.variations import STANDARD, VARIATIONS
from teenpatti.table.settings import Settings
from teenpatti.table.views.parts import settings_view, variation_view


class Topic(NamedTuple):
    title: Phrase
    about: Phrase


# Each kind of hand: what it is, a good one, and the best one when the lowest hand wins.
KINDS = {
    Category.TRAIL: (say("Three of one rank, or a trio."), "As Ah Ad", "2s 2h 2d"),
    Category.PURE_SEQUENCE: (say("Three in a row, all in one suit."), "9h 8h 7h", "4h 3h 2h"),
    Category.SEQUENCE: (say("Three in a row, in mixed suits."), "Qs Jd Tc", "4s 3d 2c"),
    Category.COLOUR: (say("Three of one suit, not in a row."), "Kd 9d 4d", "5d 3d 2d"),
    Category.PAIR: (say("Two of one rank."), "8s 8h Kc", "2s 2h 3c"),
    Category.HIGH_CARD: (say("None of the other kinds."), "Ac Jh 6s", "5c 3h 2s"),
}
_NUMBERS = ("9s 9h 9d", "9c 8d As", "9h 4s Kd", "7d Qc Th")

MOVES = (
    Topic(
        say_in("move", "Look"),
        say("See your cards. It’s free, and you can do it at any time. After that you are seen."),
    ),
    Topic(
        say("Chaal"),
        say("Pay to stay in: the stake if you are blind, and twice the stake if you are seen."),
    ),
    Topic(say_in("move", "Raise"), say("Pay more, up to double. The stake goes up for everyone.")),
    Topic(say_in("move", "Pack"), say("Leave the round. What you have paid stays in the pot.")),
    Topic(
        say("Sideshow"),
        say(
            "Pay your chaal and ask the player before you to compare cards in private. You must both be "
            "seen. They may refuse; if they accept, the weaker hand packs."
        ),
    ),
    Topic(
        say_in("move", "Show"),
        say("When only two are left, pay your chaal to turn both hands up. The better one wins."),
    ),
    Topic(
        say("All-in"),
        say("Too few points for a chaal? Put in what you have. You can still win the pot as it stands then."),
    ),
)

# The parts of a variation that are lists. The editor has a control of its own for each.
_LISTS = {
    "wild_suits": say("Wild ranks and suits"),
    "wild_cards": say("Single wild cards"),
    "board_roles": say("Each board card has its own role"),
    "bust_ranks": say("Ranks that make a hand bust"),
    "top_run": say("Three ranks that make the highest run"),
}

PRESET_TOPICS = {
    "friendly": Topic(say("Friendly"), say("Short rounds with a pot limit. Good for a family evening.")),
    "classic": Topic(say("Classic"), say("No pot limit, and stricter about shows and sideshows.")),
}


def preset_differences() -> list[tuple[Phrase, list[Phrase]]]:
    """Each rule that the presets disagree on, with its value in each."""
    presets = [Rules.preset(name).to_dict() for name in PRESETS]
    return [
        (switch.label, [switch.describe(rules[switch.key]) for rules in presets])
        for switch in SWITCHES
        if len({rules[switch.key] for rules in presets}) > 1
    ]


@cache
def rulebook() -> dict[str, object]:
    """Every switch, preset, variation and kind of hand, as data for the browser."""
    counts = category_counts()
    return {
        "rules": SWITCHES,
        "evening": EVENING_SWITCHES,
        "parts": [*VARIATION_SWITCHES, *({"key": key, "label": label} for key, label in _LISTS.items())],
        "defaults": settings_view(Settings()),
        "presets": [
            {"rules": Rules.preset(name).to_dict(), **PRESET_TOPICS[name]._asdict()} for name in PRESETS
        ],
        "variations": [variation_view(variation) for variation in VARIATIONS.values()],
        "fields": {name: variation.to_dict() for name, variation in VARIATIONS.items()},
        "plain": asdict(STANDARD),
        "names": {game.name: game.other_names for game in BUILT_IN},
        "kinds": [
            {
                "category": kind,
                "name": CATEGORY_NAMES[kind],
                "about": about,
                "highest": highest.split(),
                "lowest": lowest.split(),
                "share": counts[kind] / sum(counts.values()),
            }
            for kind, (about, highest, lowest) in KINDS.items()
        ],
        "numbers": [
            {"name": hand_name(evaluate(cards, variation="999")), "cards": cards.split()}
            for cards in _NUMBERS
        ],
    }
