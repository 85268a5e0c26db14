"""Every seat count and moment, at the hardest sizes. Too long for every run, so .ci/run names this file."""

import pytest

from tests.browser.look.moments import FIVE_AND_A_BOARD, WIDE_BOARD, feedable, moments, moments_alone
from tests.browser.look.sweep import sweep
from tests.browser.tables import Party

SMALLEST = [(320, 520), (520, 320)]
# Each seat count is also drawn at one of these.
OTHERS = {
    2: (1280, 720),
    3: (768, 1024),
    4: (390, 780),
    5: (375, 553),
    6: (844, 390),
    7: (360, 560),
    8: (1280, 720),
    9: (375, 553),
    10: (640, 300),
}


@pytest.mark.parametrize("count", range(2, 11))
def test_nothing_that_matters_is_covered_clipped_or_off_screen(server, phone, remote, count):
    other = [WIDE_BOARD, "standard", "ak47"][count % 3]
    tables = {
        "five cards": moments(server, remote, count, FIVE_AND_A_BOARD, turn_seconds=600),
        "large numbers": moments(server, remote, count, other, {"boot": 500}, starting_points=100_000),
    }
    if count in (2, 5, 10):
        tables["real cards"] = moments(server, remote, count, cards="real")
        tables["a watcher"] = moments(server, remote, count, other, watching=True, turn_seconds=600)
    views = {
        f"{table}, {moment}": view
        for table, recorded in tables.items()
        for moment, view in recorded.items()
        if moment not in ("blind", "last")
    }
    if count in (2, 4, 10):
        views |= moments_alone(server, remote, count - 1)
    mine = phone(language="en-GB" if count % 2 == 0 else "hi-IN")
    feedable(Party(server, remote, 2).seat(mine))
    faults = sweep(mine, views, SMALLEST, [1, 2]) + sweep(mine, views, [OTHERS[count]], [1, 1.3, 2])
    assert not faults, "\n".join(faults)
