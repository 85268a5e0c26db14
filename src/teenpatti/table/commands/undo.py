"""Undo and redo, with real cards.

Each step has a numbered snapshot. Those below `undo_depth` hold the evening before their step, and the
`redo_depth` above it hold the evening after. Undo and redo both swap the table with the nearest one.
"""

from msgspec.structs import replace

from teenpatti.base.phrase import Phrase, say
from teenpatti.game.rules import MOST_PLAYERS
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import need_player, need_real_cards
from teenpatti.table.errors import TableError
from teenpatti.table.events import events_between
from teenpatti.table.names import find_look_alike
from teenpatti.table.queries import seated
from teenpatti.table.state import Evening, Member, PlayerId, Snapshot, Table

_STEPS = (
    commands.Deal,
    commands.Move,
    commands.Declare,
    commands.QuickScore,
    commands.Correct,
    commands.TopUp,
    commands.PackFor,
    commands.StandUp,
    commands.EndEvening,
)


def undo(draft: Draft, actor: Member, _: commands.Undo) -> None:
    table, snapshot = draft.table, draft.context.snapshot
    need_real_cards(table, say("There is no undo with dealt cards, since it would reveal them."))
    if not table.undo_depth or snapshot is None:
        raise TableError("nothing_to_undo", say("There is nothing to undo."))
    _swap(draft, snapshot, table.undo_depth - 1, table.redoes)
    draft.set(undo_depth=table.undo_depth - 1, undoes=snapshot.beyond)
    draft.set(redo_depth=table.redo_depth + 1, redoes=snapshot.what)
    draft.note(notes.UNDONE.fill(name=actor.name, what=snapshot.what), actor, "undo")


def redo(draft: Draft, actor: Member, _: commands.Redo) -> None:
    table, snapshot = draft.table, draft.context.snapshot
    need_real_cards(table)
    if not table.redo_depth or snapshot is None:
        raise TableError("nothing_to_redo", say("There is nothing to redo."))
    # The lines that the undo took back are still stored, since writing another would have ended redo.
    _swap(draft, snapshot, table.undo_depth, table.undoes)
    draft.set(undo_depth=table.undo_depth + 1, undoes=snapshot.what)
    draft.set(redo_depth=table.redo_depth - 1, redoes=snapshot.beyond)
    draft.note(notes.REDONE.fill(name=actor.name, what=snapshot.what), actor, "undo")


def _swap(draft: Draft, snapshot: Snapshot, number: int, beyond: Phrase | None) -> None:
    """Put a snapshot on the table, and keep what was there in its place."""
    before = draft.table
    draft.set(evening=_whole_evening(snapshot, before.evening))
    player = _put_back_member(draft, snapshot)
    if len(seated(draft.table)) > MOST_PLAYERS:
        why = (
            say("All {most} seats are taken. Remove someone else first.", most=MOST_PLAYERS)
            if player
            else say("That round’s players no longer fit at the table. Correct its score instead.")
        )
        raise TableError("table_full", why)
    draft.next_turn()
    if snapshot.evening.deal != before.evening.deal:
        draft.set(first_turn=draft.table.turn)
    draft.snapshot = number, _snapshot_of(before, draft.table, snapshot.what, beyond, player)


def _put_back_member(draft: Draft, snapshot: Snapshot) -> PlayerId | None:
    """Put back the snapshot's member and give their id, unless the seat or the name has a new holder."""
    members, was = draft.table.members, snapshot.member
    if was is None:
        return None
    now = draft.table.member(was.id)
    if now is None and not find_look_alike(was.name, [member.name for member in members]):
        # Someone with no phone and no score is forgotten at the next join after their removal.
        draft.set(members=(*members, was))
    elif now is not None and now == snapshot.member_after:
        draft.set(members=tuple(was if member is now else member for member in members))
    else:
        return None
    return was.id


def keep_step(before: Table, draft: Draft, command: commands.Command | None) -> None:
    """Keep what an undo of this change will need, and drop the steps that it puts out of reach."""
    after = draft.table
    if before.cards != "real" or isinstance(command, commands.Undo | commands.Redo):
        return
    if isinstance(command, commands.NewEvening):
        draft.set(undo_depth=0, undoes=None, redo_depth=0, redoes=None)
        draft.snapshots_kept = 0
        return
    if what := _step_made(before, after, command):
        player = command.player if isinstance(command, commands.Remove | commands.PackFor) else None
        draft.snapshot = before.undo_depth, _snapshot_of(before, after, what, before.undoes, player)
        draft.set(undo_depth=before.undo_depth + 1, undoes=what)
    if before.redo_depth and _what_redo_rests_on(before) != _what_redo_rests_on(after):
        draft.set(redo_depth=0, redoes=None)
        draft.snapshots_kept = draft.table.undo_depth


def _what_redo_rests_on(table: Table) -> object:
    return table.evening, table.members, table.host, table.settings


def _step_made(before: Table, after: Table, command: commands.Command | None) -> Phrase | None:
    """What happened, if it is a step that undo takes back."""
    if isinstance(command, commands.Remove):
        return notes.REMOVED.fill(name=need_player(before, command.player).name)
    if isinstance(command, _STEPS) and after.evening != before.evening:
        events = events_between(before, after)
        return events[0].text if events else notes.WINNER_NAMED
    # Earlier snapshots lean on the round's history, so it can't leave the table without being kept.
    if before.undo_depth and before.evening.round and not _same_round(before.evening, after.evening):
        return notes.ROUND_CLEARED
    return None


def _same_round(one: Evening, other: Evening) -> bool:
    return one.round is not None and other.round is not None and one.deal == other.deal


def _snapshot_of(
    kept: Table, after: Table, what: Phrase, beyond: Phrase | None, player: PlayerId | None
) -> Snapshot:
    """The way from `after` to `kept`. It leaves out the history that they share, so it stays small."""
    evening, round, other = kept.evening, kept.evening.round, after.evening.round
    steps = refusals = 0
    if round and other and _same_round(evening, after.evening):
        steps = min(len(round.history), len(other.history))
        refusals = min(len(round.refusals), len(other.refusals))
        round = replace(round, history=round.history[steps:], refusals=round.refusals[refusals:])
        evening = replace(evening, round=round)
    return Snapshot(evening, what, beyond, steps, refusals, kept.member(player), after.member(player))


def _whole_evening(snapshot: Snapshot, present: Evening) -> Evening:
    round, other = snapshot.evening.round, present.round
    if round is None or other is None:
        return snapshot.evening
    history = other.history[: snapshot.shared_steps] + round.history
    refusals = other.refusals[: snapshot.shared_refusals] + round.refusals
    return replace(snapshot.evening, round=replace(round, history=history, refusals=refusals))
