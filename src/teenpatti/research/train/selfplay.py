"""Learning by playing: a policy gradient with a critic, kept mixed so that it settles near an equilibrium."""

import numpy as np

from teenpatti.bots.features import INPUTS, Floats
from teenpatti.bots.spot import ACTIONS, PACK
from teenpatti.research.train.network import Network, across, softmax
from teenpatti.research.train.rollout import SECRETS, Diary, learn_from, new_diary, surprises
from teenpatti.research.train.seating import draw

HIDDEN = (128, 96, 64)
CRITIC_HIDDEN = (128, 64)
STEPS = 18_000
BATCH = 4096  # decisions a step
TRUST = 0.3
RATES = (3e-3, 1.5e-4)  # at the start and at the end
MIXING = (0.03, 0.0015)
_DRAWN = 4096


class Learner:
    """`average` is the policy over the latest steps, which is steadier than any one of them."""

    def __init__(self, steps: int, rng: np.random.Generator) -> None:
        self.policy = Network((INPUTS, *HIDDEN, ACTIONS), rng)
        self.average = [layer.copy() for layer in self.policy.layers]
        self._critic = Network((INPUTS + SECRETS, *CRITIC_HIDDEN, ACTIONS + 1), rng)
        self._rng, self._steps, self._taken = rng, steps, 0
        self._diary = new_diary(2 * BATCH)
        self._rounds, self._played = draw(_DRAWN, rng), 0

    def step(self) -> None:
        """Play a batch and learn from it."""
        done, self._taken = self._taken / self._steps, self._taken + 1
        rate = RATES[1] + (RATES[0] - RATES[1]) * (1 - done)
        rate *= min(1.0, self._taken / 50)
        mixing = MIXING[0] * (MIXING[1] / MIXING[0]) ** min(1.0, 1.25 * done)
        diary = self._play()
        signals = self.policy.forward(diary.inputs[:, :INPUTS])
        chances = softmax(signals[-1], diary.legal)
        worth, surprise, taken = self._judge(diary, chances, rate)

        # A bonus for mixing stops self-play from going round in circles, and keeps rare moves tested.
        worth -= mixing * np.log(chances + 1e-12)
        legal = diary.legal.astype(np.float32)
        wanted = chances * (worth - across(chances * worth)) + surprise * (taken - chances)
        wanted += mixing / 8 * (legal / across(legal) - chances)
        self.policy.climb(self.policy.gradients(signals, wanted / BATCH), rate)
        for average, layer in zip(self.average, self.policy.layers, strict=True):
            average += min(1.0, 50 / self._steps) * (layer - average)

    def _play(self) -> Diary:
        while True:
            start, seed = self._played, int(self._rng.integers(2**32))
            self._played, rows = learn_from(self._rounds, start, self.policy.layers, self._diary, seed)
            if self._played == _DRAWN:
                self._rounds, self._played = draw(_DRAWN, self._rng), 0
            if rows:
                return Diary._make(column[:rows] for column in self._diary)

    def _judge(self, diary: Diary, chances: Floats, rate: float) -> tuple[Floats, Floats, Floats]:
        """The critic's worth of each action, its surprise, and which action was taken. It learns too."""
        signals = self._critic.forward(diary.inputs)
        worth = signals[-1][:, :ACTIONS] + signals[-1][:, ACTIONS:]
        worth[:, PACK] = 0  # nothing more is won or paid
        taken = np.eye(ACTIONS, dtype=np.float32)[diary.actions]
        surprise = surprises(diary, across(worth * taken)[:, 0], across(worth * chances)[:, 0], TRUST)[
            :, None
        ]
        wanted = np.hstack([taken, np.ones_like(surprise)]) * surprise
        self._critic.climb(self._critic.gradients(signals, wanted / BATCH), rate)
        return worth, surprise, taken
