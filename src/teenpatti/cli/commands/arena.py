"""`teenpatti arena`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.bots import BOTS, LEVELS
from teenpatti.cli.options import JsonOption, RulesOption, SetOption, VariationOption, house_rules
from teenpatti.cli.output import progress, show, show_json, show_table

EXAMPLES = (
    "teenpatti arena expert threshold",
    "teenpatti arena expert equity equity equity --rules classic --variation ak47 --rounds 20000",
    "teenpatti arena my_bot:Bold expert --seed 7 --records rounds.jsonl --json",
)


def command(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help=f"One for each seat: {', '.join(dict.fromkeys([*LEVELS, *BOTS]))}, or your module:Class.",
        ),
    ],
    rounds: Annotated[int, typer.Option(metavar="N", help="Rounded up to a whole number of deals.")] = 10_000,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same result.")] = 0,
    source: RulesOption = None,
    settings: SetOption = None,
    variation: VariationOption = None,
    points: Annotated[
        int | None,
        typer.Option(metavar="N", help="Everyone’s points as a round starts. [default: 100 boots]"),
    ] = None,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. [default: one a core]")] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save every round in a new file, with all its cards.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other and score them.

    Each deal is replayed with the seats rotated and the points reset, so every bot gets the same cards.
    """
    from teenpatti.research.arena import arena, count_deals

    rules, chosen = house_rules(source, settings, variation)
    sys.path.append(str(Path.cwd()))  # where a bot of the user's own is likely to be
    deals = count_deals(rounds, len(bots))
    if records and records.is_file() and records.stat().st_size:
        raise TeenPattiError("bad_option", say("{file} exists. Choose another name.", file=str(records)))
    with (
        records.open("w", encoding="utf-8") if records else nullcontext() as file,
        progress("Playing", deals) as advance,
    ):
        scores = arena(
            bots,
            rounds,
            seed=seed,
            rules=rules,
            variation=chosen,
            points=points,
            workers=workers,
            advance=advance,
            records=file,
        )
    if as_json:
        players = [structs.asdict(score) for score in scores]
        show_json({"players": players, "rounds": deals * len(bots), "deals": deals, "seed": seed})
        return
    show_table(
        ("Bot", "Boots a round", "95% interval"),
        [(s.bot, f"{s.mean:+.3f}", f"±{s.ci95:.3f}") for s in scores],
    )
    show()
    show(f"{deals * len(bots):,} rounds: {deals:,} deals, each played from every seat.")
