"""How a bot plays among people: as if the pot had a sensible limit.

Without one, the best play is often to raise until the others can't pay, which ends a family's evening.
"""

from functools import lru_cache
from statistics import median_low

from msgspec.structs import replace

from teenpatti.bots import make_bot
from teenpatti.bots.actions import stay
from teenpatti.bots.base import Mix, MixedBot, blend, own_seat
from teenpatti.game.round.state import points_before
from teenpatti.game.round.view import View
from teenpatti.game.rules import Rules

USUAL_BOOTS = 50  # the `friendly` pot limit
LEAST_BOOTS = 3  # in the pot for each player, so that there is some betting however poor they are
POT_SHARE = 0.4  # of a middling player's points
STAKE_SHARE = 0.1  # of that pot
NERVE = 0.8


class Mannered(MixedBot):
    """A built-in bot that keeps its raises small, and ends a round once the pot is big."""

    def __init__(self, name: str) -> None:
        self._bot = make_bot(name)

    def probabilities(self, view: View) -> Mix:
        limit = _sensible_limit(view)
        if limit is None:
            return self._bot.probabilities(view)
        # Once the pot has passed the limit, it plays each bet as if that were the last.
        imagined = replace(view, rules=_limited(view.rules, max(limit, view.pot + 1)))
        mix = self._bot.probabilities(imagined)
        if view.pot >= limit:
            endings = [(_winding_up(view, move, limit), chance) for move, chance in mix.items()]
            return blend(
                *[(move, chance * part) for parts, chance in endings for move, part in parts.items()]
            )
        most = max(int(limit * STAKE_SHARE), 2 * view.rules.boot)
        return blend(*[(_within(view, move, most), chance) for move, chance in mix.items()])


def _sensible_limit(view: View) -> int | None:
    """The pot at which to end the round, or None if the house rules end it soon enough."""
    rules = view.rules
    usual, affordable = (
        USUAL_BOOTS * rules.boot,
        int(POT_SHARE * median_low(map(points_before, view.players))),
    )
    if rules.pot_limit is not None and rules.pot_limit <= max(usual, affordable):
        return None
    return max(min(usual, affordable), LEAST_BOOTS * len(view.players) * rules.boot)


@lru_cache(maxsize=256)
def _limited(rules: Rules, pot_limit: int) -> Rules:
    return rules.replace(pot_limit=pot_limit)


def _within(view: View, move: str, most: int) -> str:
    """The move, with any raise cut down so that the stake stays at or under `most`."""
    chaal = view.offer("chaal")
    if chaal is None or not move.startswith("chaal"):
        return move
    wanted = min(int(move.split()[1]), most * chaal.cost // view.stake)
    return f"chaal {chaal.amounts[max(wanted - chaal.cost, 0) // chaal.amounts.step]}"


def _winding_up(view: View, move: str, limit: int) -> Mix:
    """In place of a move that would prolong the round, the one that brings a comparison nearest."""
    if not move.startswith("chaal"):
        return {"accept" if move == "refuse" else move: 1.0}
    for ending in ("show", "sideshow", "look"):
        if view.offer(ending):
            return {ending: 1.0}
    # It can't ask to compare, so only packing ends the round. It holds on longer where it wanted to raise.
    you = view.players[own_seat(view)]
    if you.paid + view.stake * (1 + you.seen) <= min(limit, POT_SHARE * points_before(you)):
        return {stay(view): 1.0}
    return {"pack": 1.0} if move == stay(view) else {stay(view): NERVE, "pack": 1 - NERVE}
