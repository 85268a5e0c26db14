"""Twenty minutes at 300 moves a second on 3,000 connections, with tables coming and going."""

import asyncio
import random
import time

from benchmarks.load import servers
from benchmarks.load.driving import new_session, paced, percentiles, run
from benchmarks.load.tables import SEATS, TeenPatti

TABLES, RATE, MINUTES, REPORT_MINUTES = 500, 300, 20, 2
LIFE_SECONDS = (30, 330)


async def soak() -> None:
    delays, opened = [], 0
    with servers.teenpatti() as (url, process):
        async with new_session() as session:
            began = time.perf_counter()
            end = began + MINUTES * 60

            async def one_table_after_another(rng: random.Random) -> None:
                nonlocal opened
                await asyncio.sleep(rng.uniform(0, 30))
                while time.perf_counter() < end:
                    table = TeenPatti(session, url, rng)
                    await table.open()
                    opened += 1
                    until = min(end, time.perf_counter() + rng.uniform(*LIFE_SECONDS))
                    await paced(table, TABLES / RATE, until, delays)
                    await asyncio.sleep(until - time.perf_counter())
                    await table.close()

            async with asyncio.TaskGroup() as group:
                for seed in range(TABLES):
                    group.create_task(one_table_after_another(random.Random(seed)))
                for minute in range(REPORT_MINUTES, MINUTES + 1, REPORT_MINUTES):
                    await asyncio.sleep(began + minute * 60 - 1 - time.perf_counter())
                    megabytes = process.memory_info().rss / 1e6
                    print(
                        f"minute {minute:2}: {megabytes:.1f} MB; {opened:,} tables and {opened * SEATS:,} "
                        f"sockets so far; {len(delays):,} moves at {percentiles(delays)}"
                    )
                    delays.clear()


def main() -> None:
    run(soak())
