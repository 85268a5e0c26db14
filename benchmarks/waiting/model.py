"""The person who is kept waiting. They are a model: the times are assumed, and were not measured on people.

They choose moves as the medium bot does, and take `DECIDE` seconds over each bet, pack or answer, `LOOK`
over a look at their cards, and `READ` over a result. They never think during a bot's turn.
"""

from collections import Counter
from typing import Any

from teenpatti.bots.habits.manners import Mannered

DECIDE, LOOK, READ = 2.5, 1.0, 3.0
ROUNDS = 50
PERSON = Mannered("medium")
# The bots' turns while the person is betting, and once they are out; cards being dealt or turned; and
# whatever passes between reading a result and the next deal. The rest is "thinking" and "reading".
WAITS = ("bots", "out", "animations", "pause")


def solo_settings(speed: str) -> dict[str, Any]:
    """As the home page sets them, but with points enough that nobody runs out."""
    return {"speed": speed, "auto_deal": True, "bots_show": True, "starting_points": 1000}


def share_in_rounds(spent: Counter[str]) -> float:
    """The bots' share of the betting."""
    watching = spent["bots"] + spent["out"]
    return watching / (watching + spent["thinking"])


def share_of_all(spent: Counter[str]) -> float:
    waiting = sum(spent[what] for what in WAITS)
    return waiting / (waiting + spent["thinking"] + spent["reading"])
