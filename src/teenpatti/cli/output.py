"""Writing to the terminal. Rich is loaded only when it is used, which keeps `--json` quick."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Control characters, line breaks, marks that reverse the text after them, and halves of characters.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_RED_CARD = r"(?:10|[2-9JQKA])[♥♦]"
_BLACK_CARD = r"(?:10|[2-9JQKA])[♠♣]"


def clean(text: object) -> str:
    """Text that may hold someone's name, with whatever could command a terminal spelled out instead."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def console(*, stderr: bool = False) -> "Console":
    """A Rich console that reads no markup in text. It leaves out colour for pipes and `NO_COLOR`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def styled(text: object, style: str = "") -> "Text":
    """Clean text in a Rich style, with any cards in it coloured."""
    from rich.text import Text

    line = Text(clean(text), style)
    line.highlight_regex(_RED_CARD, "bold red")
    line.highlight_regex(_BLACK_CARD, "bold")
    return line


def show(text: object = "", style: str = "") -> None:
    """Print one line for people to read."""
    if sys.stdout.isatty():
        console().print(styled(text, style), soft_wrap=True)
    else:
        print(clean(text))


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table whose first column holds names and whose others hold figures."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(styled(heading), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(styled, row))
    console().print(table)


def show_json(value: object) -> None:
    """Print one line of JSON, in ASCII so that it survives any pipe."""
    print(json.dumps(value))


def discard_output() -> None:
    """Give up on stdout. Otherwise Python would try it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(text: object) -> None:
    print(f"teenpatti: {clean(text)}", file=sys.stderr)


@contextmanager
def progress(description: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """A progress bar on a terminal's stderr, which vanishes at the end. Yields `advance(amount)`."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich.markup import escape
    from rich.progress import Progress

    # Lines printed meanwhile go above the bar, unless they are on their way to a file or a pipe.
    with Progress(console=console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(escape(clean(description)), total=total)
        yield lambda amount: bar.advance(task, amount)
