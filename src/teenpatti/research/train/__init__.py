"""Training the expert."""

from collections.abc import Callable, Sequence

import numpy as np

from teenpatti.bots.expert import Training
from teenpatti.research.train.book_writing import write_book
from teenpatti.research.train.exploiter import new_exploiter
from teenpatti.research.train.selfplay import Learner

_BOOK_SHARE = 0.1  # of the time, roughly
_EXPLOITERS = 4
_EXPLOITER_EVERY = 6  # steps
_EXPLOITED_SEATS = (3, 4, 4, 4, 5, 6)


def train(
    seed: int,
    steps: int,
    pot_limits: Sequence[int],
    advance: Callable[[float], None],
) -> Training:
    """Solve the book's games, then play `steps` batches. `advance` is called with each share of work done."""
    book = write_book(pot_limits, lambda share: advance(_BOOK_SHARE * share))
    rng, term = np.random.default_rng(seed), -(-steps // _EXPLOITERS)
    learner = Learner(steps, rng)
    # One exploiter after another learns beside it and sits at its tables. Each starts afresh, since one
    # that is set in its ways finds no new faults.
    for start in range(0, steps, term):
        exploiter = new_exploiter(learner.average, _EXPLOITED_SEATS, -(-term // _EXPLOITER_EVERY), rng)
        for step in range(min(term, steps - start)):
            if step % _EXPLOITER_EVERY == 0:
                exploiter.step()
            if step == term // 5:  # until then, the one before it knows more
                learner.frozen = exploiter.policy.layers
            learner.step()
            advance((1 - _BOOK_SHARE) / steps)
    return Training(learner.average, book)
