"""The server's throughput, delay and memory, beside bare aiohttp and boardgame.io. About eight minutes."""

import asyncio
import shutil
import statistics
import time
from contextlib import AbstractContextManager

from benchmarks.load import servers
from benchmarks.load.driving import cpu_seconds, flat_out, paced, percentiles, run, seated
from benchmarks.load.servers import Running
from benchmarks.load.tables import SEATS, Bare, BoardgameIo, Seats, TeenPatti
from tests.server import postgres

Starting = AbstractContextManager[Running]


async def throughput(start: Starting, kind: type[Seats], tables: int, moves: int) -> tuple[float, float]:
    with start as (url, process):
        async with seated(kind, url, tables) as playing:
            await flat_out(playing, process, max(moves // 2, tables * 25))  # warms caches and compilers
            return await flat_out(playing, process, moves)


def compare_throughput() -> None:
    entrants = {
        "teenpatti, SQLite": (servers.teenpatti, TeenPatti, 100, 15_000),
        "teenpatti, SQLite, 1,000 tables": (servers.teenpatti, TeenPatti, 1000, 15_000),
        "bare aiohttp": (servers.bare, Bare, 100, 30_000),
    }
    if shutil.which("npm"):
        entrants["boardgame.io, in memory"] = (servers.boardgame_io, BoardgameIo, 100, 10_000)
    else:
        print("boardgame.io is left out: it needs Node.js.")
    results = {name: [] for name in entrants}
    for _ in range(3):  # in turns, so that a busy spell doesn't fall on one of them
        for name, (start, *arguments) in entrants.items():
            results[name].append(run(throughput(start(), *arguments)))
    print("Moves per server CPU-second, 100 six-seat tables: the median of three runs, and their range")
    ours = statistics.median(per_cpu for per_cpu, _ in results["teenpatti, SQLite"])
    for name, runs in results.items():
        low, median, high = sorted(per_cpu for per_cpu, _ in runs)
        per_second = statistics.median(per_second for _, per_second in runs)
        print(
            f"  {name:32} {median:7,.0f} ({low:,.0f} to {high:,.0f}); {per_second:,.0f} a second; "
            f"teenpatti is {ours / median:.2f}× this"
        )


def postgres_throughput() -> None:
    if not postgres.find_programs():
        return print(f"PostgreSQL is left out: it {postgres.MISSING}.")
    with postgres.Postgres(fsync=True) as database:
        per_cpu, per_second = run(throughput(servers.teenpatti(database.url), TeenPatti, 100, 15_000))
    return print(f"On PostgreSQL, not counting its own CPU: {per_cpu:,.0f}; {per_second:,.0f} a second")


async def delay_and_memory(name: str, start: Starting, kind: type[Seats]) -> None:
    tables, rate, seconds, delays = 500, 300, 60, []
    with start as (url, process):
        async with seated(kind, url, 5) as playing:  # so that what is loaded only once isn't counted
            await flat_out(playing, process, 2_000)
        empty = process.memory_info().rss
        async with seated(kind, url, tables) as playing:
            await flat_out(playing, process, tables * 120)  # until each table holds all the ids that it keeps
            cpu, until = cpu_seconds(process), time.perf_counter() + seconds
            await asyncio.gather(*(paced(table, tables / rate, until, delays) for table in playing))
            each = (process.memory_info().rss - empty) / (tables * SEATS) / 1000
            busy = (cpu_seconds(process) - cpu) / seconds
    print(f"  {name:14} {percentiles(delays)}; {busy:.0%} of a core; {each:.1f} KB a connection")


async def long_evening() -> None:
    print("An evening of 1,000 rounds, at five tables")
    with servers.teenpatti() as (url, process):
        async with seated(TeenPatti, url, 5) as playing:

            async def play_to(table: TeenPatti, rounds: int) -> None:
                while table.rounds < rounds:
                    await table.move()

            def counts() -> tuple[float, int, int]:
                moves, sent = sum(t.version for t in playing), sum(t.view_bytes for t in playing)
                return cpu_seconds(process), moves, sent

            for first, last in ((10, 60), (950, 1000)):
                await asyncio.gather(*(play_to(table, first) for table in playing))
                before = counts()
                await asyncio.gather(*(play_to(table, last) for table in playing))
                cpu, moves, sent = (now - then for now, then in zip(counts(), before, strict=True))
                size = sent / moves / SEATS
                print(
                    f"  rounds {first} to {last}: {cpu / moves * 1e6:.0f} µs a move, {size:,.0f} bytes a view"
                )


def main() -> None:
    compare_throughput()
    postgres_throughput()
    print("From a move to all six seats, at 300 moves a second on 3,000 connections, for a minute")
    run(delay_and_memory("teenpatti", servers.teenpatti(), TeenPatti))
    run(delay_and_memory("bare aiohttp", servers.bare(), Bare))
    run(long_evening())
