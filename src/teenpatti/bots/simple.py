"""Baselines that ignore their cards."""

from teenpatti.bots.actions import stay, top_raise
from teenpatti.bots.base import Mix, MixedBot, blend
from teenpatti.game.round.view import View


class RandomBot(MixedBot):
    """Picks one of its offers at random. A chaal is at the price or the top raise, evenly."""

    def probabilities(self, view: View) -> Mix:
        chances = [(offer.move, 2.0) for offer in view.offers if offer.move != "chaal"]
        if view.offer("chaal"):
            chances += [(stay(view), 1.0), (top_raise(view), 1.0)]
        return blend(*chances)


class Caller(MixedBot):
    """Pays the price for as long as it can, blind if it may. It never raises and never asks to compare."""

    def probabilities(self, view: View) -> Mix:
        return {stay(view): 1.0}


class Maniac(MixedBot):
    """Raises as much as it can on every turn, blind if it may, and refuses sideshows."""

    def probabilities(self, view: View) -> Mix:
        return {"refuse" if view.offer("refuse") else top_raise(view): 1.0}
