"""`teenpatti replay`."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any, cast

import msgspec
import typer

from teenpatti.base.errors import MoveError, RecordError, TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.cli.options import JsonOption
from teenpatti.cli.output import complain, progress, show, show_json
from teenpatti.cli.record_file import read_records
from teenpatti.game.cards import HIDDEN, pretty
from teenpatti.game.format.record import player_names, replay
from teenpatti.game.round.dealing import as_dealt
from teenpatti.game.round.round import Round
from teenpatti.game.text.story import tell_comparison, tell_ending, tell_step, tell_swap, tell_winners
from teenpatti.game.text.variation_words import variation_rule, variation_title

EXAMPLES = ("teenpatti replay evening.jsonl", "teenpatti replay --json - < round.json")


def command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Round records as JSON or JSON Lines, or - for standard input."),
    ],
    as_json: JsonOption = False,
) -> None:
    """Check recorded rounds, and tell each in words.

    It goes on after a bad record, and exits with 1 if there was any. With --json it prints one
    line for each record.
    """
    failed = False
    for name in files:
        for number, (line, record) in enumerate(_records(name), 1):
            try:
                if isinstance(record, RecordError):
                    raise record
                round = replay(record)
            except TeenPattiError as error:
                failed = True
                if as_json:
                    show_json({"error": _failure(error, line)})
                else:
                    sys.stdout.flush()
                    complain(f"{name}, line {line}: {error}")
                continue
            if as_json:
                show_json(_result(round))
            else:
                _tell(number, round, player_names(record))
    raise typer.Exit(int(failed))


def _records(name: str) -> Iterator[tuple[int, Any]]:
    piped = cast(io.BufferedReader, sys.stdin.buffer) if name == "-" else None
    with nullcontext(piped) if piped else Path(name).open("rb") as file:
        # On a terminal the rounds scrolling by are the progress, and a pipe has no size to measure.
        size = os.fstat(file.fileno()).st_size if file.seekable() and not sys.stdout.isatty() else 0
        line = done = 0
        with progress("Replaying", size) if size else nullcontext() as advance:
            for line, record in read_records(file):
                yield line, record
                if advance:
                    advance(file.tell() - done)
                    done = file.tell()
    if not line:
        yield 1, RecordError("bad_record", say("There are no records here."))


def _result(round: Round) -> dict[str, object]:
    return {
        "over": round.over,
        "points": round.points,
        "pot": round.pot,
        "stake": round.stake,
        "to_act": round.to_act,
        "shown": round.shown,
        "offers": msgspec.to_builtins(round.offers()),
    }


def _failure(error: TeenPattiError, line: int) -> dict[str, object]:
    move = {"move": error.move} if isinstance(error, MoveError) and error.move is not None else {}
    return {"code": error.code, **move, "message": str(error), "line": line}


def _tell(number: int, round: Round, names: Sequence[str]) -> None:
    show(f"Round {number}: {variation_title(round.variation)}. {variation_rule(round.variation)}", "bold")
    for line in _story(round, names):
        show(f"  {line}")
    show()


def _story(round: Round, names: Sequence[str]) -> Iterator[object]:
    # Show every card in the record, even those that the table never saw.
    view = msgspec.structs.replace(round.view(), cards=round.cards, comparisons=round.comparisons)
    yield f"{names[round.dealer]} deals. The boot is {round.rules.boot}."
    swaps = {swap.seat: swap for swap in round.swaps}
    for seat, name in enumerate(names):
        cards = as_dealt(round, seat)
        as_ended = seat in swaps and swaps[seat].given_up == HIDDEN and HIDDEN not in cards
        yield f"  {pretty(*cards):{4 * len(cards)}} {name}{', after the swap' if as_ended else ''}"
    if round.first_board:
        yield f"The board is {pretty(*round.first_board)}."
    sideshows = iter(round.comparisons)
    for step in round.history:
        if step.move == "beaten":
            yield from (f"  {line}" for line in tell_comparison(view, next(sideshows), names))
        yield tell_step(step, names)
        if step.move == "swap":
            yield from (f"  {line}" for line in tell_swap(round, step.seat))
        if round.variation.packs_replace_board and step.move in ("pack", "leave", "beaten"):
            yield f"The board is now {pretty(*round.cards[step.seat])}."
    yield from tell_ending(view, names)
    yield from tell_winners(round.pots, names)
    if round.to_act is not None:
        moves = ", ".join(map(str, round.offers()))
        yield f"The record stops with {round.pot} in the pot. {names[round.to_act]} can play: {moves}."
    elif not round.over:
        yield f"The record stops with {round.pot} in the pot, while hands are being compared."
    totals = zip(names, round.points, round.gains, strict=True)
    yield "Points: " + ", ".join(f"{name} {points} ({gain:+})" for name, points, gain in totals) + "."
