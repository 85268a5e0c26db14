"""Questions about a table, answered from its state and never stored."""

from collections.abc import Sequence

from teenpatti.table.state import Member, PlayerId, Table
from teenpatti.table.vocabulary import EveningEnd


def seated(table: Table) -> list[Member]:
    """Who has a seat, clockwise. Someone who left keeps theirs while their last round is on the table."""
    players = table.evening.players
    return [member for member in table.members if member.status != "left" or member.id in players]


def points_of(table: Table, player: PlayerId) -> int:
    evening, round = table.evening, table.live_round
    if round and player in evening.players:
        return round.players[evening.players.index(player)].points
    score = evening.scores.get(player)
    points = score.points if score else evening.starting_points
    return points + table.group.brought.get(player, 0) if table.group else points


def can_pay(table: Table, member: Member) -> bool:
    return points_of(table, member.id) >= table.settings.rules.boot


def dealt_in(table: Table) -> list[Member]:
    """Who would be dealt in now."""
    return [member for member in table.members if member.status == "playing" and can_pay(table, member)]


def in_order_of_play(table: Table, members: Sequence[Member]) -> Sequence[Member]:
    """Members who are listed clockwise, in the order that turns and the deal pass."""
    return members[::-1] if table.settings.anticlockwise else members


def next_dealer(table: Table) -> Member | None:
    """Who deals next, or None while the first dealer is still to be drawn."""
    evening, players = table.evening, dealt_in(table)
    for member in players:
        if member.id == evening.chosen_dealer:
            return member
    order = [member.id for member in in_order_of_play(table, table.members)]
    if evening.last_dealer not in order or not players:
        return None
    last = order.index(evening.last_dealer)
    return min(players, key=lambda member: (order.index(member.id) - last - 1) % len(order))


def evening_end(table: Table) -> EveningEnd | None:
    """Why the evening is over, if it is. More rounds or a top-up can let it go on."""
    evening, rounds = table.evening, table.settings.rounds
    if table.live_round:
        return None
    if evening.called_off:
        return evening.called_off
    if rounds is not None and evening.played >= rounds:
        return "rounds"
    paying = [can_pay(table, member) for member in table.members if member.status != "left"]
    return "no_points" if evening.played and sum(paying) < 2 and not all(paying) else None


def is_last_round(table: Table) -> bool:
    """Whether the round in play, or else the next one, ends the evening."""
    evening, rounds = table.evening, table.settings.rounds
    overrun = table.live_round is not None and rounds is not None and evening.played >= rounds
    return evening.called_off is not None or evening.played + 1 == rounds or overrun


def round_seat(table: Table, player: PlayerId | None) -> int | None:
    """A player's seat in the round on the table, which skips those who weren't dealt in."""
    players = table.evening.players
    return players.index(player) if player in players else None


def barred_moves(table: Table, member: Member) -> tuple[str, ...]:
    """The moves closed to a new phone that isn't shown its seat's cards.

    A look would only double the price, except at the blind limit, where it is the only way to stay in.
    Trying to swap a card would tell whether the hand holds it.
    """
    round, seat = table.live_round, round_seat(table, member.id)
    if round is None or seat is None or table.cards == "real" or member.trusted_with(table.evening.deal):
        return ()
    player, limit = round.players[seat], round.rules.blind_limit
    must_look = seat == round.to_act and limit is not None and player.bets >= limit
    return ("swap",) if player.seen or must_look else ("look", "swap")


def round_names(table: Table) -> list[str]:
    names = {member.id: member.name for member in table.members}
    return [names[player] for player in table.evening.players]


def watchers_may_chat(table: Table) -> bool:
    """A lock is there to keep strangers out, so it silences watchers until the host says otherwise."""
    return not table.locked if table.watchers_chat is None else table.watchers_chat


def is_alone(table: Table) -> bool:
    """Whether the round in play, or else the next, is one person's against bots.

    A program's seat is a person's, as someone holds its token. Watchers and those who sit out don't count.
    """
    players = table.evening.players
    playing = [m for m in table.members if m.id in players] if table.live_round else dealt_in(table)
    return sum(not member.bot for member in playing) == 1 < len(playing)


def bots_will_show(table: Table) -> bool:
    """Whether the bots turn up their cards after the round in play, or else after the next."""
    return table.evening.bots_show if table.live_round else table.settings.bots_show and is_alone(table)


def bots_among(table: Table, players: tuple[PlayerId, ...]) -> tuple[str | None, ...]:
    """Which bot each player is, or None for a person."""
    bots = {member.id: member.bot for member in table.members}
    return tuple(map(bots.get, players))


def has_coach(table: Table) -> bool:
    people = [member for member in seated(table) if not member.bot]
    return table.cards == "dealt" and (table.settings.coach or len(people) == 1)
