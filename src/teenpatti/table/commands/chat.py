"""Chat and quick reactions."""

from teenpatti.base.phrase import say
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.errors import TableError
from teenpatti.table.names import clean_chat
from teenpatti.table.state import Member

REACTIONS = ("👏", "😂", "😮", "😢", "🙏", "🪔")


def chat(draft: Draft, actor: Member, command: commands.Chat) -> None:
    draft.note(notes.SAYS.fill(name=actor.name, text=clean_chat(command.text)), actor, "chat")


def react(draft: Draft, actor: Member, command: commands.React) -> None:
    if command.emoji not in REACTIONS:
        raise TableError("bad_chat", say("Choose from {names}.", names=list(REACTIONS)))
    draft.note(notes.SAYS.fill(name=actor.name, text=command.emoji), actor, "reaction")
