"""The compiled loops. They share a file because Numba's cache notices changes only in a function's own.

A blind player has one "hand" and a seen player all of them, so a vector's length says which they are.
A `reach` is the chance that a player's own moves lead here, for each hand they might hold.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Doubles: TypeAlias = NDArray[np.float64]
Singles: TypeAlias = NDArray[np.float32]
Kernel = TypeVar("Kernel", bound=Callable[..., object])


class Overlaps(NamedTuple):
    """What it takes to leave out, exactly, the rival hands that share a card with your own.

    The rivals that share none are all of them, less those with each one of your cards, plus those with
    each two, and so on. Suits are alike, so one running sum serves every set of cards of the same shape.
    """

    parts: NDArray[np.uint32]  # [hand, subset of its cards]: the subset's shape
    shares: Doubles  # [hand, subset]: what the hand adds to that shape's sum, with its sign
    equals: NDArray[np.uint32]  # where each run of equally strong hands starts, and then the end
    chances: Doubles  # [hand]: how often it is dealt
    rivals: Doubles  # [weaker or equal or stronger, hand]: the chance that a blind rival's hand is so
    subsets: tuple[int, ...]  # a tuple's length is fixed at compile time, so its loops are unrolled
    shapes: int


class Tree(NamedTuple):
    """A game's nodes and moves as arrays. A node's moves run from its `first` to the next node's."""

    seat: NDArray[np.int64]  # [node]
    widths: NDArray[np.int64]  # [node, seat]: how many hands the player tells apart
    start: NDArray[np.int64]  # [node]: where its [move, hand] block starts in the stored arrays
    first: NDArray[np.int64]  # [node]
    child: NDArray[np.int64]  # [move]: a node, or -1 if the round ends
    gains: Doubles  # [move, seat, the rival's hand is weaker or equal or stronger]
    depth: int
    most_moves: int


def _compiled(function: Kernel) -> Kernel:
    jit = partial(numba.njit, function, error_model="numpy", fastmath={"reassoc", "contract", "nsz"})
    try:
        return cast(Kernel, jit(cache=True))
    except RuntimeError:  # neither the install nor the user's cache folder can be written
        return cast(Kernel, jit())


@_compiled
def face(overlaps: Overlaps, reach: Doubles, rivals: Doubles) -> None:
    """For each hand, the chance that the rival comes this way with a weaker, an equal and a stronger one."""
    parts, shares, equals = overlaps.parts, overlaps.shares, overlaps.equals
    subsets = len(overlaps.subsets)
    sums = np.zeros(overlaps.shapes)
    for run in range(len(equals) - 1):
        low, high = equals[run], equals[run + 1]
        for hand in range(low, high):
            met = 0.0
            for part in range(subsets):
                met += sums[parts[hand, part]]
            rivals[0, hand] = met
        for hand in range(low, high):
            weight = reach[hand]
            for part in range(subsets):
                sums[parts[hand, part]] += weight * shares[hand, part]
        for hand in range(low, high):
            met = 0.0
            for part in range(subsets):
                met += sums[parts[hand, part]]
            rivals[1, hand] = met
    for hand in range(len(reach)):
        met = 0.0
        for part in range(subsets):
            met += sums[parts[hand, part]]
        rivals[2, hand] = met - rivals[1, hand]
        rivals[1, hand] -= rivals[0, hand]


@_compiled
def meet(overlaps: Overlaps, reach: Doubles, width: int, rivals: Doubles) -> None:
    """`face` for any two players, of whom the one with `width` hands meets the one with `reach`."""
    if width == 1:
        for kind in range(3):
            met, step = 0.0, min(len(reach) - 1, 1)
            for hand in range(len(overlaps.chances)):
                # The rival is weaker just when, from their side, we are stronger.
                met += reach[hand * step] * overlaps.chances[hand] * overlaps.rivals[2 - kind, hand]
            rivals[kind, 0] = met
    elif len(reach) == 1:
        for kind in range(3):
            for hand in range(width):
                rivals[kind, hand] = reach[0] * overlaps.rivals[kind, hand]
    else:
        face(overlaps, reach, rivals)


@_compiled
def _match(regrets: Singles, moves: int, width: int, strategy: Doubles, total: Doubles) -> None:
    """Regret matching: play each move in proportion to its positive regret."""
    for hand in range(width):
        total[hand] = 0.0
    for move in range(moves):
        regretted = regrets[move * width :]
        for hand in range(width):
            strategy[move, hand] = max(regretted[hand], 0.0)
            total[hand] += strategy[move, hand]
    for hand in range(width):
        total[hand] = 1 / total[hand] if total[hand] > 0 else 0.0
    for move in range(moves):
        for hand in range(width):
            strategy[move, hand] = strategy[move, hand] * total[hand] if total[hand] > 0 else 1 / moves


@_compiled
def learn(
    tree: Tree,
    overlaps: Overlaps,
    regrets: Singles,
    average: Singles,
    seat: int,
    keep_gain: float,
    keep_loss: float,
    weight: float,
) -> None:
    """One pass of discounted CFR: update the regrets of `seat` and the average strategy of its rival.

    The walk keeps its own stack, because Numba can't cache a recursive function.
    """
    hands, levels = len(overlaps.chances), tree.depth + 1
    nodes, tried = np.zeros(levels, np.int64), np.zeros(levels, np.int64)
    reaches = np.ones((levels, hands))  # the rival's
    strategies = np.empty((levels, tree.most_moves, hands))
    values = np.empty((levels, tree.most_moves, hands))
    rivals, value = np.empty((3, hands)), np.empty(hands)
    level = 0
    while True:
        node, move = nodes[level], tried[level]
        first, start = tree.first[node], tree.start[node]
        moves, own_turn = tree.first[node + 1] - first, tree.seat[node] == seat
        mine, theirs = tree.widths[node, seat], tree.widths[node, 1 - seat]
        strategy, worth, reach, onward = strategies[level], values[level], reaches[level], reaches[level + 1]
        if move == 0:
            _match(regrets[start:], moves, mine if own_turn else theirs, strategy, value)
            if own_turn:
                meet(overlaps, reach[:theirs], mine, rivals)
                for end in range(moves):
                    if tree.child[first + end] < 0:
                        _pay(tree.gains[first + end, seat], rivals, worth[end, :mine])

        if move < moves:
            tried[level] += 1
            child, reached = tree.child[first + move], 1.0
            if own_turn:
                if child < 0:
                    continue
                for hand in range(theirs):
                    onward[hand] = reach[hand]
            else:
                played, reached = average[start + move * theirs :], 0.0
                for hand in range(theirs):
                    onward[hand] = reach[hand] * strategy[move, hand]
                    played[hand] += weight * onward[hand]
                    reached += onward[hand]
            if reached == 0:
                for hand in range(mine):
                    worth[move, hand] = 0.0
            elif child < 0:
                meet(overlaps, onward[:theirs], mine, rivals)
                _pay(tree.gains[first + move, seat], rivals, worth[move, :mine])
            else:
                for hand in range(theirs, tree.widths[child, 1 - seat]):  # the rival looked
                    onward[hand] = onward[0]
                level += 1
                nodes[level], tried[level] = child, 0
            continue

        for hand in range(mine):
            value[hand] = 0.0
        for move in range(moves):
            for hand in range(mine):
                value[hand] += worth[move, hand] * (strategy[move, hand] if own_turn else 1.0)
        if own_turn:
            for move in range(moves):
                regretted = regrets[start + move * mine :]
                for hand in range(mine):
                    regret = regretted[hand] + worth[move, hand] - value[hand]
                    regretted[hand] = regret * (keep_gain if regret > 0 else keep_loss)
        if level == 0:
            return
        level -= 1
        above = values[level, tried[level] - 1]
        if tree.widths[nodes[level], seat] < mine:  # we looked
            expected = 0.0
            for hand in range(mine):
                expected += value[hand] * overlaps.chances[hand]
            above[0] = expected
        else:
            for hand in range(mine):
                above[hand] = value[hand]


@_compiled
def _pay(gains: Doubles, rivals: Doubles, worth: Doubles) -> None:
    win, tie, lose = gains[0], gains[1], gains[2]
    for hand in range(len(worth)):
        worth[hand] = win * rivals[0, hand] + tie * rivals[1, hand] + lose * rivals[2, hand]
