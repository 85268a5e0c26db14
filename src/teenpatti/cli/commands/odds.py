"""`teenpatti odds`."""

from typing import Annotated

import msgspec
import typer

from teenpatti.cli.options import (
    BoardOption,
    JsonOption,
    RulesOption,
    SetOption,
    VariationOption,
    house_rules,
)
from teenpatti.cli.output import show, show_json, show_table
from teenpatti.game.cards import HIDDEN, parse_cards, pretty
from teenpatti.game.hands.best_hand import evaluate
from teenpatti.game.hands.hand_words import CATEGORY_NAMES, hand_in_full

EXAMPLES = (
    'teenpatti odds "9s 9d Kc" --players 5',
    'teenpatti odds "As Kd 4c" --variation stud --against Qh --against 2s',
    "teenpatti odds --table --variation ak47",
)


def command(
    hand: Annotated[str | None, typer.Argument(metavar="HAND", help="Your cards, in quotes.")] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Players at the showdown, counting you. [default: 2]")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="What you know of one other player’s cards. May be repeated."),
    ] = None,
    out: Annotated[
        str, typer.Option(metavar="CARDS", help="Cards that nobody holds.", show_default=False)
    ] = "",
    table: Annotated[bool, typer.Option("--table", help="Print how often each category is dealt.")] = False,
    variation: VariationOption = None,
    board: BoardOption = None,
    source: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out a hand’s chance to win a showdown.

    It is exact against one player. Against several, or with five cards each, it is sampled, and
    the margin is shown.
    """
    from teenpatti.bots.odds import category_counts, odds

    rules, chosen = house_rules(source, settings, variation)
    if table:
        if hand is not None or players is not None or against or out:
            raise typer.BadParameter(
                "--table counts every hand, so it takes no hand, players or known cards."
            )
        _show_counts(category_counts(variation=chosen, board=board, rules=rules), as_json)
        return
    if hand is None:
        raise typer.BadParameter('give a hand, such as "9s 9d Kc", or --table.')
    chances = odds(
        hand, players=players, against=against or (), out=out, variation=chosen, board=board, rules=rules
    )
    if as_json:
        show_json(msgspec.to_builtins(chances))
        return
    cards = parse_cards(hand, hidden=True, jokers=chosen.printed_jokers)
    name = (
        "" if HIDDEN in cards else hand_in_full(evaluate(cards, variation=chosen, board=board, rules=rules))
    )
    show(f"{pretty(*cards)}  {name}".strip())
    show()
    for label, chance in (("Win", chances.win), ("Tie", chances.tie), ("Lose", chances.lose)):
        show(f"{label:5}{chance:8.2%}", "bold" if label == "Win" else "")
    if chances.low is not None:
        show(f"{'Low':5}{chances.low:8.2%}  (no hand is worse, which wins or shares the low half)", "bold")
    show()
    if chances.exact:
        show(f"Exact, from every possible deal ({chances.deals:,}).")
    else:
        show(f"Sampled from {chances.deals:,} deals: ±{chances.margin:.2%}, 95 times in 100.")


def _show_counts(counts: dict[str, int], as_json: bool) -> None:
    total = sum(counts.values())
    if as_json:
        show_json({"hands": total, "categories": counts})
        return
    names = {str(category): str(name) for category, name in CATEGORY_NAMES.items()}
    rows = [
        (
            names.get(kind, kind.capitalize()),
            f"{count:,}",
            f"{count / total:.2%}",
            f"{total / count:,.1f}" if count else "-",
        )
        for kind, count in counts.items()
    ]
    show_table(("Best first", "Hands", "Chance", "One in"), [*rows, ("All", f"{total:,}", "", "")])
