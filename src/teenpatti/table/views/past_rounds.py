"""Past rounds, as one reader may know them."""

from typing import Any

from msgspec import Struct

from teenpatti.base.phrase import Phrase, say
from teenpatti.bots import coach
from teenpatti.game.cards import Cards
from teenpatti.game.format.record import replay_steps, to_record
from teenpatti.game.hands.hand_words import hand_in_full
from teenpatti.game.round.moves import Step
from teenpatti.game.round.round import Round
from teenpatti.game.round.state import Player
from teenpatti.game.round.view import View, became_board
from teenpatti.game.text.story import tell_comparison, tell_ending, tell_step, tell_swap, tell_winners
from teenpatti.game.text.variation_words import variation_rule, variation_title
from teenpatti.table.errors import TableError
from teenpatti.table.queries import bots_among, has_coach
from teenpatti.table.state import Line, Member, PlayerId, Table


class NamedHand(Struct, frozen=True, gc=False):
    name: Phrase
    cards: Cards
    wild: Cards


class Frame(Struct, frozen=True, gc=False):
    """The round just after `seat` moved, or as dealt. `review` is the coach's word on the reader's move."""

    seat: int | None
    story: list[Phrase]
    pot: int
    stake: int
    board: Cards
    players: tuple[Player, ...]
    cards: tuple[Cards, ...]
    hands: list[NamedHand | None]
    review: coach.Decision | None


class Replay(Struct, frozen=True):
    title: Phrase
    rule: Phrase
    ids: tuple[PlayerId, ...]
    names: tuple[str, ...]
    you: int | None
    dealer: int
    frames: list[Frame]


def trusted_seat(line: Line, reader: Member | None) -> int | None:
    """The reader's seat in a round, unless it was dealt before their phone had the seat."""
    if reader is None or reader.id not in line.players or not reader.trusted_with(line.deal):
        return None
    return line.players.index(reader.id)


def record_for(line: Line, reader: Member | None) -> dict[str, Any]:
    return to_record(_round_of(line), line.names, seat=trusted_seat(line, reader))


def replay_for(table: Table, line: Line, reader: Member | None) -> Replay:
    """Each step with the cards that the reader knew then, played from their record, which has no others."""
    round, seat = _round_of(line), trusted_seat(line, reader)
    record = record_for(line, reader)
    bots = bots_among(table, line.players)
    decisions = coach.review(round, seat, bots) if seat is not None and has_coach(table) else ()
    reviews = {decision.step: decision for decision in decisions}
    played = replay_steps(record)
    before, done = next(played)[0].view(seat), 0
    boots = say("Everyone puts in the boot of {boot}.", boot=round.rules.boot)
    frames = [_frame(before, None, [say("{name} deals.", name=line.names[round.dealer]), boots], None)]
    for then, steps in played:
        # The real round's ending has any cards that were shown afterwards.
        after = (round if then.over else then).view(seat)
        story = _story(before, steps, after, line.names)
        story += tell_ending(after, line.names, name_hands=False, turned_up=bool(round.volunteered))
        if steps[0].move == "swap":
            story[1:1] = tell_swap(then, steps[0].seat)
        frames.append(_frame(after, steps[0].seat, story, reviews.get(done)))
        before, done = after, done + len(steps)
    title, rule = variation_title(round.variation), variation_rule(round.variation)
    return Replay(title, rule, line.players, line.names, seat, round.dealer, frames)


def _round_of(line: Line) -> Round:
    if line.round is None:
        raise no_such_round()
    return line.round


def no_such_round() -> TableError:
    return TableError("not_found", say("There is no such round to replay."))


def _story(before: View, steps: tuple[Step, ...], after: View, names: tuple[str, ...]) -> list[Phrase]:
    story = [tell_step(step, names) for step in steps]
    for comparison in after.comparisons[len(before.comparisons) :]:
        if comparison.kind == "sideshow" and after.you in comparison.seats:
            story += tell_comparison(after, comparison, names, name_hands=False)
    return story + tell_winners(after.pots, names)


def _frame(view: View, seat: int | None, story: list[Phrase], review: coach.Decision | None) -> Frame:
    hands = [_named_hand(view, seat) for seat in range(len(view.players))]
    return Frame(seat, story, view.pot, view.stake, view.board, view.players, view.cards, hands, review)


def _named_hand(view: View, seat: int) -> NamedHand | None:
    hand = None if became_board(view, seat) else view.hand(seat)
    return NamedHand(hand_in_full(hand), hand.cards, hand.wild) if hand else None
