"""Players who do as they are told against each rival. The benchmark shares these."""

from teenpatti.bots.actions import ACCEPT, CHOICES, LOOK, REFUSE
from teenpatti.bots.cast.tips import TIPS
from teenpatti.bots.coach import hint
from teenpatti.bots.rule_of_thumb import Beginner
from teenpatti.bots.spot import can


class Pupil(Beginner):
    """Sits just before the rival. It does what the tip says, and plays as usual where that says nothing."""

    def __init__(self, rival):
        self.tip, self.blind_tip = TIPS[rival].choice, LOOK if rival == "pakora" else None

    def chances(self, spot, seats):
        rival, usual = seats[(spot.you + 1) % spot.players], super().chances(spot, seats)
        if not rival.live:
            return usual
        choice = self.tip(spot, spot.strength, rival) if seats[spot.you].seen else self.blind_tip
        if choice is None or (can(spot, ACCEPT) and choice != REFUSE):
            return usual
        return tuple(float(each == choice) for each in range(CHOICES))


class Obedient:
    """Sits in the first seat of a match, and always does what Hint says."""

    def __init__(self, rival):
        self.bots = (None, rival, "easy")

    def choose(self, view, rng):
        return hint(view, self.bots[: len(view.players)]).move
