"""Moves as numbers and views as arrays, for learning libraries."""

import math
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.base.errors import MoveError, RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.bots.actions import ACTIONS, CHAAL, action_name, legal_actions, move_for_action, priced
from teenpatti.bots.batch import CARDS
from teenpatti.game.cards import DECK, HIDDEN, JOKER, Cards
from teenpatti.game.hands.best_hand import least_useful
from teenpatti.game.round.round import Round
from teenpatti.game.round.state import points_before
from teenpatti.game.round.view import View
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike

__all__ = ["observation"]

Array: TypeAlias = NDArray[np.float32]

RECENT_STEPS = 24
_CARD_NUMBERS = {card: number for number, card in enumerate(CARDS)}
_LARGEST = 1_000_000


class Encoding:
    """The actions and observations of one round, in which seat 0 acts first.

    Args:
        players: How many play, from 2 to 10.
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Everyone's points as the round starts; 100 boots by default.

    Raises:
        RulesError: If the round can't be dealt, or needs over a million actions or moves.

    >>> encoding = Encoding()
    >>> view = encoding.start.view(0)
    >>> encoding.action(view, "chaal 2"), encoding.move(view, 7)
    (8, 'chaal 1')
    """

    def __init__(
        self,
        players: int = 2,
        rules: Rules | None = None,
        variation: VariationLike = "standard",
        points: int | None = None,
    ) -> None:
        self.rules, self.variation = rules or FRIENDLY, Variation.of(variation)
        if not isinstance(self.rules, Rules):
            raise RulesError(
                "bad_rule",
                say('Give a Rules, such as Rules.preset("classic"), not {typed}.', typed=quote(rules)),
            )
        if type(players) is not int:
            raise RulesError(
                "bad_deal", say("Players are counted, such as 4, not {typed}.", typed=quote(players))
            )
        self.rules.check_players(players)
        self.players, self.points = players, 100 * self.rules.boot if points is None else points
        self.start = Round.with_cards([self.points] * players, rules=self.rules, variation=self.variation)
        plan = self.start.plan
        swaps = plan.moves.swap_boots is not None
        self._cards = len(CARDS if plan.dealing.printed_jokers else DECK)
        self._steps = (*ACTIONS, "beaten", *["swap"] * swaps)
        self._first_swap = CHAAL + 1 + self._most_raises()
        self.actions = self._first_swap + self._cards * swaps
        # Each bet may be a sideshow with its answer, and each player may look, swap and drop out.
        self.longest = 2 * self._most_bets() + (2 + swaps) * players
        if max(self.actions, self.longest) > _LARGEST:
            raise RulesError(
                "too_big",
                say(
                    "These rules need {actions} actions, and rounds of up to {longest} moves; the most is "
                    "{most} of each. Give the players fewer points, or set a limit.",
                    actions=self.actions,
                    longest=self.longest,
                    most=_LARGEST,
                ),
            )

    def legal_actions(self, view: View) -> list[int]:
        """List the legal actions for `view`, in rising order. There are none out of turn."""
        if view.you is None or view.you != view.to_act:
            return []
        held = {*view.cards[view.you]} - {HIDDEN} if view.offer("swap") else ()
        return legal_actions(view) + sorted(self._first_swap + _CARD_NUMBERS[card] for card in held)

    def name(self, action: int) -> str:
        """Name an `action` without a view, and so without its price."""
        return (
            action_name(action) if action < self._first_swap else f"swap {CARDS[action - self._first_swap]}"
        )

    def move(self, view: View, action: int) -> str:
        """Turn an `action` into a move for `view`, as `Round.play` takes it. Raises MoveError if illegal."""
        legal = self.legal_actions(view)
        if np.ndim(action) or action not in legal:
            raise MoveError(
                "illegal_move",
                say(
                    "Action {action} is not legal now. These are: {legal}",
                    action=quote(action),
                    legal=quote(legal),
                ),
            )
        return self._move(view, int(action))

    def _move(self, view: View, action: int) -> str:
        return move_for_action(view, action) if action < self._first_swap else self.name(action)

    def action(self, view: View, move: str) -> int:
        """Turn a `move` for `view`, such as a bot's, into its action. Raises MoveError if it is illegal."""
        move = priced(view, move)
        if move == "swap" and view.you is not None and view.hand():
            move = f"swap {least_useful(view.cards[view.you], self.start.plan, view.board, self.rules.a23)}"
        for action in self.legal_actions(view):
            if self._move(view, action) == move:
                return action
        raise MoveError("illegal_move", say("{move} has no action now.", move=quote(move)))

    def layout(self, steps: int = RECENT_STEPS) -> dict[str, tuple[int, ...]]:
        """Give an observation's blocks in order, with their shapes, when it holds this many `steps`."""
        players, plan = self.players, self.start.plan
        blocks = {
            "cards": (players, self._cards),
            "face_up": (players if self.variation.face_up else 0, self._cards),
            "board": (self._cards if self.variation.board else 0,),
            "seats": (players, 10),
            "round": (4,),
            "steps": (steps, players + len(self._steps) + 1),
        }
        if len(set(plan.wilds.from_board)) > 1:  # so it matters which board card is which
            blocks["board_places"] = (plan.dealing.board, self._cards)
        return blocks

    def observe(self, view: View) -> Array:
        """Turn a `view` into one flat array of values from 0 to 1."""
        flat, blocks = blank(self.layout())
        self.fill(blocks, view)
        return flat

    def fill(self, blocks: dict[str, Array], view: View) -> None:
        """Write a `view` into zeroed `blocks`. Seats count from the viewer's."""
        you, count, total = view.you or 0, self.players, self.players * self.points
        for seat, player in enumerate(view.players):
            place = (seat - you) % count
            self.mark(blocks["cards"][place], view.cards[seat])
            if self.variation.face_up:
                self.mark(blocks["face_up"][place], view.cards[seat][: self.variation.face_up])
            blocks["seats"][place] = (
                seat == view.dealer,
                seat == view.to_act,
                seat == view.asker,
                player.seen,
                player.status == "packed",
                player.status == "all_in",
                player.points / total,
                player.paid / total,
                (player.all_in_pot or 0) / total,
                player.bets / self.longest,
            )
        self.mark(blocks["board"], view.board)
        for row, card in zip(blocks.get("board_places", ()), view.board, strict=False):
            self.mark(row, (card,))
        bets, raises = sum(player.bets for player in view.players), sum(step.raised for step in view.history)
        blocks["round"][:] = (
            view.pot / total,
            view.stake / total,
            bets / self.longest,
            raises / self.longest,
        )
        for row, step in zip(blocks["steps"], reversed(view.history), strict=False):
            move = "pack" if step.move == "leave" else step.move  # at a table, people leave
            row[(step.seat - you) % count] = row[count + self._steps.index(move)] = 1
            row[-1] = step.paid / total

    def mark(self, row: Array, cards: Cards) -> None:
        """Write `cards` into a zeroed `row`. The joker's column has the share of the deck's jokers."""
        for card in cards:
            if card != HIDDEN:
                row[_CARD_NUMBERS[card]] = (
                    cards.count(card) / self.variation.printed_jokers if card == JOKER else 1
                )

    def rewards(self, round: Round) -> list[float]:
        """Give each seat's gain in boots once the `round` is over, and until then 0."""
        return [gain / self.rules.boot if round.over else 0.0 for gain in round.gains]

    def _most_bets(self) -> int:
        rules = self.rules
        bets = self.players * (self.points // rules.boot - 1)
        return min(
            bets, rules.bet_limit or bets, (rules.pot_limit or self.players * self.points) // rules.boot
        )

    def _most_raises(self) -> int:
        """The most raises on offer at once: with `range`, as many as the stake, if it may double."""
        rules = self.rules
        if rules.raises == "double":
            return 1
        doublings = min(self._most_bets(), 64 if rules.raise_limit is None else rules.raise_limit, 64)
        ceiling = min(self.points, rules.stake_limit or self.points)
        return min(ceiling // 2, (rules.boot << doublings) // 2, rules.pot_limit or ceiling)


def observation(view: View) -> Array:
    """Turn a view into the array that the research environments give an agent.

    Args:
        view: A view from a round, the arena or a table. Seats may have started with different points.

    Raises:
        RulesError: `too_big`, if the round could need over a million actions or moves.

    >>> observation(Round.deal([100, 100]).view(0)).shape
    (416,)
    """
    count = len(view.players)
    mean_points = -(-sum(map(points_before, view.players)) // count)
    return _encoding(count, view.rules, view.variation, mean_points).observe(view)


_encoding = lru_cache(maxsize=64)(Encoding)


def blank(layout: dict[str, tuple[int, ...]]) -> tuple[Array, dict[str, Array]]:
    """An observation of zeros, and its blocks, which share its memory."""
    sizes = [math.prod(shape) for shape in layout.values()]
    flat = np.zeros(sum(sizes), np.float32)
    pieces = np.split(flat, np.cumsum(sizes)[:-1])
    return flat, {name: piece.reshape(layout[name]) for name, piece in zip(layout, pieces, strict=True)}
