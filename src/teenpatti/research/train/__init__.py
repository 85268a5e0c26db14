"""Training the expert."""

from collections.abc import Callable, Sequence

import numpy as np

from teenpatti.bots.expert import Training
from teenpatti.research.train.book_writing import write_book
from teenpatti.research.train.selfplay import Learner

_BOOK_SHARE = 0.1  # of the time, roughly


def train(
    seed: int,
    steps: int,
    pot_limits: Sequence[int],
    advance: Callable[[float], None],
) -> Training:
    """Solve the book's games, then play `steps` batches. `advance` is called with each share of work done."""
    book = write_book(pot_limits, lambda share: advance(_BOOK_SHARE * share))
    learner = Learner(steps, np.random.default_rng(seed))
    for _ in range(steps):
        learner.step()
        advance((1 - _BOOK_SHARE) / steps)
    return Training(learner.average, book)
