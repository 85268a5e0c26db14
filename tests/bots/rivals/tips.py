"""The easy bot, following the tip that the page gives against each rival. The benchmark shares this."""

from teenpatti.bots.actions import ACCEPT, CHOICES, LOOK, PACK, RAISE, REFUSE, STAY
from teenpatti.bots.rule_of_thumb import Beginner
from teenpatti.bots.spot import can

# The share of all hands that are worse than the lowest of each kind.
QUEEN, KING, ACE, PAIR, HIGH_PAIR, COLOUR = 0.3, 0.42, 0.57, 0.744, 0.85, 0.913


class Pupil(Beginner):
    """Sits just before the rival. It does what `tip` says, and plays as usual where that says nothing."""

    blind_tip = None

    def chances(self, spot, seats):
        rival, usual = seats[(spot.you + 1) % spot.players], super().chances(spot, seats)
        if not rival.live:
            return usual
        choice = self.tip(spot, spot.strength, rival) if seats[spot.you].seen else self.blind_tip
        if choice is None or (can(spot, ACCEPT) and choice != REFUSE):
            return usual
        return tuple(float(each == choice) for each in range(CHOICES))


class Rasgulla(Pupil):
    def tip(self, spot, hand, rival):
        return RAISE if hand > ACE else PACK if hand < QUEEN else None


class Mirchi(Pupil):
    def tip(self, spot, hand, rival):
        if rival.seen_raises:
            return STAY if hand < PAIR and rival.bets <= 2 else None
        return PACK if rival.seen_bets and hand < ACE else None


class Bhujia(Pupil):
    def tip(self, spot, hand, rival):
        return RAISE if hand > HIGH_PAIR else PACK if hand < KING else None


class Pakora(Pupil):
    blind_tip = LOOK

    def tip(self, spot, hand, rival):
        if hand > PAIR:
            return REFUSE if can(spot, ACCEPT) else RAISE
        return PACK if hand < KING else None


class Papad(Pupil):
    def tip(self, spot, hand, rival):
        return RAISE if spot.raises == 0 else None


class Kaju(Pupil):
    def tip(self, spot, hand, rival):
        if rival.seen_raises:
            return PACK if hand < COLOUR else None
        return RAISE if rival.seen_bets else None


class Imli(Pupil):
    def tip(self, spot, hand, rival):
        if rival.seen_raises:
            return RAISE if spot.raises < 2 else None
        return PACK if rival.seen_bets and hand < COLOUR else None
