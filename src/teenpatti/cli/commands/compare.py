"""`teenpatti compare`."""

from typing import Annotated

import typer

from teenpatti.cli.options import (
    BoardOption,
    JsonOption,
    RulesOption,
    SetOption,
    VariationOption,
    house_rules,
)
from teenpatti.cli.output import show, show_json
from teenpatti.game.cards import parse_cards, pretty
from teenpatti.game.hands.hand_words import hand_in_full, hand_name
from teenpatti.game.hands.verdict import compare

EXAMPLES = (
    'teenpatti compare "As Kd Qh" "7c 7d 2h"',
    "teenpatti compare AsKdQh Ah2c3d --rules classic",
    'teenpatti compare "7c As 9s" "Kh 9h 2h" --variation joker --board 7d',
)


def command(
    hands: Annotated[list[str], typer.Argument(metavar="HAND", help="2 to 10 hands, each in quotes.")],
    variation: VariationOption = None,
    board: BoardOption = None,
    source: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say which hand wins, and why."""
    rules, chosen = house_rules(source, settings, variation)
    verdict = compare(hands, variation=chosen, board=board, rules=rules)
    if as_json:
        judged = [
            {
                "category": hand.category,
                "name": str(hand_name(hand)),
                "strength": hand.strength,
                "cards": hand.cards,
                "plays_as": hand.plays_as,
            }
            for hand in verdict.hands
        ]
        low = {"low_winners": verdict.low_winners} if verdict.low_winners else {}
        show_json({"winners": verdict.winners, **low, "hands": judged, "reason": str(verdict.reason)})
        return
    held = [pretty(*parse_cards(hand, jokers=chosen.printed_jokers)) for hand in hands]
    for index, hand in enumerate(verdict.hands):
        show(f"Hand {index + 1:<2} {held[index]:{max(map(len, held))}}  {hand_in_full(hand)}")
    show()
    show(f"{_result(verdict.winners, 'high' if verdict.low_winners else '')} {verdict.reason}", "bold")
    if verdict.low_winners:
        show(_result(verdict.low_winners, "low"), "bold")


def _result(winners: tuple[int, ...], half: str) -> str:
    *others, last = (str(index + 1) for index in winners)
    if others:
        return f"Hands {', '.join(others)} and {last} {f'share the {half} half' if half else 'tie'}."
    return f"Hand {last} wins{f' the {half} half' if half else ''}."
