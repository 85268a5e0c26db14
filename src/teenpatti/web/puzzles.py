"""What the puzzles' page is sent."""

from datetime import date
from functools import cache

from msgspec import Struct

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import Phrase, say
from teenpatti.bots.advice.words import button_for
from teenpatti.bots.coach import hint
from teenpatti.bots.puzzles.collection import THEMES, daily, of_theme, puzzles
from teenpatti.game.cards import Cards
from teenpatti.game.round.view import View
from teenpatti.table.commands.seating import BOT_NAMES
from teenpatti.table.views.parts import hand_view, status_of, variation_view
from teenpatti.table.views.types import HandView, VariationView
from teenpatti.table.vocabulary import Status


class PuzzleTheme(Struct, frozen=True):
    key: str
    title: Phrase
    ids: list[str]


class PuzzleIndex(Struct, frozen=True):
    daily: list[str]
    themes: list[PuzzleTheme]


class PuzzleMove(Struct, frozen=True):
    """`button` is its `data-move`, and `label` its word."""

    button: str
    label: Phrase
    price: int


class PuzzleSeat(Struct, frozen=True):
    name: str
    status: Status
    points: int
    moves: list[PuzzleMove]


class PuzzleChoice(Struct, frozen=True):
    """`gain` is what the move wins from here on, on average, in play-outs."""

    move: PuzzleMove
    gain: float
    best: bool


class PuzzleView(Struct, frozen=True):
    """`seats` go clockwise from the solver's own. `asker` wants a sideshow, and `lines` are the hint's."""

    theme: str
    variation: VariationView
    seats: list[PuzzleSeat]
    asker: str | None
    cards: Cards
    hand: HandView | None
    board: Cards
    pot: int
    pot_limit: int | None
    stake: int
    choices: list[PuzzleChoice]
    lines: tuple[Phrase, ...]


def puzzle_index(day: date) -> PuzzleIndex:
    return PuzzleIndex(daily(day), [PuzzleTheme(key, title, of_theme(key)) for key, title in THEMES.items()])


@cache  # an unknown id raises, so it holds no more than the collection
def puzzle_view(id: str) -> PuzzleView:
    """The position, with the coach's own answer and reasons.

    Raises:
        TeenPattiError: `not_found`, if there is no such puzzle.
    """
    if (puzzle := puzzles().get(id)) is None:
        raise TeenPattiError("not_found", say("There is no such puzzle."))
    position, round = puzzle.position, puzzle.position.dealt()
    made: list[list[PuzzleMove]] = [[] for _ in round.players]
    for move in position.moves:
        before, round = round, round.play(move)
        step = round.history[-1]
        made[step.seat].append(_move(before.view(step.seat), move))
    view = round.view(you := position.seat)
    order = [(you + step) % position.players for step in range(position.players)]
    names = dict(zip(order, ("", *BOT_NAMES), strict=False))
    seats = [
        PuzzleSeat(names[seat], status_of(view.players[seat]), view.players[seat].points, made[seat])
        for seat in order
    ]
    advice = hint(view)
    return PuzzleView(
        theme=puzzle.theme,
        variation=variation_view(view.variation, view.board),
        seats=seats,
        asker=None if view.asker is None else names[view.asker],
        cards=view.cards[you],
        hand=hand_view(position.cards, view.variation, view.board, view.rules.a23)
        if position.cards
        else None,
        board=view.board,
        pot=view.pot,
        pot_limit=view.rules.pot_limit,
        stake=view.stake,
        choices=[
            PuzzleChoice(_move(view, move), gain, move == advice.move) for move, gain in puzzle.gains.items()
        ],
        lines=advice.lines,
    )


def _move(view: View, move: str) -> PuzzleMove:
    word, _, amount = move.partition(" ")
    offer = view.offer(word)
    assert offer is not None
    price = int(amount or offer.cost)
    return PuzzleMove("raise" if price > offer.cost else word, button_for(view, move), price)
