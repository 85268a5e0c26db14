"""Four agents play a round of Muflis at random in the PettingZoo environment."""

from teenpatti import Rules
from teenpatti.research.pettingzoo_env import env

table = env(players=4, rules=Rules.preset("classic", pot_limit=30), variation="muflis", render_mode="ansi")
table.reset(seed=1)
for seat, agent in enumerate(table.agents):
    table.action_space(agent).seed(seat)

rewards = {}
for agent in table.agent_iter():
    observation, rewards[agent], terminated, truncated, info = table.last()
    done = terminated or truncated
    table.step(None if done else table.action_space(agent).sample(observation["action_mask"]))

print(table.render())
print("Boots won:", rewards)
