"""Advice against rivals whose habits are known: their tip, and where that is silent, the hint's figures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from teenpatti.base.phrase import Phrase
from teenpatti.bots import LEVELS
from teenpatti.bots.actions import (
    ACCEPT,
    COMPARE,
    LOOK,
    PACK,
    RAISE,
    REFUSE,
    STAY,
    choice_of,
    move_for_choice,
    move_made,
)
from teenpatti.bots.advice.chance import Reading
from teenpatti.bots.advice.needs import runs_out
from teenpatti.bots.advice.tip_words import as_the_tip_says, despite_the_tip
from teenpatti.bots.advice.words import button_for, lead
from teenpatti.bots.base import Mix, blend, rivals
from teenpatti.bots.book import EDGES
from teenpatti.bots.cast.characters import CHARACTERS, Rival
from teenpatti.bots.cast.tips import TIPS
from teenpatti.bots.habits.party import Chances
from teenpatti.bots.rule_of_thumb import Beginner, nearest_legal
from teenpatti.bots.spot import Spot, Tallies, can, read
from teenpatti.bots.standing import standing
from teenpatti.game.round.moves import Step
from teenpatti.game.round.view import View

Opponents: TypeAlias = Mapping[int, str]
"""The name of the bot in each of the other seats."""

_STANDINGS = ((EDGES[:-1] + EDGES[1:]) / 2).tolist()
_EASY = ("easy", LEVELS["easy"])
_WELL_AHEAD = 0.75  # the chance from which a raise is better than a show
_FAR_AHEAD = 0.85  # the same against blind rivals, who pay half as much
_CLOSE = 0.05  # between `chance` and `needs`, within which neither packing nor staying is a mistake


class Lesson(NamedTuple):
    """The advised move leads the `mix`, at twice the weight of each other move that is sound."""

    mix: Mix
    lead: Phrase


def known_opponents(view: View, bots: Sequence[str | None]) -> Opponents:
    """The other seats, if this is the standard game and each has a rival with a habit. Otherwise none.

    A rival who lives for sideshows may have the easy bot for company.
    """
    others = {seat: name for seat, name in enumerate(bots) if name and seat != view.you}
    if view.variation.name != "standard" or not len(others) + 1 == len(bots) == len(view.players):
        return {}
    nosy = any(CHARACTERS[name].nosy for name in others.values() if name in CHARACTERS)
    return others if all(name in CHARACTERS or (nosy and name in _EASY) for name in others.values()) else {}


class HabitReading(Reading):
    """Weighs each move by how the bot who made it really plays."""

    def __init__(self, view: View, opponents: Opponents) -> None:
        super().__init__(view)
        self._bots = {seat: Beginner() if name in _EASY else Rival(name) for seat, name in opponents.items()}

    def _likelihood(self, step: Step) -> Chances:
        theirs, bot = self._round.view(step.seat), self._bots[step.seat]
        (spot, seats), made = read(theirs), choice_of(theirs, move_made(step))
        leads_to_it = [nearest_legal(spot, choice) == made for choice in range(REFUSE + 1)]
        by_band = []
        for spot.strength in _STANDINGS:
            by_band.append(bot.chances(spot, seats))
        likelihood: Chances = np.array(by_band)[:, leads_to_it].sum(axis=1)
        return likelihood


def lesson(
    view: View, opponents: Opponents, spot: Spot, seats: Tallies, chance: float, needs: float
) -> Lesson:
    """What to do. A move that follows the tip is always sound, even where the figures overrule it."""
    ahead = _WELL_AHEAD if any(seats[seat].seen for seat in rivals(view)) else _FAR_AHEAD
    sound = [choice for choice in _by_figures(spot, chance, needs, ahead) if can(spot, choice)]
    name, tipped = _tip(view, opponents, spot, seats)
    # Look first, except to wait, which costs half as much blind. No tip allows for running out of points.
    waiting = tipped == STAY and TIPS[name].waits
    applies = (waiting or not can(spot, LOOK)) and not runs_out(view)
    follows = tipped is not None and applies and _holds(name, tipped, chance, needs)
    if tipped is not None:
        sound.insert(0 if follows else len(sound), tipped)
    choice = sound[0]
    move, *others = dict.fromkeys(move_for_choice(view, each) for each in sound)
    if follows and choice != REFUSE:
        why = as_the_tip_says(button_for(view, move), choice, name, worth_it=chance > needs)
    elif applies and (tipped != choice and (tipped == PACK or (tipped == RAISE and chance <= 0.5))):
        why = despite_the_tip(button_for(view, move), tipped)
    else:
        why = lead(view, move, chance, needs)
    return Lesson(blend((move, 2), *[(other, 1) for other in others]), why)


def _holds(name: str, tipped: int, chance: float, needs: float) -> bool:
    """Whether the figures allow what the tip says."""
    if tipped == PACK:
        return chance <= needs
    return TIPS[name].bluffs or chance > max(needs, 0.5)


def _tip(view: View, opponents: Opponents, spot: Spot, seats: Tallies) -> tuple[str, int | None]:
    """A tip is about one rival, so there is none while several are in."""
    cast = [seat for seat in rivals(view) if opponents[seat] in TIPS]
    if len(cast) != 1:
        return "", None
    name, rival, hand = opponents[cast[0]], seats[cast[0]], standing(view)
    choice = TIPS[name].choice(spot, 0.5 if hand is None else hand, rival)
    if TIPS[name].waits and not rival.seen_bets:
        choice = STAY
    return name, choice if choice is not None and can(spot, choice) else None


def _by_figures(spot: Spot, chance: float, needs: float, ahead: float) -> list[int]:
    """The sound choices, legal or not, and best first. None is a bluff."""
    if can(spot, LOOK):
        return [LOOK, STAY] if chance > needs else [LOOK]
    if can(spot, ACCEPT):
        return [REFUSE, ACCEPT] if chance > ahead else [ACCEPT, REFUSE] if chance > 0.5 else [ACCEPT]
    if chance <= needs or not (can(spot, STAY) or can(spot, COMPARE)):
        return [PACK, COMPARE] if chance > needs - _CLOSE else [PACK]
    if chance > ahead:
        return [RAISE, STAY] if can(spot, RAISE) else [STAY, COMPARE]
    return [COMPARE, STAY] + [RAISE] * (chance > 0.5) + [PACK] * (chance < needs + _CLOSE)
