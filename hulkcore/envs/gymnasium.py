"""A Gymnasium environment: one seat, against a bot. Importing this module registers it."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from hulkcore.envs import extras

with extras.needed_by("gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces

from hulkcore import bots, envs
from hulkcore.bots import naming
from hulkcore.content import missions, rulesets
from hulkcore.envs import episodes, rendering, settings
from hulkcore.envs.drafting import Masks, Observations
from hulkcore.envs.encoding import Encoding
from hulkcore.errors import IllegalAction, InvalidArgument, quoted, unknown
from hulkcore.game import internals, seeds
from hulkcore.game.game import Game
from hulkcore.search.learning.sheets import HIGHEST

ID = f"hulkcore/Mission-v{envs.VERSION}"

_DEALS = 100


class GymnasiumEnv(gymnasium.Env[Observations, Any]):
    """`opponent` is a bot, or its name. It plays all the other seats, teammates too."""

    metadata = {  # noqa: RUF012 - Gymnasium's own form
        "render_modes": list(settings.RENDER_MODES),
        "render_fps": 4,
    }

    def __init__(
        self,
        mission: missions.Source,
        *,
        seat: str | None = None,
        opponent: str | bots.Bot = "heuristic",
        ruleset: rulesets.Source | None = None,
        options: Mapping[str, int | bool] | None = None,
        seed: int | str | None = None,
        shaping: float = 0.0,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.encoding = encoding = Encoding(mission, ruleset=ruleset, options=options)
        self.seat = encoding.seats[0] if seat is None else seat
        if self.seat not in encoding.seats:
            raise InvalidArgument(unknown("seat", seat, encoding.seats))
        self._player = encoding.seats.index(self.seat)
        self._opponent = opponent
        self._bots = self._new_bots(0)
        self._strict = strict
        self._series = episodes.Series(encoding, seed, shaping)
        self.render_mode = settings.render_mode(render_mode)
        self.observation_space = spaces.Box(0, HIGHEST, (encoding.size,), np.uint8)
        self.action_space = spaces.Discrete(len(encoding.actions))

    @property
    def game(self) -> Game:
        """The game in play, with every secret, for its views and its record."""
        return self._series.episode.game

    def action_masks(self) -> Masks:
        """Under the name that sb3-contrib looks for."""
        return self._series.episode.draft.mask()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """A game that ends before the seat's first choice is passed over. `options` are unused."""
        super().reset(seed=seed)
        for attempt in range(_DEALS):
            episode = self._series.begin(None if attempt else seed)
            self._bots = self._new_bots(int(internals.bot_seed(self.game)) % seeds.PORTABLE)
            self._play_the_others()
            if not self.game.is_over:
                episode.take_reward()
                return self._observed({})
        raise InvalidArgument(f"{_DEALS} games in a row were over before {self.seat} had a choice")

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        """An index that is masked out forfeits the game, or if `strict` raises IllegalAction."""
        episode, info = self._series.episode, {}
        if self.game.to_act not in (None, self.seat):
            raise InvalidArgument("the opponent has failed to move: call reset")
        try:
            episode.choose(action)
        except IllegalAction as error:
            if self._strict or error.code != "masked":
                raise
            self.game.forfeit(self.seat)
            info["illegal_action"] = str(error)
        self._play_the_others()
        reward = self._series.signs[self._player] * episode.take_reward() + 0.0
        truncated = episode.is_truncated
        observation, info = self._observed(info)
        return observation, reward, self.game.is_over and not truncated, truncated, info

    def render(self) -> Any:
        return rendering.render(self.game.state, self.render_mode)

    def _new_bots(self, seed: int) -> dict[str, bots.Bot]:
        """One for each seat, so that none remembers what it saw as the other side."""
        others = [seat for seat in self.encoding.seats if seat != self.seat]
        return {seat: self._new_bot(seed + number) for number, seat in enumerate(others)}

    def _new_bot(self, seed: int) -> bots.Bot:
        if isinstance(self._opponent, str):
            return naming.parse(self._opponent).create(seed)
        if isinstance(self._opponent, type) or not hasattr(self._opponent, "choose"):
            raise InvalidArgument(
                f"the opponent is a bot or its name, not {quoted(self._opponent)}"
            )
        return self._opponent

    def _play_the_others(self) -> None:
        game = self.game
        while (seat := game.to_act) is not None and seat != self.seat:
            known = internals.resampled(game, seat, internals.bot_seed(game))
            game.apply(self._bots[seat].choose(known))

    def _observed(self, info: dict[str, Any]) -> tuple[Observations, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        if self.game.is_over:
            info["result"] = self.game.result
        observation = self._series.episode.draft.observation(self._player)
        return observation, {**info, "action_mask": self.action_masks()}


def make(mission: missions.Source, **given: Any) -> GymnasiumEnv:
    """Without Gymnasium's wrappers, which would hide `action_masks`, but with its `spec`."""
    env = GymnasiumEnv(mission, **given)
    env.spec = dataclasses.replace(gymnasium.spec(ID), kwargs={"mission": mission, **given})
    return env


gymnasium.register(ID, f"{__name__}:GymnasiumEnv", order_enforce=False, disable_env_checker=True)
