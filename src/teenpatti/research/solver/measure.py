"""How much a perfect opponent would win from a bot."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

import numpy as np
from msgspec.structs import replace

from teenpatti.base.errors import MoveError, quote
from teenpatti.base.phrase import say
from teenpatti.bots.actions import priced
from teenpatti.game.cards import Cards
from teenpatti.game.round.view import View
from teenpatti.research.solver.game import Game, Node
from teenpatti.research.solver.kernels import Doubles
from teenpatti.research.solver.response import winnings


class Measurable(Protocol):
    """A bot that says how likely each of its moves is, and treats all suits alike.

    It is asked about every hand in turn, unless it also has `probabilities_by_strength(view, strengths)`.
    That is called once wherever the bot is seen, with its cards hidden and every hand's `Hand.strength`,
    and gives each move an array of chances, or one chance for all hands.
    """

    def probabilities(self, view: View) -> Mapping[str, float]: ...


def exploitability(bot: Measurable, game: Game) -> float:
    """Measure exactly how much a perfect rival wins from a bot.

    Args:
        bot: Anything with `probabilities(view)` that treats all suits alike.
        game: The game to measure it in.

    Returns:
        The mean of `best_responses`, in boots a round. 0 is unbeatable.

    Raises:
        MoveError: If the bot gives a chance to an illegal move, or its chances don't add up to 1.

    >>> from teenpatti.bots import make_bot
    >>> round(exploitability(make_bot("caller"), Game(Rules(bet_limit=2))), 2)
    0.04
    """
    return sum(best_responses(bot, game)) / 2


def best_responses(bot: Measurable, game: Game) -> tuple[float, float]:
    """Measure exactly how much a perfect rival wins from a bot, in each seat.

    Args:
        bot: Anything with `probabilities(view)` that treats all suits alike.
        game: The game to measure it in.

    Returns:
        Boots a round to the rival when it acts first, and when it acts second.

    Raises:
        MoveError: If the bot gives a chance to an illegal move, or its chances don't add up to 1.

    >>> from teenpatti.bots import make_bot
    >>> first, second = best_responses(make_bot("caller"), Game(Rules(bet_limit=2)))
    >>> round(first, 2), first > second
    (0.08, True)
    """
    strategy = partial(_ask, bot, game)
    return winnings(game, strategy, 0), winnings(game, strategy, 1)


def _ask(bot: Measurable, game: Game, node: Node) -> Doubles:
    view = node.round.view(node.seat)
    chances = np.zeros((len(node.moves), game.width(node, node.seat)))
    if not view.players[node.seat].seen:
        _fill(chances, node, bot.probabilities(view))
    elif by_strength := getattr(bot, "probabilities_by_strength", None):
        _fill(chances, node, by_strength(view, game.hands.strengths))
    else:
        for column, cards in zip(chances.T, game.hands.cards, strict=True):
            _fill(column, node, bot.probabilities(_holding(view, node.seat, cards)))
    totals = chances.sum(axis=0)
    if not (chances.min() >= -1e-9 and np.abs(totals - 1).max() < 1e-4):
        raise MoveError(
            "bad_probabilities",
            say("The bot’s probabilities at {node} must be at least 0 and add up to 1.", node=repr(node)),
        )
    chances /= totals
    return chances


def _holding(view: View, seat: int, cards: Cards) -> View:
    unknown = view.cards[1 - seat]
    return replace(view, cards=(unknown, cards) if seat else (cards, unknown))


def _fill(chances: Doubles, node: Node, answer: Mapping[str, float | Doubles]) -> None:
    for move, chance in answer.items():
        if move == "chaal":
            move = priced(node.round.view(node.seat), move)
        if move in node.moves:
            chances[node.moves.index(move)] += chance
        elif np.any(chance):
            details = {"move": quote(move), "node": repr(node), "moves": list(node.moves)}
            raise MoveError(
                "illegal_move", say("The bot plays {move} at {node}, where it can play: {moves}.", **details)
            )
