"""How big a game's tree is, counted without building it."""

from collections.abc import Hashable

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import Phrase, say
from teenpatti.game.round.dealing import MOST_POINTS
from teenpatti.game.round.round import Round

LONGEST_ROUND = 300  # moves; the walks over the tree are recursive
_NODE_BYTES = 1000
_MOVE_BYTES = 150
_CHOICE_BYTES = 8  # a regret and an average, for one move with one hand
_WORKING_BYTES = 48  # the same, in the scratch arrays for the node with the most moves
_MOST_TRIED = 100_000  # moves tried, to give a figure for a tree already known to be too big


def check_size(root: Round, hands: int, groups: int, memory: float) -> float:
    """Refuse a tree that needs more than `memory` gigabytes to solve.

    It needs the whole tree on groups of hands, and its biggest subgame on every hand.

    Returns:
        How many choices of a move with a hand there is room for, in subgames that use every hand.
    """
    count = _Count(hands, groups, enough_bytes=2 * memory * 1e9)
    longest = count.visit(root)
    if count.bytes > memory * 1e9:
        details = {
            "nodes": _figure(count.nodes),
            "needed": _figure(count.bytes / 1e9),
            "allowed": _figure(memory),
        }
        size: Phrase
        if count.whole:
            size = say("has {nodes} decision points and needs {needed} GB", **details)
        else:
            size = say("has at least {nodes} decision points and needs at least {needed} GB", **details)
        raise RulesError(
            "too_big",
            say(
                "This game {size}, and {allowed} GB is allowed. Lower pot_limit, bet_limit or raise_limit, "
                "set raises=double, or allow more memory.",
                size=size,
                **details,
            ),
        )
    if longest > LONGEST_ROUND:
        raise RulesError(
            "too_big",
            say(
                "A round of this game can last more than {most} moves. Lower pot_limit or bet_limit.",
                most=LONGEST_ROUND,
            ),
        )
    return (memory * 1e9 - count.bytes) / _CHOICE_BYTES + count.biggest * hands + count.moves


class _Count:
    """A running total. Many lines of play meet in one position, and what follows it is walked once."""

    def __init__(self, hands: int, groups: int, enough_bytes: float) -> None:
        self.hands, self.groups, self.enough_bytes = hands, groups, enough_bytes
        self.nodes = self.moves = self.seen_moves = self.tried = self.most_moves = 0
        self.biggest = 0  # the most seen moves in one subgame
        self.whole = True
        self.below: dict[Hashable, tuple[int, int, int, int]] = {}

    @property
    def bytes(self) -> int:
        choices = self.moves + self.seen_moves * (self.groups - 1) + self.biggest * (self.hands - self.groups)
        tree = self.nodes * _NODE_BYTES + self.moves * _MOVE_BYTES
        return tree + choices * _CHOICE_BYTES + self.most_moves * self.hands * _WORKING_BYTES

    def visit(self, round: Round, entered: int | None = None) -> int:
        """Add a round and all that can follow it, and return the most moves that can.

        `entered` is what `seen_moves` was at the first look in this round.
        """
        if round.to_act is None:
            return 0
        if known := self.below.get(here := position(round)):
            self.nodes += known[0]
            self.moves += known[1]
            self.seen_moves += known[2]
            return known[3]
        if len(round.history) >= LONGEST_ROUND:
            self.whole = False
            return 1
        nodes, moves, seen_moves = self.nodes, self.moves, self.seen_moves
        if entered is None and any(player.seen for player in round.players):
            entered = seen_moves
        offers, longest = round.offers(), 0
        offered = sum(len(offer.amounts) for offer in offers)
        self.nodes += 1
        self.moves += offered
        self.seen_moves += offered * round.players[round.to_act].seen
        self.most_moves = max(self.most_moves, offered)
        for move in (move for offer in offers for move in offer.spell_out()):
            self.tried += 1
            if self.tried > _MOST_TRIED and self.bytes > self.enough_bytes:
                self.whole = False
                break
            longest = max(longest, 1 + self.visit(round.play(move), entered))
            if entered is not None:
                self.biggest = max(self.biggest, self.seen_moves - entered)
        self.below[here] = (self.nodes - nodes, self.moves - moves, self.seen_moves - seen_moves, longest)
        return longest


def position(round: Round) -> Hashable:
    """All that the moves from here on depend on. A figure matters only where the rules limit it."""
    rules = round.rules
    players = [
        (p.seen, min(p.points, MOST_POINTS // 2), 0 if p.seen or rules.blind_limit is None else p.bets)
        for p in round.players
    ]
    limited = (
        rules.pot_limit and round.pot,
        rules.bet_limit and round.bets,
        rules.raise_limit and round.raises,
    )
    return round.to_act, round.stake, *limited, *players


def _figure(number: float) -> str:
    return f"{number:,.0f}" if 100 <= number < 1e12 else f"{number:.3g}"
