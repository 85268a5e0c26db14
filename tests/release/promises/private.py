"""The private names through which the promises are read. When one moves, only this file follows it."""

from teenpatti.base.phrase import Phrase
from teenpatti.cli.app import build_app
from teenpatti.game.rules import PRESETS
from teenpatti.protocol.errors import status_of
from teenpatti.protocol.messages import Hello
from teenpatti.table import Event, NewPlayer, NewTable, TableView
from teenpatti.table.commands.types import COMMANDS
from teenpatti.table.settings import Settings

__all__ = ["PRESETS", "RECEIVED", "SENT", "Phrase", "build_app", "router", "status_of"]

RECEIVED = COMMANDS | {"hello": Hello, "new table": NewTable, "new player": NewPlayer, "settings": Settings}
SENT = {"view": TableView, "event": Event}


def router():
    # The server is slow to import, and only the routes need it.
    from teenpatti.server.app import make_app
    from teenpatti.server.options import Options

    return make_app(Options(), rooms=None).router
