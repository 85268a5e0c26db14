"""Sharing a loop's rows among the cores.

Plain threads, since Numba's own take longer to compile, and either can't be forked or can't be shared.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from typing import Any

from numba import config

CORES: int = config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]


def share_out(loop: Callable[..., None], common: Sequence[Any], rows: Sequence[Any], threads: int) -> None:
    """Call `loop(*common, *rows)` in each thread, for its slice of each array in `rows`."""
    if threads <= 1:
        loop(*common, *rows)
        return
    each = -(-len(rows[0]) // threads)
    own, *others = ([array[at : at + each] for array in rows] for at in range(0, len(rows[0]), each))
    jobs = [_pool(os.getpid()).submit(loop, *common, *part) for part in others]
    try:
        loop(*common, *own)
    finally:
        wait(jobs)
    for job in jobs:
        job.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, because a fork doesn't copy threads."""
    return ThreadPoolExecutor(CORES, thread_name_prefix="teenpatti-vector")
