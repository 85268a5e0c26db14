"""The variations as the trainer plays them: how hands stand, how often they tie, and what swaps bring."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.batch import score_hands
from teenpatti.bots.standing import RivalHands, typical_hands
from teenpatti.game.cards import DECK
from teenpatti.game.rules import FRIENDLY
from teenpatti.game.variations import VARIATIONS, Variation

PLACES = 4096

# A game that changes the betting needs more practice than one that only ranks hands differently.
_OFTEN = {"standard": 46, "high-low": 9, "pack-jokers": 6, "matha": 5, "draw": 5, "stud": 4, "pot-blind": 2}
_MADE_UP = (
    Variation("Wild halves", wild_suits="red", high_low=True),
    Variation("Drawn halves", swap_boots=1, high_low=True),
    Variation("Halves on foreheads", cards=1, looking="at_others", high_low=True),
    Variation("Three on foreheads", looking="at_others"),
    Variation("Dear wild draw", wild_ranks="AK47", swap_boots=3),
    Variation("One card", cards=1),
    Variation("Two jokers", cards=1, imaginary_jokers=2),
    Variation("Red and five", cards=5, wild_suits="red"),
)
GAMES = (*VARIATIONS.values(), *_MADE_UP)
WEIGHTS = np.array([_OFTEN.get(game.name, 0.7) for game in GAMES])


class Decks(NamedTuple):
    """Each of `GAMES` as `PLACES` equally likely hands, weakest first."""

    standings: NDArray[np.float32]  # [game, place]
    tied: NDArray[np.float32]  # [game, place]: the share of hands that tie with it
    draws: NDArray[np.int16]  # [place, card drawn]: the place after swapping the right card


def hands_in(game: Variation) -> RivalHands:
    return typical_hands(game, FRIENDLY.a23)


@cache
def decks() -> Decks:
    places = (np.arange(PLACES) + 0.5) / PLACES
    held = [(hands, hands.strengths_at(places)) for hands in map(hands_in, GAMES)]
    return Decks(
        np.array([hands.standings[strengths] for hands, strengths in held], np.float32),
        np.array([hands.chances[strengths] for hands, strengths in held], np.float32),
        _draws(),
    )


def _draws() -> NDArray[np.int16]:
    """From the standard game, whose swaps stand in for every game's."""
    standings = hands_in(VARIATIONS["standard"]).standings
    dealt = np.random.default_rng(0).permuted(np.tile(np.arange(len(DECK)), (PLACES, 1)), axis=1)
    dealt = dealt[np.argsort(score_hands(dealt[:, :3]), kind="stable")]
    swapped = np.tile(dealt[:, None, None, :3], (1, 3, len(DECK) - 3, 1))
    for card in range(3):
        swapped[:, card, :, card] = dealt[:, 3:]
    after = standings[score_hands(swapped)]
    best = after[np.arange(PLACES), (after**4).mean(axis=2).argmax(axis=1)]
    places: NDArray[np.int16] = (best * PLACES).astype(np.int16)
    return places
