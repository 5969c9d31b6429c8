"""Thousands of games of one mission, stepped in one native call."""

import threading
from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hulkcore import integers
from hulkcore.content import missions, rulesets
from hulkcore.content import scenario as scenarios
from hulkcore.envs import drafting, encoding, episodes, layout, settings
from hulkcore.envs.drafting import Masks, Observations
from hulkcore.errors import InvalidArgument, malformed, quoted
from hulkcore.game import seeds, stepping
from hulkcore.game.state import State, from_position, position_of
from hulkcore.kernels import dice, flat, records
from hulkcore.search.learning import batches, scoring, sheets

MOST_GAMES = 65_536


class BatchStep(NamedTuple):
    """New arrays, which the caller may keep or change. All but the last have a row for each game.

    Where a game has ended, the first three are already those of the next.
    """

    observations: Observations
    """Of the seat to act."""
    masks: Masks
    players: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """With a column for each seat."""
    returns: NDArray[np.int8]
    """The same without shaping: 1 or -1 where a game has just been won or lost."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    played: NDArray[np.bool_]
    """Whether the index completed an action."""
    final_observations: Observations
    """Every seat's, for each game that has ended, in the games' order."""


class Batch:
    """The caller plays every seat. Calls from several threads take turns."""

    def __init__(
        self,
        mission: missions.Source,
        size: int,
        *,
        seed: int | str | None = None,
        ruleset: rulesets.Source | None = None,
        options: Mapping[str, int | bool] | None = None,
        shaping: float = 0.0,
    ) -> None:
        count = integers.whole(size)
        if count is None or not 1 <= count <= MOST_GAMES:
            raise InvalidArgument(f"a batch has 1 to {MOST_GAMES:,} games, not {quoted(size)}")
        self._scenario = scenario = settings.scenario(mission, ruleset, options)
        self._size = count
        self.encoding = encoding.of_scenario(scenario)
        settings.require_room(count, len(scenario.names.seats) * self.encoding.size)
        self._seed, self._resets = seeds.given_or_fresh(seed), 0
        self._shaping = settings.shaping(shaping)
        episodes.require_live_opening(scenario)
        self._signs = np.array(episodes.signs(scenario), np.int8)
        self._lock = threading.Lock()
        self._lanes = _allocate(scenario, count)
        self._lanes.is_shaped = self._shaping > 0
        self._chosen = drafting.in_place(self._lanes.chosen, np.int64)
        self._deal()

    @property
    def size(self) -> int:
        return self._size

    def reset(self, seed: int | str | None = None) -> BatchStep:
        """Begin every game anew. The same seed, here or at the start, deals the same games."""
        with self._lock:
            if seed is not None:
                self._seed, self._resets = seeds.as_text(seed), 0
            step = self._deal()
            self._resets += 1
            return step

    def step(self, actions: ArrayLike) -> BatchStep:
        """Take an index for each game. If any is masked out: IllegalAction, and no game changes."""
        given = self._checked(actions)
        with self._lock:
            self._chosen[:] = given
            seen, masks = self._new_sheets()
            refused = batches.step(self._lanes, seen, masks)
            if refused != batches.ALL_LEGAL:
                index = int(given[refused])
                raise drafting.masked(self.encoding.actions, index, f"in game {refused}, ")
            return self._report(seen, masks)

    def random_actions(self) -> NDArray[np.int64]:
        """For each game, any index that its mask allows, each as likely. It uses no game's dice."""
        with self._lock:
            batches.choose_at_random(self._lanes)
            return self._chosen.copy()

    def state(self, game: int) -> State:
        """A copy of one game, as before the action in hand, with its secrets but other dice."""
        number = integers.whole(game)
        if number is None or not 0 <= number < self.size:
            raise InvalidArgument(f"the games are 0 to {self.size - 1}, not {quoted(game)}")
        with self._lock:
            state = from_position(self._scenario, self._lanes.lanes[number].game)
        generator = position_of(state).dice
        dice.reseed(generator, seeds.key(seeds.secret_of(self._seed), "state", generator.key))
        return state

    def __len__(self) -> int:
        return self.size

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Batch cannot be pickled or copied: make one in each process")

    def _checked(self, actions: ArrayLike) -> NDArray[Any]:
        wanted = f"expected {self.size} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except ValueError as error:
            raise malformed(f"{wanted}, not {quoted(actions)}") from error
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise malformed(f"{wanted}, not {given.dtype} of shape {given.shape}")
        return given

    def _deal(self) -> BatchStep:
        seen, masks = self._new_sheets()
        key = seeds.key(seeds.secret_of(self._seed), "batch", self._resets)
        batches.reset(self._lanes, key, seen, masks)
        return self._report(seen, masks)

    def _new_sheets(self) -> tuple[sheets.Sheet, sheets.Sheet]:
        self._lanes.finals.cursor = 0  # here, since Ctrl-C may have cut the last report short
        return (
            drafting.new_sheet(self.size * self.encoding.size),
            drafting.new_sheet(self.size * len(self.encoding.actions)),
        )

    def _report(self, seen: sheets.Sheet, masks: sheets.Sheet) -> BatchStep:
        lanes = self._lanes
        wins = drafting.in_place(lanes.wins, np.int8)
        rewards = wins.astype(np.float32)
        if self._shaping:
            rewards += drafting.in_place(lanes.gains, np.int32) * (self._shaping / scoring.ONE)
        written = drafting.as_observations(lanes.finals)[: lanes.finals.cursor]
        finals = written.reshape(-1, len(self._signs), self.encoding.size).copy()
        return BatchStep(
            observations=drafting.as_observations(seen).reshape(self.size, -1),
            masks=drafting.as_masks(masks).reshape(self.size, -1),
            players=drafting.in_place(lanes.players, np.int8).copy(),
            rewards=np.outer(rewards, self._signs) + 0,  # no negative zeros
            returns=np.outer(wins, self._signs),
            terminated=drafting.in_place(lanes.terminated, np.bool_).copy(),
            truncated=drafting.in_place(lanes.truncated, np.bool_).copy(),
            played=drafting.in_place(lanes.played, np.bool_).copy(),
            final_observations=finals,
        )


def _allocate(scenario: scenarios.Scenario, size: int) -> batches.Lanes:
    plan, seats = layout.of(scenario), len(scenario.names.seats)
    batch = records.allocate(batches.Lanes, **dict.fromkeys(batches.Lanes.FIELDS, size))
    batch.opening, batch.form, batch.course = scenario.opening, plan.form, plan.course
    batch.scratch = scenario.new_menu()
    batch.finals = drafting.new_sheet(size * seats * plan.size)
    batch.game_bytes = len(flat.block_bytes(scenario.opening))
    batch.first_side, batch.command_points = stepping.opening_terms(scenario)
    batch.seat_count = seats
    blank = records.allocate(batches.Lane, **plan.draft_lengths)
    lanes = [flat.clone(blank) for _ in range(size)]
    for lane in lanes:
        lane.game = flat.clone(scenario.opening)
    batch.lanes.fill(lanes)
    return batch
