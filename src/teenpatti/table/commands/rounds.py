"""Dealing, moves, and what follows the end of a round."""

from collections.abc import Set

from msgspec.structs import replace

from teenpatti.base.errors import MoveError, TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.game.round.moves import parse_move
from teenpatti.game.round.round import Round
from teenpatti.game.rules import FEWEST_PLAYERS
from teenpatti.game.text.variation_words import variation_title
from teenpatti.game.variations import Variation
from teenpatti.table import calling, notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import (
    need_dealable,
    need_host,
    need_no_round,
    need_not_paused,
    need_player,
    need_real_cards,
    unknown_player,
)
from teenpatti.table.errors import TableError
from teenpatti.table.queries import (
    barred_moves,
    bots_will_show,
    dealt_in,
    in_order_of_play,
    next_dealer,
    points_of,
    round_seat,
    seated,
)
from teenpatti.table.state import Balance, Member, PlayerId, Table


def need_may_deal(table: Table, actor: Member) -> None:
    if not _is_choosing(table, actor):
        need_host(table, actor)


def deals_itself(table: Table, online: Set[PlayerId]) -> bool:
    """Whether the next round is only waiting for the pause before an automatic deal."""
    if table.live_round or not table.settings.auto_deal or not table.evening.played:
        return False
    try:
        need_dealable(table)
    except TeenPattiError:
        return False
    return any(member.id in online for member in dealt_in(table))


def hold_deal(draft: Draft, actor: Member, command: commands.HoldDeal) -> None:
    """A hold runs out unless it is renewed, so a lost phone can't keep the table waiting."""
    if any(member != actor and not member.bot for member in dealt_in(draft.table)):
        need_host(draft.table, actor)
    need_no_round(draft.table)
    draft.set(deal_held=command.held, waiting_since=draft.context.now)


def start_round(draft: Draft) -> None:
    table, rng = draft.table, draft.context.rng
    need_dealable(table)
    evening, players = table.evening, in_order_of_play(table, dealt_in(table))
    dealer = players.index(next_dealer(table) or rng.choice(players))
    points = [points_of(table, member.id) for member in players]
    rules, variation = calling.next_rules(table), evening.variation
    if table.cards == "real":
        round = Round.with_cards(points, rules=rules, variation=variation, dealer=dealer)
    else:
        round = Round.deal(points, rules=rules, variation=variation, dealer=dealer, seed=rng)
    draft.next_turn()
    draft.set(deals=table.deals + 1, first_turn=draft.table.turn, deal_held=False)
    draft.set_evening(
        round=round,
        players=tuple(member.id for member in players),
        scores={member.id: Balance(evening.starting_points) for member in players} | evening.scores,
        deal=draft.table.deals,
        picked=None,
        round_line=None,
        last_dealer=players[dealer].id,
        chosen_dealer=None,
        bots_show=bots_will_show(table),
    )


def move(draft: Draft, actor: Member, command: commands.Move) -> None:
    table, player = draft.table, actor.id
    if command.seat is not None:
        need_real_cards(table, say("With dealt cards, everyone plays only their own seat."))
        need_host(table, actor)
        seats = seated(table)
        if not 0 <= command.seat < len(seats):
            raise unknown_player()
        player = seats[command.seat].id
    need_not_paused(table)
    if parse_move(command.move)[0] in barred_moves(table, actor):
        raise MoveError(
            "illegal_move", say("These cards were dealt to your old phone, so you play this round blind.")
        )
    play(draft, player, command.move)
    if actor.misses:
        draft.set_member(actor.id, misses=0)


def play(draft: Draft, player: PlayerId, move: str) -> None:
    round, seat = draft.table.live_round, round_seat(draft.table, player)
    if round is None:
        raise MoveError("illegal_move", say("No round is being played. Wait for the deal."))
    if seat is None:
        raise MoveError("illegal_move", say("You aren’t in this round. You’ll be dealt into the next."))
    advance(draft, round, round.play(move, seat))


def advance(draft: Draft, before: Round, after: Round) -> None:
    """Put the changed round on the table, and score it if it is over."""
    if after.over and draft.table.evening.bots_show:
        after = _with_bots_turned_up(draft.table, after)
    draft.set_evening(round=after)
    last = after.history[-1].move
    if last != "look":
        # A bystander who leaves doesn't give the player to act more time.
        same_decision = last == "leave" and (before.to_act, before.asker) == (after.to_act, after.asker)
        draft.next_turn(restart_clock=not same_decision)
    if after.over:
        evening = draft.table.evening
        draft.write_line("round", dict(zip(evening.players, after.gains, strict=True)), evening.played + 1)
        draft.set_evening(
            round_line=(evening.line_count, replace(draft.lines[evening.line_count], round=None))
        )
        pay_waiting_top_ups(draft, evening.played + 1)
        count_round(draft, [evening.players[seat] for seat in after.pots[0].winners])


def _with_bots_turned_up(table: Table, round: Round) -> Round:
    for member in table.members:
        if member.bot and (seat := round_seat(table, member.id)) is not None:
            round = round.turn_up(seat)
    return round


def pay_waiting_top_ups(draft: Draft, after_round: int) -> None:
    for member in draft.table.members:
        if points := draft.table.evening.top_ups_waiting.get(member.id):
            pay_top_up(draft, member, points, after_round)
    draft.set_evening(top_ups_waiting={})


def pay_top_up(draft: Draft, member: Member, points: int, after_round: int) -> None:
    draft.write_line("top_up", {member.id: points}, after_round)
    draft.note(notes.TOPPED_UP.fill(name=member.name, points=points), member)


def count_round(draft: Draft, winners: list[PlayerId]) -> None:
    """Count a round as played, and announce the next dealer and variation."""
    table = draft.table
    winner_deals = table.settings.winner_deals and len(winners) == 1
    draft.set_evening(played=table.evening.played + 1, chosen_dealer=winners[0] if winner_deals else None)
    announce_variation(draft)


def announce_variation(draft: Draft) -> None:
    """Put up the game that is played unless someone calls another."""
    table = draft.table
    settings, dealer = table.settings, next_dealer(table)
    choice = settings.variation_choice
    games = [] if choice == "fixed" else calling.playable(table, _dealt_to(table))
    games = games or [settings.variations[0]]
    drawn = choice == "random" or (choice == "dealer" and dealer is not None and dealer.bot is not None)
    variation = draft.context.rng.choice(games) if drawn else games[0]
    draft.set_evening(variation=variation, called_by=None, boot_times=1)


def keep_announcement_playable(draft: Draft) -> None:
    """Replace a game that nobody called, if people have come or gone and it can't be played now."""
    table = draft.table
    if table.live_round or table.evening.called_by or table.settings.variation_choice == "fixed":
        return
    games = calling.playable(table, _dealt_to(table))
    if games and table.evening.variation in set(table.settings.variations).difference(games):
        announce_variation(draft)
        draft.set(waiting_since=draft.context.now)


def _dealt_to(table: Table) -> int:
    return max(len(dealt_in(table)), FEWEST_PLAYERS)


def leave_round(draft: Draft, player: PlayerId) -> None:
    """Pack a player who is going away, if they are still betting."""
    round = draft.table.live_round
    if round and round_seat(draft.table, player) in round.bettors:
        play(draft, player, "leave")


def choose_variation(draft: Draft, actor: Member, command: commands.ChooseVariation) -> None:
    table = draft.table
    need_no_round(table)
    variation = Variation.of(command.variation)
    if not (_is_choosing(table, actor) and calling.dealer_may_call(table, variation)):
        need_host(table, actor)
    variation.check_players(calling.players_expected(table))
    calling.check_boot(table, command.boot_times)
    draft.set_evening(variation=variation, called_by=actor.id, boot_times=command.boot_times)
    draft.set(waiting_since=draft.context.now)
    note = notes.VARIATION_CHOSEN
    if command.boot_times > 1:
        note = notes.BOOT_CALLED.fill(boot=calling.next_rules(draft.table).boot)
    draft.note(note.fill(name=actor.name, variation=variation_title(variation)), actor)


def _is_choosing(table: Table, actor: Member) -> bool:
    return table.settings.variation_choice == "dealer" and next_dealer(table) == actor


def choose_dealer(draft: Draft, _: Member, command: commands.ChooseDealer) -> None:
    need_no_round(draft.table)
    dealer = need_player(draft.table, command.player)
    draft.set_evening(chosen_dealer=dealer.id)
    draft.note(notes.DEALS_NEXT.fill(name=dealer.name), dealer)


def show_cards(draft: Draft, actor: Member, _: commands.ShowCards) -> None:
    table = draft.table
    evening, seat = table.evening, round_seat(table, actor.id)
    need_no_round(table)
    hidden = table.cards == "real" or not actor.trusted_with(evening.deal)
    if evening.round is None or evening.round_line is None or seat is None or hidden:
        raise TableError("not_allowed", say("You have no cards to show."))
    round = evening.round.turn_up(seat)
    draft.set_evening(round=round)
    # The round's line gets the cards too, so that replays and exports show them.
    index, line = evening.round_line
    draft.lines[index] = replace(line, round=round)
    if round != evening.round:
        draft.set(waiting_since=draft.context.now)
    draft.note(notes.SHOWS_CARDS.fill(name=actor.name), actor)
