"""The monkey's 2,000 steps. They take minutes, so they run only when named, as .ci/run does.

MONKEY_SEED chooses other steps.
"""

import os
import random

import pytest

from tests.browser.taps.monkey import Monkey, StrayCommand

SEED = int(os.environ.get("MONKEY_SEED", "1"))
STEPS = 1000


@pytest.mark.timeout(900)
@pytest.mark.parametrize("cards", ["dealt", "real"])
def test_no_stray_move_is_sent_and_the_game_never_sticks(server, phone, cards):
    counts = Monkey(server, phone, random.Random(SEED), cards).run(STEPS)
    print(dict(counts))
    assert min(counts["moves"], counts["double taps"]) > STEPS / 40 and counts["reloads"]


def test_the_monkey_catches_a_page_without_its_guard(server, phone):
    def unguarded(size):
        made = phone(size)
        made.context.add_init_script("globalThis.joined = { 'lib/taps.js': { waitDuring() {} } }")
        return made

    with pytest.raises(StrayCommand) as stray:
        Monkey(server, unguarded, random.Random(SEED), "dealt").run(STEPS)
    print(stray.value)
