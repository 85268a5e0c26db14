"""What a bot is."""

import random
import traceback
from abc import ABC, abstractmethod
from typing import Protocol, TypeAlias, runtime_checkable

from teenpatti.base.errors import TeenPattiError, quote
from teenpatti.base.phrase import say
from teenpatti.game.round.view import View

Mix: TypeAlias = dict[str, float]
"""Legal moves, as `Round.play` takes them, and the chance of each. The chances add up to 1."""


@runtime_checkable
class Bot(Protocol):
    """Anything that turns its seat's view into a move.

    It is asked only on its own turn, and again after a look or a swap. The view holds the whole round so
    far, so it need keep nothing between calls. To learn from finished rounds, add `observe(view)`, which
    is given its seat's last view of each.

    >>> class Timid:
    ...     def choose(self, view, rng):
    ...         return "accept" if view.offer("accept") else "pack"
    >>> isinstance(Timid(), Bot)
    True
    """

    def choose(self, view: View, rng: random.Random) -> str:
        """Pick a move.

        Args:
            view: The view of the seat whose turn it is.
            rng: The source of any randomness.

        Returns:
            One of `view.legal_moves()`. A bare "chaal" pays the price, and a swap may name its card.
        """


class MixedBot(ABC):
    """A base class for a bot that gives the chance of each move, so that the solver can measure it.

    Write `probabilities`, and `choose` comes with it.

    >>> import random
    >>> class Even(MixedBot):
    ...     def probabilities(self, view):
    ...         moves = view.legal_moves()
    ...         return dict.fromkeys(moves, 1 / len(moves))
    >>> Even().choose(Round.deal([100, 100]).view(0), random.Random(1))
    'look'
    """

    @abstractmethod
    def probabilities(self, view: View) -> Mix:
        """Say how likely each move is.

        Args:
            view: The view of the seat whose turn it is.

        Returns:
            Legal moves and their chances, which add up to 1.
        """

    def choose(self, view: View, rng: random.Random) -> str:
        """Draw a move by its `probabilities`.

        Args:
            view: The view of the seat whose turn it is.
            rng: The source of any randomness.

        Returns:
            One of `view.legal_moves()`. A swap may name its card, as in "swap 3c".
        """
        mix = self.probabilities(view)
        return rng.choices(list(mix), list(mix.values()))[0]


def ask(name: str, bot: Bot, view: View, rng: random.Random) -> str:
    """Ask a user's bot for its move. Raises TeenPattiError (`bad_bot`), naming the bot, if it fails."""
    try:
        return bot.choose(view, rng)
    except Exception as error:  # the user's own code, which may raise anything
        raise _failed(name, error) from error


def tell(name: str, bot: Bot, view: View) -> None:
    """Show a user's bot a finished round, if it has `observe`. It fails as `ask` does."""
    try:
        if observe := getattr(bot, "observe", None):
            observe(view)
    except Exception as error:
        raise _failed(name, error) from error


def _failed(name: str, error: Exception) -> TeenPattiError:
    return TeenPattiError(
        "bad_bot", say("The bot {name} failed. {cause}", name=quote(name), cause=cause_of(error))
    )


def cause_of(error: Exception) -> str:
    """Describe an error from a user's bot, with the line of their file where it happened."""
    called = traceback.extract_tb(error.__traceback__)[1:]
    frames = [frame for frame in called if "importlib" not in frame.filename]
    cause = f"{type(error).__name__}: {error}"
    theirs = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"{cause} ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else cause


def blend(*chances: tuple[str, float]) -> Mix:
    """Turn weights into chances. Weights for the same move add up, and moves of weight 0 are left out."""
    total = sum(weight for _, weight in chances)
    mix: Mix = {}
    for move, weight in chances:
        if weight > 0:
            mix[move] = mix.get(move, 0.0) + weight / total
    return mix


def own_seat(view: View) -> int:
    assert view.you is not None, "a watcher has no moves"
    return view.you


def rivals(view: View) -> list[int]:
    """The other seats that can still win something."""
    return [s for s, player in enumerate(view.players) if player.status != "packed" and s != view.you]
