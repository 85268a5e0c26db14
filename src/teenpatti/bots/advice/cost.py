"""Roughly what a move cost beside the coach's, judged by the hint's own figures and never by how it ended.

`python -m benchmarks.bots costs` plays both moves out, to check the two shares below.
"""

from teenpatti.bots.advice.needs import runs_out
from teenpatti.bots.habits.party import has_low_half
from teenpatti.game.round.view import View

_MISPLACED = 0.25  # of a bet, which is lost by staying in the wrong way, such as blind or without a raise
_CALLED = 2 / 3  # of hopeless bets, since the others sometimes pack


def cost_of(view: View, move: str, better: str, chance: float, needs: float) -> float:
    """The points that `move` gives up on average, where the hint has `better`, `chance` and `needs`."""
    paid, advised = _price(view, move), _price(view, better)
    lost = 0.0
    if move == "pack":
        lost = (chance - needs) * (view.pot + advised) / (2 if has_low_half(view) else 1)
    elif better == "pack" and needs > 0:
        lost = paid if runs_out(view) else paid * (1 - chance / needs)
        lost *= _CALLED if move.startswith("chaal") else 1
    # A bluff only just pays, so little is lost by leaving one out.
    return max(lost, _MISPLACED * max(paid, advised if chance > needs else 0, view.stake))


def _price(view: View, move: str) -> int:
    name, _, amount = move.partition(" ")
    offer = view.offer(name)
    return int(amount) if name == "chaal" else offer.cost if offer else 0
