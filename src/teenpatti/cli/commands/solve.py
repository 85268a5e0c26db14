"""`teenpatti solve`."""

import math
import time
from typing import TYPE_CHECKING, Annotated

import typer

from teenpatti.cli.options import JsonOption, RulesOption, SetOption, VariationOption, house_rules
from teenpatti.cli.output import complain, progress, show, show_json, show_table

if TYPE_CHECKING:
    from teenpatti.research.solver import Game, Solution

EXAMPLES = (
    "teenpatti solve --set pot_limit=12 --target 0.001",
    "teenpatti solve --rules classic --set raises=double --set bet_limit=8 --set raise_limit=2",
    "teenpatti solve --set bet_limit=4 --variation muflis --json",
)


def _above_zero(number: float | None) -> float | None:
    if number is not None and not 0 < number < math.inf:
        raise typer.BadParameter("Give a number above 0.")
    return number


def command(
    target: Annotated[
        float,
        typer.Option(metavar="BOOTS", callback=_above_zero, help="Stop once the exploitability is this low."),
    ] = 0.001,
    source: RulesOption = None,
    settings: SetOption = None,
    variation: VariationOption = None,
    points: Annotated[
        int | None, typer.Option(metavar="N", help="Each player’s points. By default they never run short.")
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="N", callback=_above_zero, help="Stop improving after this long, target or not."
        ),
    ] = None,
    memory: Annotated[
        float | None,
        typer.Option(metavar="GB", callback=_above_zero, help="Use no more than this, or refuse the game."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Solve the two-player game.

    The value is what the first to act gains, in boots a round. The exploitability is what a perfect
    opponent would win from the strategy found, taking each seat in turn.
    """
    began = time.perf_counter()
    rules, chosen = house_rules(source, settings, variation)
    from teenpatti.research.solver.game import DEFAULT_MEMORY, Game

    with progress("Building the tree", None):
        game = Game(rules, chosen, points=points, memory=memory or DEFAULT_MEMORY)
    solution = _solve(game, target, seconds)
    value, taken = solution.value, time.perf_counter() - began
    if as_json:
        show_json(
            {
                "value": value,
                "exploitability": solution.exploitability,
                "seconds": round(taken, 3),
                "bounds": solution.bounds,
                "iterations": solution.iterations,
                "decision_points": len(game.nodes),
            }
        )
    else:
        _tell(solution, value, taken)
    if solution.exploitability > target:
        lacking = "Time" if seconds is not None and solution.seconds >= seconds else "Memory"
        complain(f"{lacking} ran out before the exploitability was down to {target:g}.")
        raise typer.Exit(1)


def _solve(game: "Game", target: float, seconds: float | None) -> "Solution":
    from teenpatti.research.solver import improve

    with progress(f"Solving {len(game.nodes):,} decision points", 1) as advance:
        done = 0.0
        for solution in improve(game, target, seconds=seconds):
            # Exploitability falls roughly with the square of the time spent.
            now = math.sqrt(target / max(solution.exploitability, target))
            advance(now - done)
            done = now
    return solution


def _tell(solution: "Solution", value: float, taken: float) -> None:
    game, (low, high) = solution.game, solution.bounds
    show(f"Value to the first to act: {value:+.6f} boots a round", "bold")
    show(f"The true value is between {low:+.6f} and {high:+.6f}.")
    show(f"Exploitability: {solution.exploitability:.3g} boots a round")
    show(f"{len(game.nodes):,} decision points, {solution.iterations:,} iterations, {taken:.1f} seconds")
    show()
    opening = zip(game.root.moves, solution.strategy(game.root)[:, 0], strict=True)
    show_table(("First move", "How often"), [(move, f"{chance:.1%}") for move, chance in opening])
