"""OpenSpiel's Monte Carlo CFR learns a short game on a deck of eight cards."""

import numpy as np
from open_spiel.python.algorithms.external_sampling_mccfr import ExternalSamplingSolver

from teenpatti import Rules
from teenpatti.research.openspiel_game import load_game

np.random.seed(1)
game = load_game(players=2, rules=Rules(bet_limit=2), deck="As Ks 7s 2s Ah Kh 7h 2h")
solver = ExternalSamplingSolver(game)
for _ in range(200):
    solver.iteration()

state = game.new_initial_state()
while state.is_chance_node():
    state.apply_action(state.legal_actions()[0])
print(state.information_state_string())
for action, chance in solver.average_policy().action_probabilities(state).items():
    print(f"{state.action_to_string(action)}: {chance:.2f}")
