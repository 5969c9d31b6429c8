"""An OpenSpiel game. Importing this module registers it as `hulkcore`."""

import base64
import binascii
import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from hulkcore.envs import extras

with extras.needed_by("openspiel"):
    import numpy as np
    import pyspiel

from hulkcore.content import limits, missions, rulesets
from hulkcore.content import scenario as scenarios
from hulkcore.envs import encoding, episodes, rendering, settings
from hulkcore.envs.drafting import Drafting
from hulkcore.errors import InvalidArgument, malformed, quoted
from hulkcore.game import seeds
from hulkcore.game.state import State, position_of
from hulkcore.search.learning import scoring
from hulkcore.search.learning.observations import SPECTATOR

NAME = "hulkcore"

_UNSET = "default"  # a game's string cannot hold an empty value
_PARAMETERS = {
    "mission": "suicide-mission",
    "ruleset": _UNSET,
    "options": _UNSET,
    "document": _UNSET,
    "seed": 0,
}
_SEED_BYTES = 4
_BYTE_VALUES = 256
_STEPS_FOR_A_PIECE = 400
"""In one turn, with all the answers that its deeds call for. A house value, far above real play."""


def _game_type(is_zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=NAME,
        long_name="Space Hulk (hulkcore)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if is_zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2 * limits.SEATS,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
    )


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = _PARAMETERS | dict(params or {})
        scenario = _scenario(given)
        episodes.require_live_opening(scenario)
        is_zero_sum = sum(episodes.signs(scenario)) == 0
        turns = scenario.options["max_turns"] + 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.of_scenario(scenario).actions),
            max_chance_outcomes=_BYTE_VALUES,
            num_players=len(scenario.names.seats),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=turns * len(scenario.empty.pieces) * _STEPS_FOR_A_PIECE,
        )
        super().__init__(_game_type(is_zero_sum), info, given)
        self.encoding = encoding.of_scenario(scenario)
        self._seed = given["seed"]

    def new_initial_state(self) -> "OpenSpielState":
        return OpenSpielState(self)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "_Observer":
        if params:
            raise InvalidArgument(f"the observer takes no parameters, not {quoted(params)}")
        return _Observer(self.encoding, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        return OpenSpielGame, (self.get_parameters(),)

    def _opening(self, dealt: bytes) -> State:
        series = episodes.Series(self.encoding, f"{self._seed}:{dealt.hex()}", shaping=0)
        return series.begin(None).game.state


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    """The chance nodes at the start deal a seed, which holds every later die as a secret."""

    def __init__(self, game: OpenSpielGame) -> None:
        super().__init__(game)
        self._dealt = b""
        self._draft: Drafting | None = None
        self._played = b""  # a digest of the whole actions so far, which are public
        self._memories = (b"",) * game.num_players()  # and of each position as the player knew it

    @property
    def state(self) -> State:
        """A copy of the position, as before the action in hand."""
        return self._live().state.clone()

    def current_player(self) -> int:
        if self._draft is None:
            return int(pyspiel.PlayerId.CHANCE)
        return self._draft.state.current_player()

    def is_terminal(self) -> bool:
        return self._draft is not None and self._draft.state.is_terminal()

    def is_truncated(self) -> bool:
        """Whether it is the turn limit that has drawn the game."""
        return self.is_terminal() and scoring.is_truncated(position_of(self._live().state))

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self._draft is None else self._draft.state.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(value, 1 / _BYTE_VALUES) for value in range(_BYTE_VALUES)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        twin = self.clone()
        if self._draft is not None:
            chosen = self._draft.chosen if player == self.current_player() else ()
            dealt = self._draft.state.resample(player, int(sampler() * 2**53))
            twin._draft = Drafting(dealt, chosen)
            twin._memories = (self._memories[player],) * len(self._memories)
        return twin

    def __str__(self) -> str:
        if self._draft is None:
            return f"dealing {self._dealt.hex()}"
        names = self.get_game().encoding.actions
        return "\n".join(
            [rendering.text(self._draft.state), *(names[i] for i in self._draft.chosen)]
        )

    def _legal_actions(self, player: int) -> list[int]:
        return self._live().open_indices()

    def _apply_action(self, action: int) -> None:
        if self._draft is None:
            self._deal(action)
            return
        self._draft.choose(action)
        if (whole := self._draft.action) is not None:
            state = self._draft.state.clone()
            self._memories = tuple(
                _digest(memory + state.information_state_key(player).to_bytes(8))
                for player, memory in enumerate(self._memories)
            )
            state.apply_action(whole)
            self._draft = Drafting(state)
            self._played = _digest(self._played + whole.to_bytes(4))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return str(self.get_game().encoding.actions[action])

    def _deal(self, outcome: int) -> None:
        if not 0 <= outcome < _BYTE_VALUES:
            raise malformed(f"a chance outcome is from 0 to {_BYTE_VALUES - 1}, not {outcome}")
        self._dealt += bytes([outcome])
        if len(self._dealt) == _SEED_BYTES:
            self._draft = Drafting(self.get_game()._opening(self._dealt))

    def _live(self) -> Drafting:
        if self._draft is None:
            raise InvalidArgument("there is no position until the chance nodes have been played")
        return self._draft


class _Observer:
    """With perfect recall there is only a string. Without private information, a spectator sees."""

    def __init__(self, coded: encoding.Encoding, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InvalidArgument("an observation is what one seat, or a spectator, knows")
        self._is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._recalls = kind.perfect_recall
        self.tensor = None if self._recalls else np.zeros(coded.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: OpenSpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = 0 if state._draft is None else self._seen(state._draft, player)

    def string_from(self, state: OpenSpielState, player: int) -> str:
        if state._draft is None:
            return f"p{player} dealing {len(state._dealt)}"
        seen = _digest(self._seen(state._draft, player).tobytes()).hex()
        if not self._recalls:
            return seen
        if self._is_public:
            return f"{state._played.hex()} {seen}"
        key = state._draft.state.information_state_key(player)
        past = _digest(state._played + state._memories[player]).hex()
        return f"p{player} {past} {key:016x} {seen}"

    def _seen(self, draft: Drafting, player: int) -> Any:
        return draft.observation(SPECTATOR if self._is_public else player)


def load(
    mission: missions.Source,
    *,
    ruleset: rulesets.Source | None = None,
    options: Mapping[str, int | bool] | None = None,
    seed: int | str | None = None,
) -> OpenSpielGame:
    """All that is not built in goes into the parameters, so that the game's string is enough."""
    scenario = settings.scenario(mission, ruleset, options)
    params: dict[str, Any] = {"seed": 0 if seed is None else seeds.as_key(seed) % 2**31}
    if isinstance(mission, str) and isinstance(ruleset, str | None):
        params |= {"mission": mission, "ruleset": scenario.ruleset.name}
    else:
        packed = base64.urlsafe_b64encode(json.dumps(scenario.mission).encode())
        params |= {"mission": _UNSET, "document": packed.decode().rstrip("=")}
    if options:
        params["options"] = ";".join(
            f"{key}:{json.dumps(scenario.options[key])}" for key in options
        )
    game: OpenSpielGame = pyspiel.load_game(NAME, params)
    return game


def _scenario(params: Mapping[str, Any]) -> scenarios.Scenario:
    mission, options = params["mission"], {}
    if params["document"] != _UNSET:
        try:
            mission = json.loads(base64.urlsafe_b64decode(params["document"] + "=="))
        except (binascii.Error, ValueError) as error:
            raise InvalidArgument("`document` is a mission's JSON in URL-safe base 64") from error
    for option in params["options"].split(";") if params["options"] != _UNSET else ():
        name, _, value = option.partition(":")
        try:
            options[name] = json.loads(value)
        except ValueError as error:
            form = "`options` are like max_turns:20;novice:true"
            raise InvalidArgument(f"{form}, not {quoted(option)}") from error
    return settings.scenario(
        mission, None if params["ruleset"] == _UNSET else params["ruleset"], options
    )


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=12).digest()


pyspiel.register_game(_game_type(is_zero_sum=True), OpenSpielGame)
