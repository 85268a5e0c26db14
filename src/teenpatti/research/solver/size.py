"""How big a game's tree is, counted without building it."""

from collections.abc import Hashable

from teenpatti.game.errors import RulesError
from teenpatti.game.phrase import Phrase, say
from teenpatti.game.round import Round

LONGEST_ROUND = 300  # moves; the walks over the tree are recursive
_NODE_BYTES = 1000
_MOVE_BYTES = 150
_CHOICE_BYTES = 8  # a regret and an average, for one move with one hand
_PATIENCE = 100_000  # moves tried, to give a figure for a tree already known to be too big


def check_size(root: Round, hands: int, memory: float) -> None:
    """Refuse a tree that needs more than `memory` gigabytes to solve."""
    count = _Count(hands, memory * 1e9)
    count.visit(root)
    if count.bytes > count.most_bytes:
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
    if not count.whole:
        raise RulesError(
            "too_big",
            say(
                "A round of this game can last more than {most} moves. Lower pot_limit or bet_limit.",
                most=LONGEST_ROUND,
            ),
        )


class _Count:
    """A running total. Many lines of play meet in one position, and what follows it is walked once."""

    def __init__(self, hands: int, most_bytes: float) -> None:
        self.hands, self.most_bytes = hands, most_bytes
        self.nodes = self.bytes = self.tried = 0
        self.whole = True
        self.below: dict[Hashable, tuple[int, int]] = {}

    def visit(self, round: Round) -> None:
        if round.to_act is None:
            return
        here = (round.players, round.stake, round.to_act, round.raises)
        if known := self.below.get(here):
            self.nodes += known[0]
            self.bytes += known[1]
            return
        if len(round.history) >= LONGEST_ROUND:
            self.whole = False
            return
        nodes, size, offers = self.nodes, self.bytes, round.offers()
        width = self.hands if round.players[round.to_act].seen else 1
        moves = sum(len(offer.amounts) for offer in offers)
        self.nodes += 1
        self.bytes += _NODE_BYTES + moves * (_MOVE_BYTES + _CHOICE_BYTES * width)
        for move in (move for offer in offers for move in offer.spell_out()):
            self.tried += 1
            if self.tried > _PATIENCE and self.bytes > self.most_bytes:
                self.whole = False
                return
            self.visit(round.play(move))
        self.below[here] = (self.nodes - nodes, self.bytes - size)


def _figure(number: float) -> str:
    return f"{number:,.0f}" if 100 <= number < 1e12 else f"{number:.3g}"
