"""Bots that compare their hand's standing with a few thresholds."""

from dataclasses import dataclass

from teenpatti.bots.base import Mix, MixedBot, blend, compare_or_stay, own_seat, rivals, stay, top_raise
from teenpatti.bots.standing import standing
from teenpatti.game.view import View


@dataclass(frozen=True)
class Threshold(MixedBot):
    """Plays blind for a while, then packs, asks to compare, stays or raises by its hand's standing."""

    blind_bets: float = 1.5
    pack_below: float = 0.3
    compare_below: float = 0.65
    raise_above: float = 0.8
    bluff: float = 0.05

    def probabilities(self, view: View) -> Mix:
        rank = standing(view)
        if rank is None:
            blind = min(1.0, max(0.0, self.blind_bets - view.players[own_seat(view)].bets))
            return blend((stay(view), blind), ("look", 1 - blind))
        if view.offer("accept"):
            return {"refuse" if rank > self.raise_above and view.offer("refuse") else "accept": 1.0}
        chance = rank ** len(rivals(view))
        if chance < self.pack_below:
            return blend(("pack", 1 - self.bluff), (top_raise(view), self.bluff))
        if chance < self.compare_below:
            return {compare_or_stay(view): 1.0}
        return {top_raise(view) if chance > self.raise_above else stay(view): 1.0}
