"""Training the expert, and tuning the baselines that it spars with."""

from collections.abc import Callable, Sequence

import numpy as np

from teenpatti.bots.expert import Training
from teenpatti.research.train.selfplay import STEPS, Learner
from teenpatti.research.train.solving import POT_LIMITS, write_book
from teenpatti.research.train.tuning import GENERATIONS, tune

__all__ = ["GENERATIONS", "POT_LIMITS", "STEPS", "train", "tune"]

_BOOK_SHARE = 0.1  # of the time, roughly


def train(
    seed: int = 0,
    steps: int = STEPS,
    pot_limits: Sequence[int] = POT_LIMITS,
    advance: Callable[[float], None] = lambda share: None,
) -> Training:
    """Solve the book's games, then play `steps` batches. `advance` is told of each share of the work done."""
    book = write_book(pot_limits, lambda share: advance(_BOOK_SHARE * share))
    learner = Learner(steps, np.random.default_rng(seed))
    for _ in range(steps):
        learner.step()
        advance((1 - _BOOK_SHARE) / steps)
    return Training(learner.average, book)
