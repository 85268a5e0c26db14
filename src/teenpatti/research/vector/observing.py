"""What the seat to act knows, laid out as `Encoding.observe` does it."""

import math
from collections.abc import MutableSequence
from itertools import accumulate
from typing import NamedTuple

from teenpatti.research.compiled import jitable
from teenpatti.research.encoding import RECENT_STEPS, Encoding
from teenpatti.research.vector.state import WILD, BettingPlayers, CardRound, CardRules


class ObservationLayout(NamedTuple):
    """The sizes that an observation depends on, then where each block starts."""

    length: int
    card_columns: int
    step_columns: int
    longest: int
    cards: int
    face_up: int
    board: int
    seats: int
    round: int
    steps: int
    board_places: int = 0  # if there is no such block


def layout_of(encoding: Encoding) -> ObservationLayout:
    blocks = encoding.layout()
    *starts, length = accumulate(map(math.prod, blocks.values()), initial=0)
    sizes = length, blocks["cards"][1], blocks["steps"][1], encoding.longest
    return ObservationLayout(*sizes, **dict(zip(blocks, starts, strict=True)))


@jitable
def observe(
    rules: CardRules,
    at: ObservationLayout,
    round: CardRound,
    players: BettingPlayers,
    out: MutableSequence[float],
) -> None:
    for column in range(at.length):
        out[column] = 0
    count, you = round.players, round.you
    total = count * rules.points
    for seat in range(count):
        player, place = players[seat], seat - you + count * (seat < you)
        known = rules.cards if _knows(rules, round, players, seat) else rules.face_up
        row, hand = place * at.card_columns, seat * rules.cards
        _mark(rules, round, hand, known, out, at.cards + row)
        _mark(rules, round, hand, rules.face_up, out, at.face_up + row)
        all_in, row = player.live and not player.betting, at.seats + 10 * place
        out[row], out[row + 1], out[row + 2] = seat == count - 1, seat == you, seat == round.asker
        out[row + 3], out[row + 4], out[row + 5] = player.seen, not player.live, all_in
        out[row + 6], out[row + 7] = player.points / total, player.paid / total
        out[row + 8], out[row + 9] = all_in * player.all_in_pot / total, player.bets / at.longest
    _mark(rules, round, round.board_at, rules.board, out, at.board)
    for place in range(rules.board if at.board_places else 0):
        _mark(rules, round, round.board_at + place, 1, out, at.board_places + place * at.card_columns)
    out[at.round], out[at.round + 1] = round.pot / total, round.stake / total
    out[at.round + 2], out[at.round + 3] = round.bets / at.longest, round.raises / at.longest
    for back in range(min(round.steps, RECENT_STEPS)):
        step, row = round.history[(round.steps - 1 - back) % RECENT_STEPS], at.steps + back * at.step_columns
        paid, kind, seat = step >> 8, step >> 4 & 15, step & 15
        out[row + seat - you + count * (seat < you)] = out[row + count + kind] = 1
        out[row + at.step_columns - 1] = paid / total


@jitable
def _knows(rules: CardRules, round: CardRound, players: BettingPlayers, seat: int) -> bool:
    """Whether the seat to act knows a hand. One that it saw in a sideshow is one that it beat."""
    player = players[seat]
    if seat == round.you:
        return player.seen
    return (
        rules.on_forehead or player.beaten_by == round.you or (rules.packs_replace_board and not player.live)
    )


@jitable
def _mark(
    rules: CardRules, round: CardRound, first: int, count: int, out: MutableSequence[float], row: int
) -> None:
    jokers = 0
    for place in range(first, first + count):
        card = round.cards[place]
        jokers += card == WILD
        out[row + card] = jokers / (rules.deck_size - WILD) if card == WILD else 1.0
