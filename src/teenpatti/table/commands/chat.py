"""Chat and quick reactions, from players and from watchers."""

from typing import Literal

from teenpatti.base.phrase import say
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.errors import TableError
from teenpatti.table.names import clean_chat, clean_name, find_look_alike
from teenpatti.table.queries import watchers_may_chat
from teenpatti.table.state import Member

REACTIONS = ("👏", "😂", "😮", "😢", "🙏", "🪔")


def chat(draft: Draft, actor: Member, command: commands.Remark) -> None:
    if command.name is not None:
        raise TableError("bad_message", say("Only a watcher gives a name with a message."))
    kind: Literal["chat", "reaction"] = "chat" if isinstance(command, commands.Chat) else "reaction"
    draft.note(notes.SAYS.fill(name=actor.name, text=_said(command)), actor, kind)


def chat_as_watcher(draft: Draft, command: commands.Remark) -> None:
    """A watcher has no seat to show a reaction at, so theirs is a line of chat too."""
    if not watchers_may_chat(draft.table):
        raise TableError("not_allowed", say("Only players can chat at this table."))
    name = clean_name(command.name or "")
    if player := find_look_alike(name, (member.name for member in draft.table.members)):
        raise TableError("name_taken", say("{name} is a player here. Choose another name.", name=player))
    draft.watcher_note(notes.WATCHER_SAYS.fill(name=name, text=_said(command)))


def _said(command: commands.Remark) -> str:
    if isinstance(command, commands.Chat):
        return clean_chat(command.text)
    if command.emoji not in REACTIONS:
        raise TableError("bad_chat", say("Choose from {names}.", names=list(REACTIONS)))
    return command.emoji


def let_watchers_chat(draft: Draft, _: Member, command: commands.LetWatchersChat) -> None:
    draft.set(watchers_chat=command.allowed)
    clear_silenced_watchers(draft)
    draft.note(notes.WATCHERS_MAY_CHAT if command.allowed else notes.WATCHERS_SILENCED)


def clear_silenced_watchers(draft: Draft) -> None:
    """What made the host silence the watchers shouldn't stay on the screen."""
    if not watchers_may_chat(draft.table):
        draft.set(notes=tuple(note for note in draft.table.notes if not note.event.watcher))
