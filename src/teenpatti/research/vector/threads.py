"""Sharing a loop's rows among the cores.

Plain threads, since Numba's own take longer to compile, and either can't be forked or can't be shared.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import count
from typing import Any

from numba import config

CORES: int = config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]


def share_out(
    loop: Callable[..., None], common: Sequence[Any], rows: Sequence[Any], piece: int, threads: int
) -> None:
    """Call `loop(*common, *rows)` on slices of the arrays in `rows`, each `piece` long."""
    size = len(rows[0])
    helpers = min(threads, size // piece) - 1
    if helpers <= 0:
        loop(*common, *rows)
        return
    starts = count(0, piece)

    def work() -> None:
        # Each thread takes the next piece, so a core that is busy elsewhere holds nobody up.
        while (at := next(starts)) < size:
            loop(*common, *[array[at : at + piece] for array in rows])

    jobs = [_pool(os.getpid()).submit(work) for _ in range(helpers)]
    try:
        work()
    finally:
        for job in jobs:
            if not job.cancel():
                job.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, because a fork doesn't copy threads."""
    return ThreadPoolExecutor(CORES, thread_name_prefix="teenpatti-vector")
