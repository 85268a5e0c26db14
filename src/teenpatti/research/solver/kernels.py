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
    # For a few groups of hands, a table takes the place of the sums.
    between: Doubles = np.empty((0, 0, 0))  # [weaker or equal or stronger, group, the rival's group]


class Tree(NamedTuple):
    """A game's nodes and moves as arrays. A node's moves run from its `first` to the next node's."""

    seat: NDArray[np.int64]  # [node]
    seen: NDArray[np.bool_]  # [node, seat]
    start: NDArray[np.int64]  # [node]: where its [move, hand] block starts in the stored arrays
    first: NDArray[np.int64]  # [node]
    place: NDArray[np.int64]  # [move]: where it is in its `Node.moves`
    child: NDArray[np.int64]  # [move]: a node, or -1 if the round ends
    gains: Doubles  # [move, seat, the rival's hand is weaker or equal or stronger]: what the move adds
    depth: int
    most_moves: int


def _compiled(function: Kernel) -> Kernel:
    jit = partial(
        numba.njit, function, nogil=True, error_model="numpy", fastmath={"reassoc", "contract", "nsz"}
    )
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
            if weight != 0:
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
    elif len(overlaps.between):
        for kind in range(3):
            for group in range(width):
                met = 0.0
                for rival in range(width):
                    met += reach[rival] * overlaps.between[kind, group, rival]
                rivals[kind, group] = met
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
def walk(
    tree: Tree,
    overlaps: Overlaps,
    regrets: Singles,
    average: Singles,
    seat: int,
    exploit: bool,
    keep_gain: float,
    keep_loss: float,
    weight: float,
) -> float:
    """What `seat` wins when its rival plays in proportion to `regrets`.

    With `exploit` it plays its best, and nothing is changed. Without, this is one pass of discounted CFR,
    which updates the regrets of `seat` and the average strategy of its rival.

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
        mine, theirs = hands if tree.seen[node, seat] else 1, hands if tree.seen[node, 1 - seat] else 1
        strategy, worth, reach, onward = strategies[level], values[level], reaches[level], reaches[level + 1]
        if move == 0:
            _match(regrets[start:], moves, mine if own_turn else theirs, strategy, value)
            if own_turn:
                meet(overlaps, reach[:theirs], mine, rivals)
                for own in range(moves):
                    _pay(tree.gains[first + own, seat], rivals, worth[own, :mine])

        if move < moves:
            tried[level] += 1
            child, gains, reached = tree.child[first + move], tree.gains[first + move, seat], 1.0
            if own_turn:
                if child < 0:
                    continue
                for hand in range(theirs):
                    onward[hand] = reach[hand]
            else:
                played, reached = average[start + move * theirs :], 0.0
                for hand in range(theirs):
                    onward[hand] = reach[hand] * strategy[move, hand]
                    reached += onward[hand]
                if not exploit:
                    for hand in range(theirs):
                        played[hand] += weight * onward[hand]
                for hand in range(mine):
                    worth[move, hand] = 0.0
            if reached == 0:
                continue
            if child >= 0:
                if tree.seen[child, 1 - seat]:
                    for hand in range(theirs, hands):  # if the rival just looked
                        onward[hand] = onward[0]
                level += 1
                nodes[level], tried[level] = child, 0
            elif gains[0] != 0 or gains[1] != 0 or gains[2] != 0:
                meet(overlaps, onward[:theirs], mine, rivals)
                _pay(gains, rivals, worth[move, :mine])
            continue

        for hand in range(mine):
            value[hand] = 0.0
        for move in range(moves):
            for hand in range(mine):
                value[hand] += worth[move, hand] * (strategy[move, hand] if own_turn else 1.0)
        if own_turn and exploit:
            for move in range(moves):
                for hand in range(mine):
                    value[hand] = max(value[hand], worth[move, hand])
        elif own_turn:
            for move in range(moves):
                regretted = regrets[start + move * mine :]
                for hand in range(mine):
                    regret = regretted[hand] + worth[move, hand] - value[hand]
                    regretted[hand] = regret * (keep_gain if regret > 0 else keep_loss)
        if level == 0:
            return _expected(value[:mine], overlaps.chances)
        level -= 1
        above = values[level, tried[level] - 1]
        if tree.seen[nodes[level], seat]:
            for hand in range(mine):
                above[hand] += value[hand]
        else:
            above[0] += _expected(value[:mine], overlaps.chances)


@_compiled
def _expected(value: Doubles, chances: Doubles) -> float:
    """The worth to a blind player of a value for each hand."""
    if len(value) == 1:
        return float(value[0])
    expected = 0.0
    for hand in range(len(value)):
        expected += value[hand] * chances[hand]
    return expected


@_compiled
def _pay(gains: Doubles, rivals: Doubles, worth: Doubles) -> None:
    win, tie, lose = gains[0], gains[1], gains[2]
    for hand in range(len(worth)):
        worth[hand] = win * rivals[0, hand] + tie * rivals[1, hand] + lose * rivals[2, hand]


@_compiled
def ungroup(coarse: Tree, grouped: Singles, groups: NDArray[np.int64], fine: Tree, each: Singles) -> None:
    """Give each hand the number that is stored for its group."""
    for node in range(len(fine.seat)):
        moves = fine.first[node + 1] - fine.first[node]
        source = grouped[coarse.start[node] : coarse.start[node + 1]].reshape(moves, -1)
        target = each[fine.start[node] : fine.start[node + 1]].reshape(moves, -1)
        for move in range(moves):
            for hand in range(target.shape[1]):
                target[move, hand] = source[move, groups[hand]]  # the first hand is in the first group
