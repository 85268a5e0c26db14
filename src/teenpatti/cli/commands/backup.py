"""`teenpatti backup`."""

from pathlib import Path
from typing import Annotated

import typer

from teenpatti.cli.commands.serve import DbOption
from teenpatti.cli.output import show

EXAMPLES = ("teenpatti backup diwali.db", "teenpatti backup copy.db --db games.db")


def command(
    copy: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    db: DbOption = None,
) -> None:
    """Copy the saved games, even while they are played.

    To play from the copy, run: teenpatti serve --db FILE
    """
    from teenpatti.store.backup import back_up

    tables, groups = back_up(db, copy)
    also = f" and {groups} group{'' if groups == 1 else 's'}" if groups else ""
    show(f"Copied {tables} table{'' if tables == 1 else 's'}{also} to {copy}.")
