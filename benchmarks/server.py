"""The server's throughput, delay and memory, beside aiohttp, boardgame.io and Colyseus. Five minutes."""

import asyncio
import shutil
import statistics
import time
from contextlib import AbstractContextManager, AsyncExitStack

from benchmarks.load import servers
from benchmarks.load.driving import cpu_seconds, flat_out, keep_alive, paced, percentiles, run, seated
from benchmarks.load.servers import Running
from benchmarks.load.tables import SEATS, Bare, BoardgameIo, Colyseus, Seats, TeenPatti
from tests.server import postgres

Starting = AbstractContextManager[Running]

OURS, TEN_TIMES = "teenpatti, SQLite", "teenpatti, SQLite, 1,000 tables"
TURNS, MOVES_A_TURN = 5, 4_000
WARMING_MOVES = 100  # at each table: enough to warm compilers, and to fill the ids that a table keeps


async def throughput(entrants: dict[str, tuple[Starting, type[Seats], int]]) -> dict[str, float]:
    """Print each one's moves per CPU-second. They take turns, so that a busy spell slows them all alike."""
    async with AsyncExitStack() as stack:
        ready, turns = {}, []

        async def rest() -> None:
            for playing, _ in ready.values():
                await keep_alive(playing)
            await asyncio.sleep(0.5)  # so that no measurement includes it

        for name, (start, kind, tables) in entrants.items():
            url, process = stack.enter_context(start)
            ready[name] = await stack.enter_async_context(seated(kind, url, tables)), process
            await flat_out(*ready[name], tables * WARMING_MOVES)
            await rest()
        for _ in range(TURNS):
            turns.append({name: await flat_out(*ready[name], MOVES_A_TURN) for name in ready})
            await rest()
    medians = {}
    for name in entrants:
        per_cpu, per_second = zip(*(turn[name] for turn in turns), strict=True)
        medians[name] = statistics.median(per_cpu)
        print(
            f"  {name:32} {medians[name]:7,.0f} ({min(per_cpu):,.0f} to {max(per_cpu):,.0f}); "
            f"{statistics.median(per_second):,.0f} a second"
        )
    return medians


def compare_throughput() -> None:
    entrants = {
        TEN_TIMES: (servers.teenpatti(), TeenPatti, 1000),
        OURS: (servers.teenpatti(), TeenPatti, 100),
        "bare aiohttp": (servers.bare(), Bare, 100),
    }
    if shutil.which("npm"):
        entrants["boardgame.io, in memory"] = (servers.boardgame_io(), BoardgameIo, 100)
        entrants["Colyseus, in memory"] = (servers.colyseus(), Colyseus, 100)
    else:
        print("boardgame.io and Colyseus are left out: they need Node.js.")
    print(f"Moves per server CPU-second, 100 six-seat tables: the median of {TURNS} turns, and their range")
    rates = run(throughput(entrants))
    ours = rates.pop(OURS)
    print(f"  At ten times the tables, a move costs {ours / rates.pop(TEN_TIMES) - 1:+.0%}")
    for name, rate in rates.items():
        print(f"  teenpatti is {ours / rate:.2f}× {name}")


def postgres_throughput() -> None:
    if not postgres.find_programs():
        print(f"PostgreSQL is left out: it {postgres.MISSING}.")
        return
    print("The same, not counting the database's own CPU")
    with postgres.Postgres(fsync=True) as database:
        run(throughput({"teenpatti, PostgreSQL": (servers.teenpatti(database.url), TeenPatti, 100)}))


async def delay_and_memory(name: str, start: Starting, kind: type[Seats]) -> None:
    tables, rate, seconds, delays = 500, 300, 30, []
    with start as (url, process):
        async with seated(kind, url, 5) as playing:  # so that what is loaded only once isn't counted
            await flat_out(playing, process, 2_000)
        empty = process.memory_info().rss
        async with seated(kind, url, tables) as playing:
            await flat_out(playing, process, tables * WARMING_MOVES)
            cpu, until = cpu_seconds(process), time.perf_counter() + seconds
            await asyncio.gather(*(paced(table, tables / rate, until, delays) for table in playing))
            each = (process.memory_info().rss - empty) / (tables * SEATS) / 1000
            busy = (cpu_seconds(process) - cpu) / seconds
    print(f"  {name:14} {percentiles(delays)}; {busy:.0%} of a core; {each:.1f} KB a connection")


async def long_evening() -> None:
    print("An evening of 1,000 rounds, at two tables")
    with servers.teenpatti() as (url, process):
        async with seated(TeenPatti, url, 2) as playing:

            async def play_to(table: TeenPatti, rounds: int, packing: float = 1.5) -> None:
                table.weights = table.weights | {"pack": packing}
                while table.rounds < rounds:
                    await table.move()

            def counts() -> tuple[float, int, int]:
                moves, sent = sum(t.version for t in playing), sum(t.view_bytes for t in playing)
                return cpu_seconds(process), moves, sent

            for first, last in ((20, 70), (950, 1000)):
                # The rounds that aren't measured are short, as nearly everyone packs.
                await asyncio.gather(*(play_to(table, first, 100) for table in playing))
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
    print("From a move to all six seats, at 300 moves a second on 3,000 connections, for 30 seconds")
    run(delay_and_memory("teenpatti", servers.teenpatti(), TeenPatti))
    run(delay_and_memory("bare aiohttp", servers.bare(), Bare))
    run(long_evening())
