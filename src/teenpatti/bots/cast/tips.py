"""The tip against each rival, as code. The coach teaches these, and the ladder's page gives them in words."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from teenpatti.bots.actions import ACCEPT, PACK, RAISE, REFUSE, STAY
from teenpatti.bots.spot import Spot, Tally, can

# The share of all hands that are worse than the lowest of each kind.
QUEEN, KING, ACE, PAIR, HIGH_PAIR, COLOUR = 0.3, 0.42, 0.57, 0.744, 0.85, 0.913


class Tip(NamedTuple):
    """`choice` takes your spot, your hand's standing and the rival. It gives None where the tip is silent."""

    choice: Callable[[Spot, float, Tally], int | None]
    bluffs: bool = False  # its bets count on the rival to pack, so they need no good cards
    waits: bool = False  # it answers the rival's seen bet, so it pays to stay in for one


def _rasgulla(spot: Spot, hand: float, rival: Tally) -> int | None:
    return RAISE if hand > ACE else PACK if hand < QUEEN else None


def _mirchi(spot: Spot, hand: float, rival: Tally) -> int | None:
    if rival.seen_raises:
        return STAY if rival.bets <= 2 else None
    return PACK if rival.seen_bets and hand < ACE else None


def _bhujia(spot: Spot, hand: float, rival: Tally) -> int | None:
    return RAISE if hand > HIGH_PAIR else PACK if hand < KING else None


def _pakora(spot: Spot, hand: float, rival: Tally) -> int | None:
    if hand > PAIR:
        return REFUSE if can(spot, ACCEPT) else RAISE
    return PACK if hand < KING else None


def _papad(spot: Spot, hand: float, rival: Tally) -> int | None:
    return RAISE if spot.raises == 0 else None


def _kaju(spot: Spot, hand: float, rival: Tally) -> int | None:
    if rival.seen_raises:
        return PACK if hand < COLOUR else None
    return RAISE if rival.seen_bets else None


def _imli(spot: Spot, hand: float, rival: Tally) -> int | None:
    if rival.seen_raises:
        return RAISE if spot.raises < 2 else None
    return PACK if rival.seen_bets and hand < COLOUR else None


TIPS: Mapping[str, Tip] = {
    "rasgulla": Tip(_rasgulla),
    "mirchi": Tip(_mirchi, bluffs=True),
    "bhujia": Tip(_bhujia),
    "pakora": Tip(_pakora),
    "papad": Tip(_papad, bluffs=True),
    "kaju": Tip(_kaju, bluffs=True, waits=True),
    "imli": Tip(_imli, bluffs=True, waits=True),
}
