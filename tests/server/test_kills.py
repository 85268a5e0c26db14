"""A short run of the fault test. `python -m benchmarks faults` is the long one."""

import pytest

from tests.server.chaos import survive

KINDS = ("acknowledged", "resent after an ack", "bot moves", "timeouts", "seatings", "people moved")


async def test_nothing_is_lost_or_doubled_when_a_server_on_sqlite_is_killed(tmp_path):
    counts = await survive(tmp_path, kills=3, tables=4, seed=1)
    assert all(counts[kind] for kind in KINDS), counts


@pytest.mark.long
async def test_nothing_is_lost_or_doubled_when_nodes_and_postgres_are_killed(tmp_path, postgres):
    counts = await survive(tmp_path, kills=3, tables=4, seed=2, postgres=postgres)
    assert all(counts[kind] for kind in (*KINDS, "database crashes")), counts
