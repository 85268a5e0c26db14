"""Train an agent on VectorEnv by the policy gradient, then play it against the real `caller`."""

import random

import numpy as np

from teenpatti import Round
from teenpatti.bots import make_bot
from teenpatti.research.vector import VectorEnv

CALLS = np.array([7, 6, 1])  # `caller` chaals, or failing that goes all-in, or packs
env, rng = VectorEnv(2048, players=2, seed=1), np.random.default_rng(1)
rounds, agent = np.arange(env.size), np.arange(env.size) % 2  # the agent has seat 0 in half of the rounds
liking = np.zeros((31, env.encoding.actions))  # a row for each band of 25 strengths, and the last for blind
liking[-1, 0] = 6  # it starts keen to look, or it would give that up before learning what cards are for

for _ in range(60):
    steps, gain, gradient = [], np.zeros(env.size), np.zeros_like(liking)
    for _ in range(30):
        bands, legal, mine = env.strengths() // 25, env.legal(), env.to_act == agent
        weights = np.exp(liking)[bands] * legal
        chosen = (weights / rng.exponential(size=weights.shape)).argmax(axis=1)  # a draw by those weights
        rewards, done = env.step(np.where(mine, chosen, CALLS[legal[:, CALLS].argmax(axis=1)]))
        slope = np.eye(env.encoding.actions)[chosen] - weights / weights.sum(axis=1, keepdims=True)
        steps.append((bands, mine, slope, rewards[rounds, agent], done))
    for bands, mine, slope, reward, done in reversed(steps):
        gain = np.where(done, reward, gain)  # what each round came to in the end
        np.add.at(gradient, bands[mine], slope[mine] * gain[mine, None])
    liking += 0.15 * gradient / (np.abs(gradient).max(axis=1, keepdims=True) + 1e-9)

caller, shuffler, gains = make_bot("caller"), random.Random(1), []
for deal in range(10_000):
    round = Round.deal([100, 100], dealer=deal % 2, seed=shuffler)
    while not round.over:
        view, hand = round.view(round.to_act), round.view(0).hand()
        action = max(env.encoding.legal_actions(view), key=liking[hand.strength // 25 if hand else -1].item)
        round = round.play(caller.choose(view, shuffler) if view.you else env.encoding.move(view, action))
    gains.append(round.gains[0])
margin = 2 * np.std(gains) / len(gains) ** 0.5
print(f"It wins {np.mean(gains):.2f} ± {margin:.2f} boots a round from caller.")
