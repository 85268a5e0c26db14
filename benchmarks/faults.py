"""200 kills under load on each database, then a check of every move. About fifteen minutes."""

import asyncio

from benchmarks.load.servers import scratch
from tests.server import postgres
from tests.server.chaos import survive

KILLS = 200


def measure(name: str, database: postgres.Postgres | None) -> None:
    with scratch() as folder:
        run = survive(folder, kills=KILLS, tables=12, seed=7, postgres=database, crash_every=20)
        counts = asyncio.run(run)
    print(f"{name}: none lost or doubled;", ", ".join(f"{count:,} {kind}" for kind, count in counts.items()))


def main() -> None:
    measure("One server on SQLite", None)
    if not postgres.find_programs():
        return print(f"PostgreSQL is left out: it {postgres.MISSING}.")
    with postgres.Postgres(fsync=True) as database:
        return measure("Two servers on PostgreSQL", database)
