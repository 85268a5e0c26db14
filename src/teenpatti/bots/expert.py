"""The trained bot: its book where that has the position, and otherwise a small network."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.bots.actions import CHOICES, move_for_choice
from teenpatti.bots.base import Mix, MixedBot, own_seat, rivals
from teenpatti.bots.book import BANDS, EDGES, Book, look_up
from teenpatti.bots.features import (
    FIRST_INPUTS,
    INPUTS,
    PUBLIC,
    Floats,
    end_features,
    hand_features,
    public_features,
)
from teenpatti.bots.habits.party import by_pot_odds, plays_by_pot_odds, swap_move
from teenpatti.bots.spot import Spot, Tallies, can, read
from teenpatti.bots.standing import ends_on_forehead, hands_dealt, rival_hands, strength
from teenpatti.game.round.view import View

__all__ = ["Expert"]

Probabilities: TypeAlias = NDArray[np.float64]

# Training keeps every move a little likely so as to go on testing it. In play, rarer moves are dropped.
LEAST_CHANCE = 0.02
_PATIENCE = 20  # bets
_BOTTOMLESS = 1000  # stakes, which is more than anyone has in training


class Training(NamedTuple):
    """All that the expert has learnt. Each of `layers` is a matrix whose last row is the biases."""

    layers: Sequence[Floats]
    book: Book
    knows_parties: bool = True  # release 1 didn't train for high-low, or where nobody may look

    def save(self, file: IO[bytes]) -> None:
        arrays: dict[str, Any] = {f"layer{depth}": layer for depth, layer in enumerate(self.layers)}
        np.savez_compressed(file, **arrays, **self.book._asdict())

    @classmethod
    def load(cls, file: IO[bytes]) -> "Training":
        try:
            with np.load(file, allow_pickle=False) as saved:
                layers = [saved[name] for name in saved.files if name.startswith("layer")]
                book = Book(saved["lines"], saved["chances"])
                if len(layers[0]) == INPUTS + 1:
                    return cls(layers, book)
                if len(layers[0]) == len(FIRST_INPUTS) + 1:
                    widened = np.zeros((INPUTS + 1, layers[0].shape[1]), np.float32)
                    widened[[*FIRST_INPUTS, -1]] = layers[0]
                    return cls([widened, *layers[1:]], book, knows_parties=False)
        except (BadZipFile, EOFError, LookupError, TypeError, ValueError):
            pass
        raise TeenPattiError("bad_bot", say("That file was not written by this version of teenpatti train."))


@cache
def shipped() -> Training:
    with files("teenpatti.bots").joinpath("data", "expert.npz").open("rb") as file:
        return Training.load(file)


class Expert(MixedBot):
    """The strongest built-in bot.

    Args:
        path: A file that `teenpatti train` wrote; by default, the one that comes with the package.

    Raises:
        OSError: If the file can't be read.
        TeenPattiError: `bad_bot`, if this version's `teenpatti train` didn't write it.

    >>> Expert().probabilities(Round.deal([100] * 2).view(0))
    {'chaal 1': 1.0}
    """

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        if path is None:
            self.training = shipped()
        else:
            with Path(path).open("rb") as file:
                self.training = Training.load(file)

    def probabilities(self, view: View) -> Mix:
        """Say how likely each move is, leaving out those that it never makes.

        Args:
            view: The view of the seat whose turn it is.

        Returns:
            Legal moves and their chances, which add up to 1.
        """
        if swap := swap_move(view):
            return {swap: 1.0}
        if _drags_on(view) or (plays_by_pot_odds(view) and not self.training.knows_parties):
            return by_pot_odds(view)
        by_move = self.probabilities_by_standing(view, np.array([strength(view)]))
        return {move: float(chances[0]) for move, chances in by_move.items() if chances[0]}

    def probabilities_by_strength(self, view: View, strengths: NDArray[np.int64]) -> dict[str, Probabilities]:
        """Work out `probabilities` for many hands at once, when no card in another hand is known.

        Args:
            view: The view of the seat whose turn it is. Its own cards are ignored.
            strengths: An array of `Hand.strength` values.

        Returns:
            For each move that it might make, an array with a chance for each strength.

        >>> import numpy as np
        >>> view = Round.deal([100] * 4).play("look").view(0)
        >>> strengths = np.array([evaluate("7s 3h 2d").strength, evaluate("As Ah Ad").strength])
        >>> Expert().probabilities_by_strength(view, strengths)["pack"].tolist()
        [1.0, 0.0]
        """
        distinct, places = np.unique(strengths, return_inverse=True)
        standings = rival_hands(view.variation, view.rules.a23, view.board, ()).standings[distinct]
        return {move: row[places] for move, row in self.probabilities_by_standing(view, standings).items()}

    def probabilities_by_standing(self, view: View, standings: Probabilities) -> dict[str, Probabilities]:
        """Work out `probabilities` for many hands at once, each given by its standing.

        It leaves out swaps. With cards on foreheads, it goes by those that it can see instead.

        Args:
            view: The view of the seat whose turn it is. Its own cards are ignored.
            standings: An array of chances, from 0 to 1, of beating one rival.

        Returns:
            For each move that it might make, an array with a chance for each standing.

        >>> import numpy as np
        >>> view = Round.deal([100] * 4).play("look").view(0)
        >>> Expert().probabilities_by_standing(view, np.array([0.1, 0.99]))["pack"].tolist()
        [1.0, 0.0]
        """
        spot, seats = self._read(view)
        choices = [choice for choice in range(CHOICES) if can(spot, choice)]
        page = look_up(self.training.book, view)
        if page is None:
            chances = self._ask_network(view, spot, seats, standings, choices)
        else:
            chances = page[choices][:, np.searchsorted(EDGES[1:-1], standings)].astype(np.float64)
            if (missing := ~chances.any(axis=0)).any():
                chances[:, missing] = self._ask_network(view, spot, seats, standings[missing], choices)
        chances /= chances.sum(axis=0)
        return {move_for_choice(view, choice): row for choice, row in zip(choices, chances, strict=True)}

    def _read(self, view: View) -> tuple[Spot, Tallies]:
        return read(view)

    def _ask_network(
        self, view: View, spot: Spot, seats: Tallies, standings: Probabilities, choices: list[int]
    ) -> Probabilities:
        """The network's weight for each of `choices`, as [choice, hand]."""
        dealt, public = hands_dealt(view), [0.0] * PUBLIC
        spot.ties, spot.perfect = dealt.ties, dealt.perfect
        if not seats[spot.you].seen:  # it goes by the cards that are showing, and never by `standings`
            spot.strength, spot.weakness = ends_on_forehead(view) or (strength(view), 0.0)
        for place in rivals(view) if spot.on_forehead else ():
            seats[place].shown = float(dealt.standings[hand.strength]) if (hand := view.hand(place)) else 0.5
        public_features(spot, seats, public)
        held, tied = np.array([standings, dealt.chances[dealt.strengths_at(standings)]], np.float32)[
            ..., None
        ]
        hands = (
            np.hstack([hand_features(held), end_features(held, tied, spot.high_low)]) * seats[spot.you].seen
        )
        if len(standings) <= BANDS:  # a row at a time, as waking BLAS's threads would cost more than the sums
            hands = hands[:, None]
        first, *others = self.training.layers
        signal = hands @ first[PUBLIC:-1] + (np.array(public, np.float32) @ first[:PUBLIC] + first[-1])
        for layer in others:
            signal = np.maximum(signal, 0) @ layer[:-1] + layer[-1]
        scores = signal.reshape(len(standings), -1).T[choices].astype(np.float64)
        weights: Probabilities = np.exp(scores - scores.max(axis=0))
        weights *= weights > LEAST_CHANCE * weights.sum(axis=0)
        return weights


def _drags_on(view: View) -> bool:
    """Whether the round is long, and neither a limit nor a lack of points is about to end it."""
    you, rules = view.players[own_seat(view)], view.rules
    endless = rules.pot_limit is None and rules.bet_limit is None and you.points > _BOTTOMLESS * view.stake
    return endless and you.bets >= _PATIENCE
