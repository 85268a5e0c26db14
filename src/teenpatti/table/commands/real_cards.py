"""What only tables with real cards need: declared winners, quick scores and corrections."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import say
from teenpatti.game.hands.best_hand import read_board, read_hand
from teenpatti.game.hands.verdict import compare
from teenpatti.game.round.dealing import MOST_POINTS
from teenpatti.game.round.round import Round
from teenpatti.game.round.showdown import decide, question_of, rank_hands
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import (
    need_evening_on,
    need_host,
    need_no_round,
    need_not_paused,
    need_player,
    need_real_cards,
    read_points,
)
from teenpatti.table.commands.rounds import advance, count_round
from teenpatti.table.commands.seating import clear_round
from teenpatti.table.errors import TableError
from teenpatti.table.queries import next_dealer, points_of, round_seat, seated
from teenpatti.table.state import Member, Picked, PlayerId, Table


def declare(draft: Draft, actor: Member, command: commands.Declare) -> None:
    table = draft.table
    need_real_cards(table)
    if actor.id not in table.evening.players:
        need_host(table, actor)
    need_not_paused(table)
    round = table.live_round
    question = question_of(round)
    assert round is not None
    seat = round_seat(table, actor.id)
    packed = seat is not None and round.players[seat].status == "packed"
    if question.kind == "sideshow" and packed and actor.id != table.host:
        raise TableError("not_host", say("You have packed, so you can’t settle this sideshow."))
    # Messages number the table's seats; the round numbers only those who were dealt in.
    compared = {table.evening.players[seat]: seat for seat in question.seats}
    seats = {index: compared[m.id] for index, m in enumerate(seated(table)) if m.id in compared}
    if command.winners is not None and command.hands is None and command.board is None:
        draft.set_evening(picked=None)
        after = round.declare(seats.get(winner, -1) for winner in command.winners)
    elif command.winners is None and command.hands is not None and set(command.hands) == set(seats):
        after = _judge(
            draft, actor, round, {seats[i]: cards for i, cards in command.hands.items()}, command.board
        )
    else:
        raise MoveError(
            "bad_outcome", say("Name the winners, or else give the cards of every hand being compared.")
        )
    advance(draft, round, after)
    picked, round_line = draft.table.evening.picked, draft.table.evening.round_line
    if question.kind == "showdown" and picked and round_line:
        # Everyone saw these cards, so replays, records and highlights get them. A sideshow's stay secret.
        index, line = round_line
        draft.lines[index] = replace(line, round=_with_cards(after, picked))


def _with_cards(round: Round, picked: Picked) -> Round:
    """A finished round with its showdown's cards filled in."""
    cards, first_board = dict(enumerate(round.cards)) | picked.cards, picked.board
    packed = [step.seat for step in round.history if step.move in ("pack", "leave", "beaten")]
    if packed and round.plan.dealing.packs_replace_board:
        cards[packed[-1]], first_board = picked.board, round.first_board
    return replace(
        round,
        cards=tuple(cards.values()),
        first_board=first_board,
        board=picked.board,
        comparisons=(*round.comparisons[:-1], replace(round.comparisons[-1], board=picked.board)),
    )


def _judge(
    draft: Draft,
    actor: Member,
    round: Round,
    typed: Mapping[int, str | list[str]],
    board: str | list[str] | None,
) -> Round:
    variation = round.variation
    cards = {seat: read_hand(hand, variation) for seat, hand in typed.items()}
    verdict = compare(list(cards.values()), variation=variation, board=board, rules=round.rules)
    draft.set_evening(picked=Picked(actor.id, cards, read_board(board, variation)))
    return decide(round, rank_hands(dict(zip(cards, verdict.hands, strict=True))))


def quick_score(draft: Draft, _: Member, command: commands.QuickScore) -> None:
    table = draft.table
    need_real_cards(table)
    need_no_round(table)
    need_evening_on(table)
    gains = _read_gains(table, command.gains)
    _need_points(table, gains)
    dealer, number = next_dealer(table), table.evening.played + 1
    clear_round(draft)
    draft.set_evening(last_dealer=dealer.id if dealer else None)
    draft.write_line("quick", gains, number)
    count_round(draft, [player for player, gain in gains.items() if gain == max(gains.values())])
    draft.next_turn()
    draft.note(notes.SCORED.fill(number=number, gains=_listed(table, gains)))


def correct(draft: Draft, _: Member, command: commands.Correct) -> None:
    table = draft.table
    need_real_cards(table)
    need_no_round(table)
    if not 1 <= command.round <= table.evening.played:
        raise TableError("unknown_round", say("This evening has no such round to correct."))
    gains = _read_gains(table, command.gains)
    difference = Counter(gains)
    for line in draft.context.lines[: table.line_count]:
        if (line.evening, line.number) == (table.evening.number, command.round) and line.kind != "top_up":
            difference.subtract(dict(zip(line.players, line.points, strict=True)))
    if not any(difference.values()):
        raise TableError("bad_amount", say("Those are the scores that the round already has."))
    _need_points(table, difference)
    draft.write_line("correction", difference, command.round)
    if command.round == table.evening.played:
        _forget_old_winner(draft, gains, difference)
    draft.next_turn()
    draft.note(notes.CORRECTED.fill(number=command.round, gains=_listed(table, gains)))


def _forget_old_winner(
    draft: Draft, gains: Mapping[PlayerId, int], difference: Mapping[PlayerId, int]
) -> None:
    """The last round was corrected, so take its result off the table and let its real winner deal."""
    table = draft.table
    clear_round(draft)
    old = _sole_winner({player: gains.get(player, 0) - change for player, change in difference.items()})
    if table.settings.winner_deals and table.evening.chosen_dealer == old:
        draft.set_evening(chosen_dealer=_sole_winner(gains))


def _sole_winner(gains: Mapping[PlayerId, int]) -> PlayerId | None:
    best = [player for player, gain in gains.items() if gain == max(gains.values())]
    return best[0] if len(best) == 1 else None


def _read_gains(table: Table, typed: Mapping[PlayerId, object]) -> dict[PlayerId, int]:
    gains = {
        need_player(table, player, or_left=True).id: read_points(gain, -MOST_POINTS, MOST_POINTS)
        for player, gain in typed.items()
    }
    if len(gains) < 2:
        raise TableError("bad_amount", say("Give the gain or loss of at least two players."))
    if total := sum(gains.values()):
        raise TableError(
            "not_zero",
            say("Gains and losses must add up to 0. These add up to {total}.", total=_signed(total)),
        )
    return gains


def _need_points(table: Table, gains: Mapping[PlayerId, int]) -> None:
    for player, gain in gains.items():
        if (held := points_of(table, player)) + gain < 0:
            name = need_player(table, player, or_left=True).name
            raise TableError(
                "bad_amount", say("{name} has only {held}. Give a top-up first.", name=name, held=held)
            )


def _listed(table: Table, gains: Mapping[PlayerId, int]) -> list[str]:
    return [
        f"{member.name} {_signed(gains[member.id])}" for member in table.members if gains.get(member.id)
    ] or ["0"]


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
