"""Running the evening: its settings, pauses, top-ups and end."""

from collections.abc import Mapping

from msgspec.structs import replace

from teenpatti.base.call_link import clean_link
from teenpatti.base.phrase import say
from teenpatti.base.switches import LARGEST_NUMBER
from teenpatti.game.rules import FEWEST_PLAYERS
from teenpatti.table import calling, notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.chat import clear_silenced_watchers
from teenpatti.table.commands.guards import need_no_round, need_player, read_points
from teenpatti.table.commands.rounds import announce_variation, pay_top_up, play
from teenpatti.table.errors import TableError
from teenpatti.table.queries import dealt_in, round_seat
from teenpatti.table.settings import changed_settings
from teenpatti.table.state import Balance, Evening, Member, Table


def configure(draft: Draft, _: Member, command: commands.Configure) -> None:
    change_settings(draft, command.settings)


def change_settings(draft: Draft, typed: Mapping[str, object]) -> None:
    before = draft.table.settings
    apply_settings(draft, typed)
    if draft.table.settings.rules != before.rules:
        draft.note(notes.RULES_CHANGED)
    elif draft.table.settings != before:
        draft.note(notes.SETTINGS_CHANGED)


def apply_settings(draft: Draft, typed: Mapping[str, object]) -> None:
    table = draft.table
    old, new = table.settings, changed_settings(table.settings, typed, real_cards=table.cards == "real")
    if new.rules != old.rules and table.live_round:
        raise TableError("round_in_play", say("House rules change only between rounds."))
    if new.ends_at != old.ends_at and new.ends_at is not None and new.ends_at <= draft.context.now:
        raise TableError("bad_rule", say("That finishing time has already passed."))
    draft.set(settings=new)
    apply_starting_points(draft)
    if new.rules != old.rules:
        new.rules.check_players(max(FEWEST_PLAYERS, len(dealt_in(draft.table))))
        draft.set_evening(boot_times=1)
    if (new.variations, new.variation_choice) != (old.variations, old.variation_choice):
        # People come and go, so a list may hold games that don't suit this many, as long as one does.
        count = max(len(dealt_in(draft.table)), calling.ENOUGH_FOR_ANY_GAME)
        if new.variation_choice == "fixed" or not calling.playable(draft.table, count):
            new.variations[0].check_players(count)
        announce_variation(draft)
    if new.ends_at != old.ends_at and table.evening.called_off == "time":
        draft.set_evening(called_off=None)
    if table.evening.called_off and _adds_rounds(table, new.rounds):
        _go_on(draft)
    if (new.turn_seconds, new.auto_deal) != (old.turn_seconds, old.auto_deal):
        draft.set(waiting_since=draft.context.now)


def apply_starting_points(draft: Draft) -> None:
    """Until the first deal, everyone has the starting points of the settings, and any top-ups."""
    evening, points = draft.table.evening, draft.table.settings.starting_points
    if points != evening.starting_points and not evening.played and evening.round is None:
        scores = {
            player: Balance(points + old.top_ups, old.top_ups) for player, old in evening.scores.items()
        }
        draft.set_evening(starting_points=points, scores=scores)


def _adds_rounds(table: Table, rounds: int | None) -> bool:
    agreed, begun = table.settings.rounds, table.evening.played + bool(table.live_round)
    return agreed is not None if rounds is None else rounds > max(agreed or 0, begun)


def _go_on(draft: Draft) -> None:
    settings = draft.table.settings
    if settings.ends_at is not None and settings.ends_at <= draft.context.now:
        draft.set(settings=replace(settings, ends_at=None))
    draft.set_evening(called_off=None)
    if not draft.table.live_round:
        draft.set(waiting_since=draft.context.now)
    draft.note(notes.EVENING_GOES_ON)


def pause(draft: Draft, _: Member, __: commands.Pause) -> None:
    draft.set(paused=True)
    draft.note(notes.PAUSED)


def resume(draft: Draft, _: Member, __: commands.Resume) -> None:
    draft.set(paused=False, waiting_since=draft.context.now)
    draft.note(notes.RESUMED)


def lock(draft: Draft, _: Member, command: commands.Lock) -> None:
    draft.set(locked=command.locked, passes=())
    if command.locked and draft.table.watchers_chat:
        draft.set(watchers_chat=None)
    clear_silenced_watchers(draft)
    draft.note(notes.LOCKED if command.locked else notes.UNLOCKED)


def pin_call(draft: Draft, _: Member, command: commands.PinCall) -> None:
    draft.set(call=None if command.link is None else clean_link(command.link))
    draft.note(notes.CALL_PINNED if draft.table.call else notes.CALL_REMOVED)


def pack_for(draft: Draft, _: Member, command: commands.PackFor) -> None:
    member, round = need_player(draft.table, command.player), draft.table.live_round
    if round is None or round_seat(draft.table, member.id) not in round.bettors:
        raise TableError("not_allowed", say("{name} isn’t betting in this round.", name=member.name))
    draft.note(notes.PACKED_FOR.fill(name=member.name), member)
    play(draft, member.id, "leave")
    draft.set_member(member.id, status="sitting_out")


def top_up(draft: Draft, _: Member, command: commands.TopUp) -> None:
    table = draft.table
    member, points = need_player(table, command.player), read_points(command.points, 1, LARGEST_NUMBER)
    if table.live_round and member.id in table.evening.players:
        # More points now would change what they can bet, and the side pots.
        waiting = table.evening.top_ups_waiting
        draft.set_evening(top_ups_waiting=waiting | {member.id: waiting.get(member.id, 0) + points})
        draft.note(notes.TOP_UP_WAITS.fill(name=member.name, points=points), member)
    else:
        pay_top_up(draft, member, points, table.evening.played)


def end_evening(draft: Draft, _: Member, __: commands.EndEvening) -> None:
    draft.set_evening(called_off="host")
    draft.note(notes.LAST_ROUND if draft.table.live_round else notes.EVENING_ENDED)


def new_evening(draft: Draft, _: Member, __: commands.NewEvening) -> None:
    start_evening(draft)


def start_evening(draft: Draft) -> None:
    table = draft.table
    need_no_round(table)
    old, settings = table.evening, table.settings
    if settings.ends_at is not None and settings.ends_at <= draft.context.now:
        apply_settings(draft, {"ends_at": None})
    number = old.number + 1 if old.scores else old.number
    draft.set(evening=Evening(number, settings.starting_points, old.variation, old.line_count), undo_depth=0)
    announce_variation(draft)
    draft.next_turn()
    draft.note(notes.NEW_EVENING.fill(points=settings.starting_points))
