"""An evening as a pure value: seats, host, commands, deadlines, the score sheet and each viewer's view.

Private: any release may change it.
"""

from teenpatti.table.change import Change, Context
from teenpatti.table.commands.admission import Visitor
from teenpatti.table.commands.dispatch import create, join, submit
from teenpatti.table.commands.types import Command, NewPlayer, NewTable, Remark, read, read_command
from teenpatti.table.errors import TableError
from teenpatti.table.events import events_between, log
from teenpatti.table.runner import Runner
from teenpatti.table.state import Event, Line, Member, PlayerId, Snapshot, Table
from teenpatti.table.timers import due, tick
from teenpatti.table.views.table_view import Views
from teenpatti.table.views.types import TableView

__all__ = [
    "Change",
    "Command",
    "Context",
    "Event",
    "Line",
    "Member",
    "NewPlayer",
    "NewTable",
    "PlayerId",
    "Remark",
    "Runner",
    "Snapshot",
    "Table",
    "TableError",
    "TableView",
    "Views",
    "Visitor",
    "create",
    "due",
    "events_between",
    "join",
    "log",
    "read",
    "read_command",
    "submit",
    "tick",
]
