"""A short run of the monkey, so that it keeps working. long_monkey.py has the whole run."""

import random

import pytest

from tests.browser.taps.monkey import Monkey


@pytest.mark.long
def test_a_few_random_taps_send_no_stray_move_and_a_round_can_be_finished(server, phone):
    counts = Monkey(server, phone, random.Random(1), "dealt").run(40)
    assert counts["double taps"] and counts["moves"] and counts["rounds finished on demand"] == 1
