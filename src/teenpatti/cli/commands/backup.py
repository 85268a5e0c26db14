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

    count = back_up(db, copy)
    show(f"Copied {count} table{'' if count == 1 else 's'} to {copy}.")
