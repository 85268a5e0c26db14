"""`teenpatti tables`."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from teenpatti.cli.commands.serve import DbOption
from teenpatti.cli.output import show, show_table

if TYPE_CHECKING:
    from teenpatti.table import Table

EXAMPLES = ("teenpatti tables", "teenpatti tables 6B3KH7WHN4KP --public-url https://cards.example.org")


def command(
    code: Annotated[
        str | None, typer.Argument(metavar="CODE", help="Print this table’s owner’s link.")
    ] = None,
    db: DbOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="TEENPATTI_PUBLIC_URL",
            metavar="URL",
            help="The server’s address. By default, this computer’s on its Wi-Fi, with port 8330.",
        ),
    ] = None,
) -> None:
    """List the saved tables, or print a link to an owner’s seat.

    A browser keeps a seat only for the address at which it was taken. The link brings the owner back
    after the address has changed, or their phone is lost. The server may be running.
    """
    from teenpatti.protocol.errors import unknown_table
    from teenpatti.server.addresses import wifi_address
    from teenpatti.server.keys import read_code, spare_token
    from teenpatti.server.options import DEFAULT_PORT, read_public_url
    from teenpatti.store.errors import damaged
    from teenpatti.store.reading import saved_tables

    address = read_public_url(public_url) or f"http://{wifi_address() or 'localhost'}:{DEFAULT_PORT}"
    with saved_tables(db) as saved:
        if code is None:
            rows = [_row(*found) for found in saved.find()]
            headings = ("Table", "Owner", "Players", "Evenings", "Last played")
            return show_table(headings, rows) if rows else show("No table has been saved here.")
        found = [*saved.find(read_code(code) or "?")]
        if not found:
            raise unknown_table()
        table = found[0][2]
        if table is None:
            raise damaged()
        show(f"Give this only to {table.owning.name}. It opens their seat and their cards.")
        return show(f"{address}/t/{table.code}#seat={spare_token(saved.secret(), table.code, table.owning)}")


def _row(code: str, saved_at: int, table: "Table | None") -> tuple[object, ...]:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved_at))
    if table is None:
        return code, "(damaged)", "", "", when
    players = sum(member.status != "left" for member in table.members)
    return code, table.owning.name, players, table.evening.number, when
