"""Finding the commands, running one, and turning whatever goes wrong into a sentence."""

import importlib
import io
import os
import sys
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Any, NoReturn, get_type_hints

import typer
from typer.core import TyperCommand

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.spelling import plain_digits
from teenpatti.cli.output import complain, discard_output

COMMANDS = (
    "serve",
    "play",
    "compare",
    "odds",
    "replay",
    "rules",
    "tables",
    "backup",
    "arena",
    "train",
    "solve",
)
EXAMPLES = (
    "teenpatti",
    "teenpatti play",
    'teenpatti compare "As Kd Qh" "7c 7d 7h"',
    "teenpatti odds --help",
)
# The extra that brings each optional module.
_EXTRAS = dict.fromkeys(("numba", "pettingzoo", "gymnasium", "pyspiel", "open_spiel"), "research") | {
    "psycopg": "postgres"
}


def main(args: Sequence[str] | None = None) -> NoReturn:
    args = list(sys.argv[1:] if args is None else args)
    if not args or (args[0].startswith("--") and args[0] not in ("--help", "--version")):
        args.insert(0, "serve")
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # it was closed before we began, as by `>&-` or pythonw
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115, PTH123 - open until the exit
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would pick a code page that has no suits
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            # Expanding arguments, as Typer does on Windows, would take the unknown card ?? for a pattern.
            build_app(args[0])(args, prog_name="teenpatti", windows_expand_args=False)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        discard_output()  # the pipe was closed, as by `head`
    except Exception as error:
        if os.environ.get("TEENPATTI_DEBUG"):
            raise
        complain(_explain(error))
    sys.exit(1)


def _explain(error: Exception) -> str:
    if isinstance(error, TeenPattiError):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and (extra := _EXTRAS.get(str(error.name).split(".")[0])):
        return f'This needs {error.name}. In the project’s folder, run: pip install ".[{extra}]"'
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return f"Something went wrong: {error!r}. To report it, run this again with TEENPATTI_DEBUG=1."


def build_app(wanted: str = "") -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(epilog=_epilog(EXAMPLES))(_teenpatti)
    # Loading only the command that was asked for keeps start-up quick.
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        module = importlib.import_module(f"teenpatti.cli.commands.{name}")
        app.command(name, cls=_AnyDigits, epilog=_epilog(module.EXAMPLES))(module.command)
    return app


class _AnyDigits(TyperCommand):
    """A command whose numeric options take any script's digits. Typer alone reads only 0 to 9."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        hints, numbers = get_type_hints(self.callback), (int, float, int | None, float | None)
        numeric = {
            flag for param in self.params if hints.get(param.name or "") in numbers for flag in param.opts
        }
        plain = [
            plain_digits(arg) if before in numeric or arg.partition("=")[0] in numeric else arg
            for before, arg in pairwise(["", *args])
        ]
        return super().parse_args(ctx, plain)


def _epilog(examples: Iterable[str]) -> str:
    return "\n  ".join(["\b\nExamples:", *examples])  # \b stops the lines from being rewrapped


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("teenpatti", version("teenpatti"))
        raise typer.Exit


def _teenpatti(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Teen Patti, free and for points only.

    With no command, it serves the game to your home network and opens it in the browser.
    """
