"""Writing the expert's book: the solver's play in two-player `friendly` games."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import choice_of
from teenpatti.bots.book import BANDS, EDGES, WIDTH, Book, line_of
from teenpatti.game.rules import Rules
from teenpatti.research.solver import Game, Node
from teenpatti.research.solver.hands import Hands
from teenpatti.research.solver.kernels import Overlaps, face
from teenpatti.research.train.exploiting import RestrictedResponse

POT_LIMITS = (10, 20, 25, 30, 40, 50)  # in boots
_ITERATIONS = 10  # for each boot of the pot limit, since a longer round takes longer to solve
_RAREST = 1e-5  # a line that the book's own play makes rarer than this is left to the network


class Bands(Hands):
    """Hands known only by their standing. That suits every variation, and is far quicker to solve."""

    def __init__(self) -> None:
        self.chances = np.diff(EDGES)
        parts, shares = np.zeros((BANDS, 1), np.uint32), self.chances.reshape(BANDS, 1)
        equals, rivals = np.arange(BANDS + 1, dtype=np.uint32), np.empty((3, BANDS))
        self.overlaps = Overlaps(parts, shares, equals, self.chances, rivals, (0,), 1)
        face(self.overlaps, np.ones(BANDS), rivals)

    def __len__(self) -> int:
        return BANDS


def write_book(pot_limits: Sequence[int], advance: Callable[[float], None] = lambda share: None) -> Book:
    pages: dict[bytes | None, NDArray[np.uint8]] = {}
    for limit in pot_limits:
        # Two hands of one band are seldom truly equal: each wins half the time, as in a split.
        game = Game(Rules(pot_limit=limit, tie="split"))
        game.hands = Bands()
        for seat in (0, 1):
            solution = RestrictedResponse(game, seat)
            solution.run(_ITERATIONS * limit)
            pages.update(_pages(solution, seat, game.root, np.ones(BANDS)))
        advance(1 / len(pot_limits))
    lines = np.array(list(pages), np.bytes_)
    order = np.argsort(lines)
    return Book(lines[order], np.array(list(pages.values()))[order])


def _pages(
    solution: RestrictedResponse, seat: int, node: Node, reach: NDArray[np.float64]
) -> Iterator[tuple[bytes | None, NDArray[np.uint8]]]:
    """A seat's pages from here on. `reach` is the chance that its own moves lead here, for each band."""
    wanted, onward = reach > _RAREST, [reach] * len(node.moves)
    if not wanted.any():
        return
    if node.seat == seat:
        rounded = np.round(255 * solution.strategy(node, node.index))
        view, page = node.round.view(seat), np.zeros((WIDTH, BANDS), np.uint8)
        page[[choice_of(view, move) for move in node.moves]] = rounded * wanted
        yield line_of(view), page
        onward = list(reach * rounded / rounded.sum(axis=0))
    for child, arrives in zip(node.children, onward, strict=True):
        if isinstance(child, Node):
            yield from _pages(solution, seat, child, arrives)
