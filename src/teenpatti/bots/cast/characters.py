"""How the seven rivals below the expert play: the same rules of thumb, each with a habit of its own."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from teenpatti.bots.actions import COMPARE
from teenpatti.bots.rule_of_thumb import BotSettings, RuleOfThumbBot, decide
from teenpatti.bots.spot import Spot, Tallies

ALWAYS = 2  # as `compare_below`: above any chance
NEVER = 1  # as `raise_above` or `refuse_above`

SOUND = BotSettings(
    blind_bets=0,
    blind_price=2,
    blind_nerve=0.2,
    blind_raise=0,
    blind_show=0,
    caution=0.4,
    alarm=1.5,
    pack_below=0.15,
    compare_below=0.62,
    raise_above=0.8,
    refuse_above=0.9,
    bluff=0,
    stamina=6,
)


class Character(Struct, frozen=True):
    """A rival's way of playing. These are tuned to make a ladder, which `benchmarks/ladder` measures."""

    settings: BotSettings
    patience: int = 0  # the bets that it makes before it asks to compare
    most_bets: int = 6  # after which it raises no more, and compares whenever it may
    traps_above: float = 1  # it doesn't raise with a hand that beats more than this share of all hands
    nosy: bool = False  # it asks for every sideshow that it can


CHARACTERS: Mapping[str, Character] = {
    # Never packs.
    "rasgulla": Character(replace(SOUND, pack_below=0, raise_above=NEVER, compare_below=ALWAYS), patience=2),
    # Raises with the hands that it should pack.
    "mirchi": Character(
        replace(SOUND, pack_below=0.5, bluff=0.85, caution=0, alarm=0, raise_above=0.9),
        patience=2,
        most_bets=2,
    ),
    # Stays blind.
    "bhujia": Character(
        replace(SOUND, blind_bets=6, blind_price=8, blind_nerve=1, blind_show=0.3), patience=3, most_bets=5
    ),
    # Asks for every sideshow, and accepts every one.
    "pakora": Character(
        replace(SOUND, pack_below=0.06, refuse_above=NEVER, caution=0.1, alarm=0, compare_below=0.7),
        patience=1,
        most_bets=4,
        nosy=True,
    ),
    # Packs at a raise.
    "papad": Character(replace(SOUND, alarm=20, caution=0.1, pack_below=0.06, raise_above=NEVER), patience=2),
    # Raises with every good hand, and with no other.
    "kaju": Character(
        replace(SOUND, blind_bets=0.6, caution=0.3, alarm=3.5, compare_below=0.55, raise_above=0.64)
    ),
    # Raises with a fair hand and gives it up to a raise, but only chaals with a strong one.
    "imli": Character(
        replace(SOUND, blind_bets=1, alarm=5, pack_below=0.25, compare_below=0.52, raise_above=0.52),
        traps_above=0.85,
    ),
}


class Rival(RuleOfThumbBot):
    """Plays as one of `CHARACTERS`."""

    def __init__(self, name: str) -> None:
        self._character = CHARACTERS[name]

    def settings(self, spot: Spot) -> BotSettings:
        return self._character.settings

    def chances(self, spot: Spot, seats: Tallies) -> tuple[float, ...]:
        character, settings, bets = self._character, self.settings(spot), seats[spot.you].bets
        if spot.strength > character.traps_above:
            settings = replace(settings, raise_above=NEVER)
        if bets >= character.most_bets:
            settings = replace(settings, compare_below=ALWAYS, blind_show=1, raise_above=NEVER, bluff=0)
        elif character.nosy and sum(seat.betting for seat in seats) > 2:
            settings = replace(settings, compare_below=ALWAYS)
        elif bets < character.patience:
            spot = replace(spot, legal=spot.legal & ~(1 << COMPARE))
        return decide(settings, self.by_odds, spot, seats)
