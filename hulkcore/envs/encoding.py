"""Observations, masks and action indices for any `State` of one mission."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hulkcore import caching, integers
from hulkcore.content import missions, rulesets
from hulkcore.content import scenario as scenarios
from hulkcore.envs import drafting, goals, layout, settings
from hulkcore.envs.drafting import Drafting, Masks, Observations
from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game.state import State, position_of, scenario_of
from hulkcore.kernels import boards
from hulkcore.rules.terms import Action
from hulkcore.search.learning import indices, observations

TERRAIN = ("floor", "entry", "exit", "to_burn", "wall", "bulkhead")


class Encoding:
    """`chosen` is always the indices that the seat to act has chosen towards its next action."""

    def __init__(
        self,
        mission: missions.Source,
        *,
        ruleset: rulesets.Source | None = None,
        options: Mapping[str, int | bool] | None = None,
    ) -> None:
        self._adopt(settings.scenario(mission, ruleset, options))

    @classmethod
    def of(cls, state: State) -> "Encoding":
        return of_scenario(scenario_of(_checked(state)))

    def _adopt(self, scenario: scenarios.Scenario) -> None:
        self._scenario = scenario
        self._layout = made = layout.of(scenario)
        self.size = made.size
        """The bytes in an observation."""
        self.seats = tuple(scenario.names.seats)
        self.squares = tuple(scenario.names.points)
        self.actions, self.outfits = made.actions, made.outfits
        self.planes, self.columns, self.facts = made.planes, made.columns, dict(made.facts)
        self._levels = 1 + max(map(boards.level_of, self.squares))
        self.image_planes = tuple(
            f"level {level} {name}" if level else name
            for level in range(self._levels)
            for name in (*self.planes, *TERRAIN)
        )

    def observe(
        self, state: State, player: int | None = None, chosen: Iterable[int] = ()
    ) -> Observations:
        """By default for the seat to act, or for a spectator once the game is over."""
        draft = self._unfinished(state, chosen)
        if player is None:
            return draft.observation(_to_act(state))
        number = integers.whole(player)
        if number is None or not 0 <= number < len(self.seats):
            raise InvalidArgument(f"there is no player {quoted(player)}")
        return draft.observation(number)

    def mask(self, state: State, chosen: Iterable[int] = ()) -> Masks:
        """1 for each index that the seat to act may choose next."""
        return self._unfinished(state, chosen).mask()

    def observe_all(
        self, states: Iterable[State], chosen: Iterable[Iterable[int]] | None = None
    ) -> tuple[Observations, Masks]:
        """The observation and the mask of the seat to act, with a row for each state."""
        listed = settings.listed(states, "states")
        prefixes = [()] * len(listed) if chosen is None else settings.listed(chosen, "chosen")
        if len(prefixes) != len(listed):
            raise InvalidArgument(f"there are {len(listed)} states, and {len(prefixes)} chosen")
        settings.require_room(len(listed), self.size)
        seen = drafting.new_sheet(len(listed) * self.size)
        masks = drafting.new_sheet(len(listed) * len(self.actions))
        for state, prefix in zip(listed, prefixes, strict=True):
            draft = self._unfinished(state, prefix)
            draft.write_observation(_to_act(state), seen)
            draft.write_mask(masks)
        return (
            drafting.as_observations(seen).reshape(-1, self.size),
            drafting.as_masks(masks).reshape(-1, len(self.actions)),
        )

    def paths(self, state: State) -> list[tuple[int, ...]]:
        """The indices of each of `state.legal_actions()`, in that order."""
        g, indexing = position_of(self._ours(state)), self._layout.form.indexing
        return [_unpacked(indices.path_of(g, indexing, Action(a))) for a in state.legal_actions()]

    def action(self, state: State, chosen: Iterable[int]) -> int | None:
        """The int for `state.apply_action`, or None if more indices are needed."""
        return Drafting(self._ours(state), settings.listed(chosen, "chosen")).action

    def split(self, observation: ArrayLike) -> dict[str, NDArray[Any]]:
        """Views of `planes`, of `pieces` and of each fact. Leading axes are kept."""
        whole = np.asarray(observation)
        if whole.shape[-1:] != (self.size,):
            raise InvalidArgument(f"an observation has {self.size} cells, not shape {whole.shape}")
        shapes: dict[str, tuple[int, ...]] = {
            "planes": (len(self.planes), len(self.squares)),
            "pieces": (len(self._scenario.empty.pieces), len(self.columns)),
            **{name: (width,) for name, width in self._layout.facts.items()},
        }
        stops = itertools.accumulate(int(np.prod(shape)) for shape in shapes.values())
        parts = np.split(whole, list(stops)[:-1], axis=-1)
        return {
            name: part.reshape(*whole.shape[:-1], *shape)
            for (name, shape), part in zip(shapes.items(), parts, strict=True)
        }

    def image(self, observation: ArrayLike) -> NDArray[Any]:
        """The `image_planes` on the board's grid, as `[..., plane, y, x]`, level after level."""
        planes = self.split(observation)["planes"]
        xs, ys, levels = np.array([(*at[:2], boards.level_of(at)) for at in self.squares]).T
        shape = (*planes.shape[:-2], len(self.image_planes), ys.max() + 1, xs.max() + 1)
        image = np.zeros(shape, planes.dtype)
        depth = len(self.image_planes) // self._levels
        places = np.arange(depth)[:, None] + depth * levels
        image[..., places[: len(self.planes)], ys, xs] = planes
        image[..., places[len(self.planes) :], ys, xs] = self._terrain
        return image

    @caching.lazy
    def _terrain(self) -> Observations:
        mission, names = self._scenario.mission, self._scenario.names
        marked = (
            names.squares.values(),
            [names.square(entry["onto"]) for entry in mission["entries"]],
            [names.square(way_out["at"]) for way_out in mission["exits"]],
            goals.to_burn(self._scenario),
            [names.square(point) for wall in mission["walls"] for point in wall["squares"]],
            [names.square(door["at"]) for door in mission["doors"] if "bulkhead" in door],
        )
        terrain = np.zeros((len(TERRAIN), len(self.squares)), np.uint8)
        for plane, squares in zip(terrain, marked, strict=True):
            plane[list(squares)] = 1
        return terrain

    def __reduce__(self) -> tuple[object, ...]:
        scenario = self._scenario
        return _load, (scenario.mission, scenario.ruleset.name, dict(scenario.options))

    def _ours(self, state: State) -> State:
        scenario = scenario_of(_checked(state))
        if not self._layout.is_like(layout.of(scenario)):
            name = quoted(self._scenario.mission["name"])
            raise InvalidArgument(f"the state's mission, rule set or seats are not those of {name}")
        return state

    def _unfinished(self, state: State, chosen: Iterable[int]) -> Drafting:
        draft = Drafting(self._ours(state), settings.listed(chosen, "chosen"))
        if draft.action is not None:
            raise InvalidArgument(f"the indices {draft.chosen} are a whole action: apply it first")
        return draft


def of_scenario(scenario: scenarios.Scenario) -> Encoding:
    made = Encoding.__new__(Encoding)
    made._adopt(scenario)
    return made


def _load(mission: Mapping[str, object], ruleset: str, options: object) -> Encoding:
    """Pickles name this function."""
    return of_scenario(scenarios.load_again(mission, ruleset, options))


def _checked(state: object) -> State:
    if not isinstance(state, State):
        raise InvalidArgument(f"expected a hulkcore.State, as `game.state` is, not {quoted(state)}")
    return state


def _to_act(state: State) -> int:
    return observations.SPECTATOR if state.is_terminal() else state.current_player()


def _unpacked(path: int) -> tuple[int, ...]:
    shifts = range(0, path.bit_length(), indices.BITS)
    return tuple(indices.first(path >> shift) for shift in shifts)
