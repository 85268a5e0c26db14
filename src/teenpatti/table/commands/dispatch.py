"""Making a table, joining one, and handing each command to its handler. Each gives a change, or refuses."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from teenpatti.base.phrase import say
from teenpatti.game.variations import STANDARD
from teenpatti.table.change import Change, Context, Draft
from teenpatti.table.commands import (
    admission,
    chat,
    hosting,
    ownership,
    real_cards,
    rounds,
    seating,
    undo,
    wrong_name,
)
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.admission import Visitor
from teenpatti.table.commands.guards import need_host, need_turn
from teenpatti.table.commands.receipts import WATCHER_RECEIPTS_KEPT, version_made, with_receipt
from teenpatti.table.commands.types import Command, HostCommand, NewTable
from teenpatti.table.errors import ForTheGroup, TableError
from teenpatti.table.faces import faces_for_all
from teenpatti.table.settings import Settings
from teenpatti.table.state import Evening, Member, PlayerId, Table

_HANDLERS: dict[type[Command], Callable[[Draft, Member, Any], None]] = {
    commands.Deal: admission.seat_and_deal,
    commands.HoldDeal: rounds.hold_deal,
    commands.Move: rounds.move,
    commands.ChooseVariation: rounds.choose_variation,
    commands.ChooseDealer: rounds.choose_dealer,
    commands.ShowCards: rounds.show_cards,
    commands.SitOut: seating.sit_out,
    commands.SitIn: seating.sit_in,
    commands.StandUp: seating.stand_up,
    commands.Rename: seating.rename,
    commands.ChooseFace: seating.choose_face,
    commands.SayBot: seating.say_bot,
    commands.AddBot: seating.add_bot,
    commands.AddPlayer: seating.add_player,
    commands.Remove: seating.remove,
    commands.Reorder: seating.reorder,
    commands.FreeSeat: seating.free_seat,
    commands.HandOver: ownership.hand_over,
    commands.TakeOver: seating.take_over,
    commands.LetIn: admission.let_in,
    commands.TurnAway: admission.turn_away,
    commands.Configure: hosting.configure,
    commands.Pause: hosting.pause,
    commands.Resume: hosting.resume,
    commands.Lock: hosting.lock,
    commands.PackFor: hosting.pack_for,
    commands.TopUp: hosting.top_up,
    commands.EndEvening: hosting.end_evening,
    commands.NewEvening: hosting.new_evening,
    commands.Chat: chat.chat,
    commands.React: chat.chat,
    commands.LetWatchersChat: chat.let_watchers_chat,
    commands.PinCall: hosting.pin_call,
    commands.Declare: real_cards.declare,
    commands.Undo: undo.undo,
    commands.Redo: undo.redo,
    commands.GiveBackSeat: wrong_name.give_back_seat,
    commands.QuickScore: real_cards.quick_score,
    commands.Correct: real_cards.correct,
}


def create(code: str, request: NewTable, token_hash: str, context: Context) -> Change:
    """A new table, with the caller as its host in seat 0."""
    settings = Settings()
    evening = Evening(1, settings.starting_points, STANDARD)
    draft = Draft(Table(code, request.cards, "p1", "p1", (), settings, evening), context)
    host = seating.join(draft, request.name, token_hash)
    for name in request.players:
        seating.add_player(draft, host, commands.AddPlayer("", name))
    for level in request.bots:
        seating.add_bot(draft, host, commands.AddBot("", level))
    named = {"rules": request.rules, "variation": request.variation}
    hosting.apply_settings(draft, request.settings | {key: v for key, v in named.items() if v is not None})
    if request.deal:
        rounds.start_round(draft)
    draft.set(
        version=1, waiting_since=context.now, host_acted_at=context.now, faces=faces_for_all(draft.table)
    )
    return Change(draft.table, 1)


def join(table: Table, visitor: Visitor, context: Context) -> Change:
    draft = Draft(table, context)
    admission.arrive(draft, visitor)
    return finish(table, draft)


def leave_queue(table: Table, token_hash: str, context: Context) -> Change:
    """It isn't a command, since someone in the queue has no seat to send one from."""
    draft = Draft(table, context)
    admission.leave_queue(draft, token_hash)
    return finish(table, draft)


def give_pass(table: Table, actor: Member, pass_hash: str, context: Context) -> Change:
    """Accept one more one-time link. It isn't a command, since only the host may hear its secret."""
    need_host(table, actor)
    draft = Draft(table, context)
    admission.add_pass(draft, pass_hash)
    return finish(table, draft)


def submit(
    table: Table,
    player: PlayerId,
    command: Command,
    context: Context,
    follow: Callable[[Draft], None] | None = None,
) -> Change:
    """Carry out a player's command, at most once for each of its ids.

    One that reaches beyond a group's table raises ForTheGroup, unless the group is here to `follow` it.
    """
    actor = table.member(player)
    if actor is None:
        raise TableError("not_seated", say("Join the table first."))
    receipts = table.receipts.get(player, "")
    if (version := version_made(receipts, command)) is not None:
        return Change(table, version, repeated=True)
    taking_back = isinstance(command, commands.TakeOver) and player == table.owner
    if actor.status == "left" and not (taking_back or isinstance(command, commands.SitIn)):
        raise TableError("not_seated", say("You have left the table. Sit down again first."))
    if isinstance(command, HostCommand):
        need_host(table, actor)
    need_turn(table, command)
    draft = Draft(table, context)
    if player == table.host:
        draft.set(host_acted_at=context.now)
    _HANDLERS[type(command)](draft, actor, command)
    hosting.apply_starting_points(draft)  # an undo can bring back an evening that hasn't begun
    if follow:
        follow(draft)
    elif table.group and _reaches_the_group(table, draft.table, command):
        raise ForTheGroup(table.group.code)
    receipts = with_receipt(receipts, command, table.version + 1)
    draft.set(receipts=draft.table.receipts | {player: receipts})
    return finish(table, draft, command)


def _reaches_the_group(before: Table, after: Table, command: Command) -> bool:
    """Names and evenings are the group's, and so are the points of someone who may be at another table."""
    if isinstance(command, commands.QuickScore | commands.Correct | commands.Undo | commands.Redo):
        old, new = before.evening.scores, after.evening.scores
        return any(m.status == "left" and old.get(m.id) != new.get(m.id) for m in after.members)
    return isinstance(command, commands.Rename | commands.NewEvening)


def submit_as_watcher(table: Table, command: commands.Remark, context: Context) -> Change:
    """Carry out a watcher's chat or reaction, at most once for each id under their name."""
    receipts, signed = table.watcher_receipts, replace(command, id=repr((command.name, command.id)))
    if (version := version_made(receipts, signed)) is not None:
        return Change(table, version, repeated=True)
    need_turn(table, command)
    draft = Draft(table, context)
    chat.chat_as_watcher(draft, command)
    draft.set(watcher_receipts=with_receipt(receipts, signed, table.version + 1, WATCHER_RECEIPTS_KEPT))
    return finish(table, draft, command)


def finish(before: Table, draft: Draft, command: Command | None = None) -> Change:
    """Turn a draft into the table's next version."""
    if before.queue and not isinstance(command, commands.Undo | commands.Redo):
        # A result stays in sight until the next deal, unless someone gets up after seeing it.
        got_up = not before.live_round and isinstance(command, commands.StandUp | commands.Remove)
        admission.seat_the_queue(draft, may_clear=got_up)
    draft.set(version=before.version + 1)
    rounds.keep_announcement_playable(draft)
    if draft.table.members is not before.members or draft.table.evening.players != before.evening.players:
        draft.set(faces=faces_for_all(draft.table))
    online = draft.context.online
    # Whatever makes a deal possible starts its pause, and each top-up gives time for the next.
    if rounds.deals_itself(draft.table, online) and (
        draft.table.line_count > before.line_count or not rounds.deals_itself(before, online)
    ):
        draft.set(waiting_since=draft.context.now)
    undo.keep_step(before, draft, command)
    number, snapshot = draft.snapshot or (0, None)
    return Change(draft.table, draft.table.version, draft.lines, snapshot, number, draft.snapshots_kept)
