"""The exact best response to a strategy."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from teenpatti.research.solver.game import Game, Node
from teenpatti.research.solver.kernels import Doubles, meet

Strategy: TypeAlias = Callable[[Node], Doubles]
"""The chance of each move with each hand, as [move, hand]. A blind player has a single column."""


def winnings(game: Game, strategy: Strategy, seat: int, *, exploit: bool = True) -> float:
    """Boots a round for `seat` against `strategy`: playing its best, or else that strategy too."""
    hands = game.hands

    def met(reach: Doubles, width: int) -> Doubles:
        rivals = np.empty((3, width))
        meet(hands.overlaps, reach, width, rivals)
        return rivals

    def worth(node: Node, reach: Doubles) -> Doubles:
        """What each of our hands wins from here, weighted by the rival's chance of coming this way."""
        mine = game.width(node, seat)
        if node.seat != seat:
            total = np.zeros(mine)
            for move, child, onward in zip(node.moves, node.children, strategy(node) * reach, strict=True):
                if not onward.any():
                    continue
                if isinstance(child, Node):
                    total += worth(child, onward.repeat(len(hands)) if move == "look" else onward)
                else:
                    total += child[seat] @ met(onward, mine)
            return total
        rivals, choices = met(reach, mine), np.zeros((len(node.moves), mine))
        played = None if exploit else strategy(node)
        for place, (move, child) in enumerate(zip(node.moves, node.children, strict=True)):
            if not isinstance(child, Node):
                choices[place] = child[seat] @ rivals
            elif played is None or played[place].any():
                choices[place] = (
                    worth(child, reach) @ hands.chances if move == "look" else worth(child, reach)
                )
        chosen: Doubles = choices.max(axis=0) if played is None else (choices * played).sum(axis=0)
        return chosen

    return float(worth(game.root, np.ones(1))[0])
