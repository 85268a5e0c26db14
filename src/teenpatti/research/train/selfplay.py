"""Learning by self-play: a policy gradient with a critic, and an entropy bonus to settle it."""

from collections.abc import Callable, Sequence

import numpy as np

from teenpatti.bots.actions import CHOICES, PACK
from teenpatti.bots.features import INPUTS, Floats
from teenpatti.research.train import random_tables
from teenpatti.research.train.network import Network, across, softmax
from teenpatti.research.train.random_tables import Rounds
from teenpatti.research.train.rollout import (
    POT_SECRET,
    SECRETS,
    Experience,
    learn_from,
    new_experience,
    surprises,
)

HIDDEN = (128, 96, 64)
CRITIC_HIDDEN = (128, 64)
STEPS = 20_000
BATCH = 4096  # decisions a step
TRUST = 0.3
RATES = (3e-3, 1.5e-4)  # at the start and at the end
MIXING = (0.03, 0.0035)
_DEEPEST = 12  # pots; in a game that can grow by more, mixing counts for no more
_DRAWN = 4096


class Learner:
    """`average` is the policy over the latest steps, which is steadier than any one of them.

    It plays at the tables that `draw` makes. Any seats there of the `FROZEN` style are played by `frozen`.
    `last_mixing` is its bonus for mixing its moves, by the end.
    """

    def __init__(
        self,
        steps: int,
        rng: np.random.Generator,
        draw: Callable[[int, np.random.Generator], Rounds] = random_tables.draw,
        frozen: Sequence[Floats] = (),
        last_mixing: float = MIXING[1],
    ) -> None:
        self.policy = Network((INPUTS, *HIDDEN, CHOICES), rng)
        self.average = [layer.copy() for layer in self.policy.layers]
        self._critic = Network((INPUTS + SECRETS, *CRITIC_HIDDEN, CHOICES + 1), rng)
        self._rng, self._steps, self._taken = rng, steps, 0
        self._experience = new_experience(2 * BATCH)
        self._draw, self.frozen, self._last_mixing = draw, tuple(frozen or self.average), last_mixing
        self._rounds, self._played = draw(_DRAWN, rng), 0

    def step(self) -> None:
        """Play a batch and learn from it."""
        done, self._taken = self._taken / self._steps, self._taken + 1
        rate = RATES[1] + (RATES[0] - RATES[1]) * (1 - done)
        rate *= min(1.0, self._taken / 50)
        experience = self._play()
        mixing = np.minimum(_DEEPEST**0.5 * experience.inputs[:, INPUTS + POT_SECRET, None], 1)
        mixing *= MIXING[0] * (self._last_mixing / MIXING[0]) ** min(1.0, 1.25 * done)
        signals = self.policy.forward(experience.inputs[:, :INPUTS])
        chances = softmax(signals[-1], experience.legal)
        worth, surprise, taken = self._judge(experience, chances, rate)

        # A bonus for mixing stops self-play from going round in circles, and keeps rare moves tested.
        worth -= mixing * np.log(chances + 1e-12)
        legal = experience.legal.astype(np.float32)
        wanted = chances * (worth - across(chances * worth)) + surprise * (taken - chances)
        wanted += mixing / 8 * (legal / across(legal) - chances)
        self.policy.climb(self.policy.gradients(signals, wanted / BATCH), rate)
        for average, layer in zip(self.average, self.policy.layers, strict=True):
            average += min(1.0, 50 / self._steps) * (layer - average)

    def _play(self) -> Experience:
        while True:
            start, seed = self._played, int(self._rng.integers(2**32))
            self._played, rows = learn_from(
                self._rounds, start, self.policy.layers, self.frozen, self._experience, seed
            )
            if self._played == _DRAWN:
                self._rounds, self._played = self._draw(_DRAWN, self._rng), 0
            if rows:
                return Experience._make(column[:rows] for column in self._experience)

    def _judge(self, experience: Experience, chances: Floats, rate: float) -> tuple[Floats, Floats, Floats]:
        """The critic's worth of each choice, its surprise, and which choice was taken. It learns too."""
        signals = self._critic.forward(experience.inputs)
        worth = signals[-1][:, :CHOICES] + signals[-1][:, CHOICES:]
        worth[:, PACK] = 0  # nothing more is won or paid
        taken = np.eye(CHOICES, dtype=np.float32)[experience.choices]
        surprise = surprises(experience, across(worth * taken)[:, 0], across(worth * chances)[:, 0], TRUST)[
            :, None
        ]
        wanted = np.hstack([taken, np.ones_like(surprise)]) * surprise
        self._critic.climb(self._critic.gradients(signals, wanted / BATCH), rate)
        return worth, surprise, taken
