"""`teenpatti tables`."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from teenpatti.cli.commands.serve import DbOption
from teenpatti.cli.output import show, show_table

if TYPE_CHECKING:
    from teenpatti.group.state import Group
    from teenpatti.store.reading import SavedTables
    from teenpatti.table import Table

EXAMPLES = ("teenpatti tables", "teenpatti tables 6B3KH7WHN4KP --public-url https://cards.example.org")


def command(
    code: Annotated[
        str | None,
        typer.Argument(
            metavar="CODE", help="Print the link of this table’s owner, or this group’s organiser."
        ),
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
    """List the saved tables and groups, or print a link to an owner’s seat.

    A browser keeps a seat only for the address at which it was taken. The link brings the owner back
    after the address has changed, or their phone is lost. The server may be running.
    """
    from teenpatti.server.addresses import wifi_address
    from teenpatti.server.keys import read_code
    from teenpatti.server.options import DEFAULT_PORT, read_public_url
    from teenpatti.store.reading import saved_tables

    address = read_public_url(public_url) or f"http://{wifi_address() or 'localhost'}:{DEFAULT_PORT}"
    with saved_tables(db) as saved:
        if code is None:
            _list(saved)
        else:
            _print_link(saved, read_code(code) or "?", address)


def _list(saved: "SavedTables") -> None:
    from teenpatti.group.state import Group
    from teenpatti.table import Table

    tables = [_row(code, at, _of_table(table) if table else None) for code, at, table in saved.find(Table)]
    groups = [_row(code, at, _of_group(group) if group else None) for code, at, group in saved.find(Group)]
    if tables:
        show_table(("Table", "Owner", "Players", "Evenings", "Last played"), tables)
    if groups:
        show_table(("Group", "Title", "People", "Evenings", "Last changed"), groups)
    if not (tables or groups):
        show("No table has been saved here.")


def _of_table(table: "Table") -> tuple[object, ...]:
    owner = f"(in {table.group.title})" if table.group else table.owning.name
    return owner, sum(member.status != "left" for member in table.members), table.evening.number


def _of_group(group: "Group") -> tuple[object, ...]:
    return group.title, sum(not person.removed for person in group.people), group.tonight.number


def _row(code: str, saved_at: int, details: tuple[object, ...] | None) -> tuple[object, ...]:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved_at))
    return code, *(details or ("(damaged)", "", "")), when


def _print_link(saved: "SavedTables", code: str, address: str) -> None:
    """A group's table is its organiser's."""
    from teenpatti.group.state import Group
    from teenpatti.protocol.errors import unknown_table
    from teenpatti.server.keys import spare_token
    from teenpatti.store.errors import damaged
    from teenpatti.table import Table

    tables = [table for _, _, table in saved.find(Table, code)]
    if tables and tables[0] and tables[0].group:
        code = tables[0].group.code
    found = [*(group for _, _, group in saved.find(Group, code)), *tables]
    if not found:
        raise unknown_table()
    if found[0] is None:
        raise damaged()
    page, owner = ("g", found[0].organising) if isinstance(found[0], Group) else ("t", found[0].owning)
    show(f"Give this only to {owner.name}. It opens their seat and their cards.")
    show(f"{address}/{page}/{code}#seat={spare_token(saved.secret(), code, owner)}")
