"""Chat and quick reactions."""

from teenpatti.game.phrase import say
from teenpatti.table import commands
from teenpatti.table.change import Draft
from teenpatti.table.errors import TableError
from teenpatti.table.state import Member
from teenpatti.table.text import clean_chat

REACTIONS = ("👏", "😂", "😮", "😢", "🙏", "🪔")


def chat(draft: Draft, actor: Member, command: commands.Chat) -> None:
    draft.note(say("{name}: {text}", name=actor.name, text=clean_chat(command.text)), actor, "chat")


def react(draft: Draft, actor: Member, command: commands.React) -> None:
    if command.emoji not in REACTIONS:
        raise TableError("bad_chat", say("Choose from {names}.", names=list(REACTIONS)))
    draft.note(say("{name}: {text}", name=actor.name, text=command.emoji), actor, "reaction")
