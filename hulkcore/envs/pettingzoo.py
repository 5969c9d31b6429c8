"""A PettingZoo AEC environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces

from hulkcore import envs
from hulkcore.content import missions, rulesets
from hulkcore.envs import episodes, rendering, settings
from hulkcore.envs.encoding import Encoding
from hulkcore.errors import InvalidArgument, unknown
from hulkcore.game.game import Game
from hulkcore.search.learning.sheets import HIGHEST


class PettingZooEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """The agents are the seats. One keeps the move for as many steps as it has choices."""

    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo's own form
        "name": f"hulkcore_v{envs.VERSION}",
        "render_modes": list(settings.RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        mission: missions.Source,
        *,
        ruleset: rulesets.Source | None = None,
        options: Mapping[str, int | bool] | None = None,
        seed: int | str | None = None,
        shaping: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.encoding = encoding = Encoding(mission, ruleset=ruleset, options=options)
        self.render_mode = settings.render_mode(render_mode)
        self._series = episodes.Series(encoding, seed, shaping)
        self.possible_agents = list(encoding.seats)
        count = len(encoding.actions)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            seat: spaces.Discrete(count) for seat in encoding.seats
        }
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, (encoding.size,), np.uint8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for seat in encoding.seats
        }

    @property
    def game(self) -> Game:
        """The game in play, with every secret, for its views and its record."""
        return self._series.episode.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: object = None) -> None:
        """`options` are PettingZoo's, and unused."""
        self._series.begin(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = str(self.game.to_act)

    def last(self, observe: bool = True) -> Any:
        """PettingZoo's own gives a bare AttributeError before the first `reset`."""
        _ = self._series.episode
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        """As for `last`."""
        _ = self._series.episode
        return super().agent_iter(max_iter)

    def observe(self, agent: str) -> dict[str, Any]:
        """The mask of a seat that is not to act is empty, since the true one may tell a secret."""
        if agent not in self.possible_agents:
            raise InvalidArgument(unknown("agent", agent, self.possible_agents))
        draft = self._series.episode.draft
        mask = draft.mask()
        return {
            "observation": draft.observation(self.possible_agents.index(agent)),
            "action_mask": mask if agent == self.game.to_act else np.zeros_like(mask),
        }

    def step(self, action: int | None) -> None:
        """An index that is masked out raises IllegalAction, and changes nothing."""
        episode = self._series.episode
        agent = self.agent_selection
        if not self.agents:
            raise InvalidArgument("the game is over, and every agent has left: call reset")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        episode.choose(action)
        reward = episode.take_reward()
        self._cumulative_rewards[agent] = 0.0
        for seat, sign in zip(self.agents, self._series.signs, strict=True):
            self.rewards[seat] = sign * reward + 0.0
        self._accumulate_rewards()
        if self.game.is_over:
            self.truncations = dict.fromkeys(self.agents, episode.is_truncated)
            self.terminations = dict.fromkeys(self.agents, not episode.is_truncated)
            self.infos = {seat: {"result": self.game.result} for seat in self.agents}
        self.agent_selection = self.game.to_act or agent
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return rendering.render(self.game.state, self.render_mode)

    def close(self) -> None:
        """It holds nothing but memory."""
