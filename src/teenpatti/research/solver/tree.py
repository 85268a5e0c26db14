"""A part of the game as the arrays that the compiled loops walk."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from teenpatti.research.solver.game import Node
from teenpatti.research.solver.kernels import Doubles, Tree


def flatten(root: Node, hands: int, *, every_move: bool = False) -> Tree:
    """All that follows `root`, numbered from it. Needless moves are left out, unless `every_move`."""
    nodes = _below(root)
    places: list[Sequence[int]] = [
        range(len(node.moves)) if every_move else _worth_making(node) for node in nodes
    ]
    children = [node.children[place] for node, kept in zip(nodes, places, strict=True) for place in kept]
    tree = Tree(
        seat=np.array([node.seat for node in nodes], np.int64),
        seen=np.array([[player.seen for player in node.round.players] for node in nodes]),
        start=np.empty(0, np.int64),
        first=np.cumsum([0, *map(len, places)]),
        place=np.array([place for kept in places for place in kept], np.int64),
        child=np.array([child.index - root.index if isinstance(child, Node) else -1 for child in children]),
        gains=_gains(nodes, places),
        depth=1 + max(len(node.round.history) for node in nodes) - len(root.round.history),
        most_moves=max(map(len, places)),
    )
    return laid_out(tree, hands)


def laid_out(tree: Tree, hands: int) -> Tree:
    """The same tree, stored for players who tell this many hands apart."""
    widths = np.where(tree.seen[np.arange(len(tree.seat)), tree.seat], hands, 1)
    return tree._replace(start=np.append(0, np.cumsum(np.diff(tree.first) * widths)))


def _below(root: Node) -> list[Node]:
    """In the order of `game.nodes`."""
    nodes, waiting = [], [root]
    while waiting:
        nodes.append(node := waiting.pop())
        waiting += [child for child in reversed(node.children) if isinstance(child, Node)]
    return nodes


def _gains(nodes: list[Node], places: list[Sequence[int]]) -> Doubles:
    """What each move adds to each seat's result, so that those along a line sum to its payoffs.

    With each move a seat counts the rival's bets so far as won. The rival's pack then adds nothing,
    which spares a third of the sums over hands.
    """
    counted = {nodes[0].index: np.zeros((2, 3))}
    gains = []
    for node, kept in zip(nodes, places, strict=True):
        before = counted.pop(node.index)
        after = before.copy()
        after[node.seat] = node.round.players[1 - node.seat].paid / node.round.rules.boot
        for child in (node.children[place] for place in kept):
            if isinstance(child, Node):
                counted[child.index] = after
                gains.append(after - before)
            else:
                gains.append(child - before)
    return np.array(gains)


def _worth_making(node: Node) -> list[int]:
    endings = [None if isinstance(end, Node) else tuple(end[node.seat].tolist()) for end in node.children]
    return _undominated(tuple(endings))


@lru_cache(maxsize=4096)
def _undominated(endings: tuple[tuple[float, ...] | None, ...]) -> list[int]:
    """Leave out each move that ends the round and, whatever the cards, pays no more than another such."""
    best: dict[int, tuple[float, ...]] = {}
    paying = {place: gains for place, gains in enumerate(endings) if gains}
    for place, gains in sorted(paying.items(), key=lambda item: item[1], reverse=True):
        if not any(all(map(float.__ge__, other, gains)) for other in best.values()):
            best[place] = gains
    return [place for place, gains in enumerate(endings) if gains is None or place in best]
