"""The puzzles that come with the package, and each day's set. Every server has the same file of them."""

import hashlib
from collections.abc import Mapping
from datetime import date
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from teenpatti.base.phrase import say
from teenpatti.game.cards import Cards
from teenpatti.game.round.round import Round

FILE = files("teenpatti.bots").joinpath("data", "puzzles.jsonl")
POINTS = 100
EACH_DAY = 5

# A title mustn't give the answer away.
THEMES = {
    "pack": say("Stay or pack?"),
    "raise": say("Strong hands"),
    "show": say("The last two"),
    "sideshow": say("Sideshows"),
    "blind": say("Playing blind"),
    "wild": say("Wild cards"),
}


class Position(Struct, frozen=True):
    """A round by the `friendly` rules, as far as one seat's turn, with only the cards that it knows."""

    variation: str
    players: int
    seat: int
    cards: Cards | None
    board: Cards
    moves: tuple[str, ...]

    @property
    def id(self) -> str:
        """It follows from the position, so an old link never opens a different puzzle."""
        return hashlib.blake2s(msgspec.json.encode(self), digest_size=4).hexdigest()

    def dealt(self) -> Round:
        hands = [self.cards if seat == self.seat else None for seat in range(self.players)]
        return Round.with_cards([POINTS] * self.players, hands, board=self.board, variation=self.variation)

    def played(self) -> Round:
        round = self.dealt()
        for move in self.moves:
            round = round.play(move)
        return round


class Puzzle(Struct, frozen=True):
    """`seed` dealt and played its round. `gains` are what each move wins from here on, in play-outs."""

    theme: str
    seed: int
    position: Position
    gains: dict[str, float]

    @property
    def answer(self) -> str:
        return max(self.gains, key=self.gains.__getitem__)


class Provenance(Struct, frozen=True):
    """The file's first line: the `expert_digest` of the expert that chose its puzzles."""

    expert: str


def expert_digest() -> str:
    return hashlib.blake2s(files("teenpatti.bots").joinpath("data", "expert.npz").read_bytes()).hexdigest()


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """Every puzzle by its id."""
    lines = FILE.read_bytes().splitlines()[1:]
    return {puzzle.position.id: puzzle for puzzle in map(msgspec.json.Decoder(Puzzle).decode, lines)}


def of_theme(theme: str) -> list[str]:
    return [id for id, puzzle in puzzles().items() if puzzle.theme == theme]


def daily(day: date) -> list[str]:
    """The ids of a day's puzzles. The themes take turns, and each uses all its own before any repeats."""
    themes = [of_theme(theme) for theme in THEMES]
    first = day.toordinal() * EACH_DAY
    places = (divmod(count, len(themes)) for count in range(first, first + EACH_DAY))
    return [themes[theme][lap % len(themes[theme])] for lap, theme in places]
