"""A round of Teen Patti as a PettingZoo AEC environment."""

import operator
import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from msgspec.structs import replace
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View
from teenpatti.game.rules import Rules
from teenpatti.game.text.story import tell_ending, tell_step, tell_winners
from teenpatti.game.variations import VariationLike
from teenpatti.research.encoding import Array, Encoding

__all__ = ["TeenPattiEnv", "env"]


def env(
    players: int = 2,
    rules: Rules | None = None,
    variation: VariationLike = "standard",
    points: int | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """Make a PettingZoo AEC environment. An episode is one round, in which `player_0` acts first.

    Rewards are in boots, and come at the round's end.

    Args:
        players: How many play, from 2 to 10.
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Everyone's points as the round starts; 100 boots by default.
        render_mode: "ansi" for `render` to return text, or "human" to print it after each step.

    Raises:
        RulesError: If an argument is wrong, or the rules need over a million actions or moves.

    >>> table = env(players=2)
    >>> table.reset(seed=1)
    >>> table.observe("player_0")["action_mask"].tolist()
    [1, 1, 1, 0, 0, 0, 0, 1, 1]
    >>> table.step(1)  # pack
    >>> table.rewards
    {'player_0': -1.0, 'player_1': 1.0}
    """
    return OrderEnforcingWrapper(TeenPattiEnv(Encoding(players, rules, variation, points), render_mode))


class TeenPattiEnv(AECEnv):  # type: ignore[misc]
    """The environment that `env` makes, without the wrapper that checks the order of calls.

    Args:
        encoding: The game, with its actions and observations.
        render_mode: None, "ansi" or "human".

    Raises:
        RulesError: `bad_option`, for any other render mode.

    >>> table = env().unwrapped
    >>> table.reset()
    >>> table.step(table.encoding.action(table.view("player_0"), "chaal 2"))
    >>> table.round.pot
    4
    """

    metadata: ClassVar = {
        "name": "teen_patti_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, encoding: Encoding, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise RulesError(
                "bad_option", say("render_mode is ansi or human, not {typed}.", typed=quote(render_mode))
            )
        self.encoding, self.render_mode = encoding, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.round, self._shuffler = encoding.start, random.Random()
        shape = encoding.observe(self.round.view(0)).shape
        self.state_space = spaces.Box(0, 1, shape, np.float32)
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return an agent's `Discrete` space of action numbers.

        Args:
            agent: A name such as "player_0".
        """
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return an agent's `Dict` space, of `observation` and `action_mask`.

        Args:
            agent: A name such as "player_0".
        """
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new round, under the same rules.

        Args:
            seed: Fixes this deal and those that follow.
            options: Ignored.
        """
        if seed is not None:
            self._shuffler.seed(operator.index(seed))
        start = self.encoding
        self.round = Round.deal(
            [start.points] * start.players, rules=start.rules, variation=start.variation, seed=self._shuffler
        )
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def view(self, agent: str) -> View:
        """Return what an agent knows, as the `View` that bots take.

        Args:
            agent: A name such as "player_0".
        """
        return self.round.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        """Return what an agent knows, as arrays.

        Args:
            agent: A name such as "player_0".

        Returns:
            The `observation`, and an `action_mask` that is all 0 unless it is the agent's turn.
        """
        view, mask = self.view(agent), np.zeros(self.encoding.actions, np.int8)
        mask[self.encoding.legal_actions(view)] = 1
        return {"observation": self.encoding.observe(view), "action_mask": mask}

    def state(self) -> Array:
        """Return `player_0`'s observation with everyone's cards in it, as a central critic needs."""
        return self.encoding.observe(replace(self.round.view(0), cards=self.round.cards))

    def step(self, action: int) -> None:
        """Play for the selected agent.

        Args:
            action: A legal action's number, or None once the round is over.

        Raises:
            MoveError: If the action is illegal. Nothing changes.
        """
        if self.round.over:
            self._was_dead_step(action)
            return
        self.round = self.round.play(self.encoding.move(self.view(self.agent_selection), action))
        if self.round.to_act is None:
            self.rewards = dict(zip(self.agents, self.encoding.rewards(self.round), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self.agent_selection = self.agents[self.round.to_act or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Tell the round so far in words, as a watcher knows it.

        Returns:
            The text, or None in "human" mode, which prints it.
        """
        view, names = self.round.view(), self.possible_agents
        steps = [tell_step(step, names) for step in view.history]
        story = "\n".join(map(str, [*steps, *tell_ending(view, names), *tell_winners(view.pots, names)]))
        if self.render_mode != "human":
            return story
        print(story, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing. PettingZoo requires this method wherever there is a `render`."""
