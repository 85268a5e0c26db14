"""The turns before anyone looks. Nobody knows anything there, so minimax over the subgames solves them."""

import bisect
from collections.abc import Hashable
from typing import TypeAlias

import numpy as np

from teenpatti.research.solver.game import Game, Node
from teenpatti.research.solver.kernels import Doubles
from teenpatti.research.solver.size import position
from teenpatti.research.solver.subgame import Estimate, Subgame

Branch: TypeAlias = "BlindTurn | Subgame | BlindEnd"


class BlindEnd:
    def __init__(self, value: float) -> None:
        self.estimate = Estimate(value, value, value)


class BlindTurn:
    """A decision with both players blind. Seat 0 wants the highest value, and seat 1 the lowest."""

    estimate: Estimate

    def __init__(self, seat: int, branches: list[Branch]) -> None:
        self.seat, self.branches = seat, branches
        self.best = min if seat else max
        self.mix = np.full(len(branches), 1 / len(branches))

    def update(self) -> None:
        """Choose the move that guarantees the most."""
        lows, guesses, highs = zip(*(branch.estimate for branch in self.branches), strict=True)
        self.estimate = Estimate(self.best(lows), self.best(guesses), self.best(highs))
        sure = highs if self.seat else lows
        self.mix[:] = 0
        self.mix[sure.index(self.best(sure))] = 1


class Opening:
    """The whole game as blind turns and subgames. Lines of play that meet in one position share them."""

    def __init__(self, game: Game) -> None:
        self._hands = game.hands
        self._parts: dict[Hashable, BlindTurn | Subgame] = {}  # each after those that it leads to
        self._entries: list[tuple[int, Hashable]] = []  # where in `game.nodes` each part is entered
        self.root = self._enter(game.root)
        self.subgames = [part for part in self._parts.values() if isinstance(part, Subgame)]

    def strategy(self, node: Node) -> Doubles:
        entry, key = self._entries[bisect.bisect(self._entries, node.index, key=lambda pair: pair[0]) - 1]
        part = self._parts[key]
        if isinstance(part, Subgame):
            return part.strategy(node, node.index - entry)
        return part.mix.reshape(-1, 1).copy()

    def update(self) -> None:
        """Take in the subgames' new estimates."""
        for part in self._parts.values():
            if isinstance(part, BlindTurn):
                part.update()

    def in_doubt(self, margin: float) -> list[Subgame]:
        """The subgames where a seat might still get `margin` more than the game seems to be worth."""
        guess = self.root.estimate.guess
        open_to = self._open_to(0, guess + margin) | self._open_to(1, guess - margin)
        return [subgame for subgame in self.subgames if subgame in open_to]

    def _open_to(self, seat: int, limit: float) -> set[Branch]:
        """Where a seat might beat a limit, by any moves of its own against the rival's likeliest."""
        found: set[Branch] = set()
        waiting: list[Branch] = [self.root]
        while waiting:
            part = waiting.pop()
            if part in found or (part.estimate.low >= limit if seat else part.estimate.high <= limit):
                continue
            found.add(part)
            if isinstance(part, BlindTurn):
                likeliest = part.best(part.branches, key=lambda branch: branch.estimate.guess)
                waiting += part.branches if part.seat == seat else [likeliest]
        return found

    def _enter(self, node: Node) -> BlindTurn | Subgame:
        players, hands = node.round.players, self._hands
        key = (position(node.round), *[player.paid for player in players])
        self._entries.append((node.index, key))
        if any(player.seen for player in players):
            if key not in self._parts:
                self._parts[key] = Subgame(node, hands)
            return self._parts[key]
        outcomes = hands.overlaps.rivals @ hands.chances
        branches: list[Branch] = []
        for child in node.children:
            branches.append(
                self._enter(child) if isinstance(child, Node) else BlindEnd(float(child[0] @ outcomes))
            )
        return self._parts.setdefault(key, BlindTurn(node.seat, branches))
