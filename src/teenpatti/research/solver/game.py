"""The two-player game as a tree, grown by playing the engine with the cards unknown."""

from collections.abc import Hashable, Iterable
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.game.cards import DECK, parse_cards
from teenpatti.game.round.dealing import MOST_POINTS
from teenpatti.game.round.round import Round
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike
from teenpatti.research.solver.hands import hands_of
from teenpatti.research.solver.kernels import Doubles
from teenpatti.research.solver.size import check_size

Payoffs: TypeAlias = Doubles
"""At an ending, [seat, the rival's hand is weaker or equal or stronger]: the boots that the seat gains."""

DEFAULT_MEMORY = 6.0


class Node(Struct, frozen=True, eq=False, gc=False):
    """A decision point in a `Game`.

    Attributes:
        index: Its place in `game.nodes`.
        round: The round so far, with no cards known.
        seat: The seat to act.
        moves: That seat's legal moves.
        children: For each move, the next `Node`, or an array of payoffs if the round ends.
    """

    index: int
    round: Round
    seat: int
    moves: tuple[str, ...]
    children: list["Node | Payoffs"]

    def __repr__(self) -> str:
        return f"Node({[str(step) for step in self.round.history]})"


class Game:
    """Every line of play between two players. Seat 0 acts first, and they look only on their own turn.

    Args:
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Each player's points; by default, more than they could ever bet.
        deck: The cards to deal from, with the same ranks in each suit.
        memory: The most gigabytes that solving it may use.

    Raises:
        RulesError: `too_big`, if the tree is unbounded or needs more memory; `unsolvable`, with the
            reason, for a variation or a deck that it can't take; `bad_option`, if `memory` isn't above 0.

    >>> Game(Rules(bet_limit=2)).root.moves
    ('look', 'pack', 'chaal 1', 'chaal 2', 'show')
    """

    def __init__(
        self,
        rules: Rules | None = None,
        variation: VariationLike = "standard",
        *,
        points: int | None = None,
        deck: str | Iterable[str] = DECK,
        memory: float = DEFAULT_MEMORY,
    ) -> None:
        self.rules, self.variation = rules or FRIENDLY, Variation.of(variation)
        held = MOST_POINTS if points is None else points
        self.hands = hands_of(self.variation, self.rules.a23, parse_cards(deck))
        start = Round.with_cards([held, held], rules=self.rules, variation=self.variation)
        if self.rules.pot_limit is None and self.rules.bet_limit is None and points is None:
            raise RulesError(
                "too_big",
                say(
                    "This game’s tree is unbounded, because nothing stops the betting. "
                    "Set bet_limit or pot_limit, or give the players a number of points."
                ),
            )
        if not memory > 0:
            raise RulesError("bad_option", say("Memory is a number above 0, not {memory}.", memory=memory))
        self.most_choices = check_size(start, len(self.hands), len(self.hands.grouped.chances), memory)
        self.nodes: list[Node] = []
        self._grow(start, {})
        self.root = self.nodes[0]

    def width(self, node: Node, seat: int) -> int:
        """Count the hands that a player can tell apart: one while blind, and then all of `hands`.

        Args:
            node: A decision point.
            seat: 0 or 1.

        >>> game = Game(Rules(bet_limit=2))
        >>> game.width(game.root, 0), game.width(game.follow(["look"]), 0)
        (1, 1755)
        """
        return len(self.hands) if node.round.players[seat].seen else 1

    def follow(self, moves: Iterable[str], start: Node | None = None) -> Node:
        """Find the decision point that some moves lead to.

        Args:
            moves: Moves as they are spelled in `Node.moves`.
            start: Where to start; by default, the deal.

        Raises:
            RulesError: `outside_game`, if a move is illegal or ends the round.

        >>> Game(Rules(bet_limit=2)).follow(["chaal 1", "look"])
        Node(['0 chaal 1', '1 look'])
        """
        node = start or self.root
        for move in moves:
            child = node.children[node.moves.index(move)] if move in node.moves else None
            if not isinstance(child, Node):
                raise outside_the_game()
            node = child
        return node

    def _grow(self, round: Round, endings: dict[Hashable, Payoffs]) -> Node | Payoffs:
        if round.to_act is None:
            key = (round.asker, *[(p.paid, p.status, p.all_in_pot) for p in round.players])
            if key not in endings:
                endings[key] = _gains(round)
            return endings[key]
        node = Node(len(self.nodes), round, round.to_act, tuple(round.legal_moves()), [])
        self.nodes.append(node)
        for move in node.moves:
            node.children.append(self._grow(round.play(move), endings))
        return node


def outside_the_game() -> RulesError:
    return RulesError(
        "outside_game",
        say(
            "That is not a decision in this game, which has two players, its own rules, points and deck, "
            "and looks only on a player’s own turn."
        ),
    )


def _gains(round: Round) -> Payoffs:
    ends = [round if round.over else round.declare(best) for best in ([0], [0, 1], [1])]
    first = np.array([end.gains[0] for end in ends]) / round.rules.boot
    return np.array([first, -first[::-1]])
