"""What happens when nobody sends anything: bots, turn clocks, automatic deals and the finishing time."""

import logging
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from teenpatti.bots.habits.manners import Mannered
from teenpatti.game.round.moves import giving_up
from teenpatti.game.round.round import Round
from teenpatti.table import notes
from teenpatti.table.change import Change, Context, Draft
from teenpatti.table.commands.admission import seat_and_start
from teenpatti.table.commands.dispatch import finish
from teenpatti.table.commands.rounds import deals_itself, play
from teenpatti.table.queries import evening_end, is_alone, next_dealer
from teenpatti.table.state import Member, Table


class Pace(NamedTuple):
    """Seconds before a bot's move, the same once only bots are betting, and before an automatic deal.

    A round's first move, and one that follows the bot's look, take `lingering` times as long.
    """

    move: float
    finishing: float
    deal: float
    lingering: float = 1


DEAL_SECONDS = 8
# Several people can't agree on a speed as they play, and the slowest mustn't be rushed.
IN_COMPANY = Pace(1.4, 0.7, DEAL_SECONDS, 1.5)
ALONE = {
    "slow": Pace(1.4, 0.25, DEAL_SECONDS, 1.5),
    "normal": Pace(0.4, 0.06, 4.5),
    "fast": Pace(0.2, 0.03, 3),
}
CHOOSE_SECONDS = 20
HOLD_SECONDS = 15
MISSES_ALLOWED = 2

Timer: TypeAlias = tuple[float, Callable[[Draft], None]]
logger = logging.getLogger(__name__)


def due(table: Table, context: Context) -> float | None:
    """When `tick` next has something to do, if nothing else changes."""
    timer = _next_timer(table, context)
    return timer[0] if timer else None


def tick(table: Table, context: Context) -> Change | None:
    """Do the one thing that is due by now, if any."""
    timer = _next_timer(table, context)
    if timer is None or timer[0] > context.now:
        return None
    draft = Draft(table, context)
    timer[1](draft)
    return finish(table, draft)


def _next_timer(table: Table, context: Context) -> Timer | None:
    """When something is next due, and what."""
    timer = _play_timer(table, context)
    ends_at = table.settings.ends_at
    if ends_at is None or table.evening.called_off or evening_end(table):
        return timer
    return timer if timer and timer[0] < ends_at and context.now < ends_at else (ends_at, _call_time)


def deadline(table: Table, context: Context) -> float | None:
    """When the turn clock runs out or the next round deals itself, for a countdown."""
    timer = _play_timer(table, context)
    return timer[0] if timer and timer[1] is not _bot_moves else None


def _play_timer(table: Table, context: Context) -> Timer | None:
    round, settings = table.live_round, table.settings
    if round is None:
        if not deals_itself(table, context.online):
            return None
        held = HOLD_SECONDS if table.deal_held else 0
        wait, action = held + _seconds_to_deal(table) * context.pace, seat_and_start
    elif round.to_act is None:
        return None
    elif _to_act(table)[1].bot:
        wait, action = _bot_seconds(table, round) * context.pace, _bot_moves
    elif settings.turn_seconds:
        wait, action = settings.turn_seconds, _time_out
    else:
        return None
    if table.paused or not any(m.id in context.online and m.status != "left" for m in table.members):
        return None
    return context.since(table.waiting_since) + wait, action


def _seconds_to_deal(table: Table) -> float:
    dealer = next_dealer(table)
    choosing = table.settings.variation_choice == "dealer" and dealer is not None and not dealer.bot
    return CHOOSE_SECONDS if choosing else _pace(table).deal


def _pace(table: Table) -> Pace:
    return ALONE[table.settings.speed] if is_alone(table) else IN_COMPANY


def _bot_seconds(table: Table, round: Round) -> float:
    """Long enough to follow, and brisk once only bots are left."""
    people = {member.id for member in table.members if not member.bot}
    watched = any(table.evening.players[seat] in people for seat in round.bettors)
    last = round.history[-1] if round.history else None
    # A look doesn't restart the wait, so without lingering the move follows it at once.
    slower = last is None or (last.move == "look" and last.seat == round.to_act)
    pace = _pace(table)
    return (pace.move if watched else pace.finishing) * (pace.lingering if slower else 1)


def _to_act(table: Table) -> tuple[Round, Member]:
    round = table.live_round
    assert round is not None and round.to_act is not None
    member = table.member(table.evening.players[round.to_act])
    assert member is not None
    return round, member


def _bot_moves(draft: Draft) -> None:
    round, bot = _to_act(draft.table)
    try:
        play(draft, bot.id, Mannered(bot.bot or "").choose(round.view(round.to_act), draft.context.rng))
    except Exception as error:
        # Only the kind is logged, since the message might name a card.
        logger.error("A %s bot failed with %s, so it gives up its hand", bot.bot, type(error).__name__)
        play(draft, bot.id, giving_up(round.offers()))


def _time_out(draft: Draft) -> None:
    round, member = _to_act(draft.table)
    draft.note(notes.OUT_OF_TIME.fill(name=member.name), member)
    play(draft, member.id, giving_up(round.offers()))
    draft.set_member(member.id, misses=member.misses + 1)
    if member.misses + 1 >= MISSES_ALLOWED and member.status == "playing":
        draft.set_member(member.id, status="sitting_out")
        draft.note(notes.MISSED_TURNS.fill(name=member.name), member)


def _call_time(draft: Draft) -> None:
    draft.set_evening(called_off="time")
    draft.note(notes.TIME_UP_LAST_ROUND if draft.table.live_round else notes.TIME_UP)
