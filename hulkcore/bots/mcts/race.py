"""Share a budget among the root's moves, by sequential halving.

Every move that is still in the race is tried under the same seeds, so they are compared in pairs.
"""

import dataclasses
import math
import random
import time
from collections.abc import Callable, Sequence

_FEWEST_TRIES = 3
_TRIES_TO_JUDGE_BY = 6
_HOPELESS = 2.5  # standard errors behind the leader; a house value

Trial = tuple[int, int]
"""A move's number and a seed."""
Play = Callable[[Sequence[Trial], float], list[float]]
"""The values of the first so many trials, as many as are done by the deadline."""


@dataclasses.dataclass
class Budget:
    simulations: int
    deadline: float
    """By `time.monotonic`."""

    @property
    def is_spent(self) -> bool:
        return self.simulations < 2 or time.monotonic() >= self.deadline


@dataclasses.dataclass
class _Runner:
    number: int
    head_start: float
    values: list[float] = dataclasses.field(default_factory=list)

    @property
    def total(self) -> float:
        return self.head_start + sum(self.values)


def winner(
    head_starts: Sequence[float], play: Play, budget: Budget, chance: random.Random, batch: int
) -> int:
    """A head start is what a move is thought to be worth beforehand, in wins."""
    field = _ranked([_Runner(*each) for each in enumerate(head_starts)])
    del field[max(budget.simulations // _FEWEST_TRIES, 2) :]
    for laps_left in range((len(field) - 1).bit_length() + 1, 0, -1):
        if len(field) == 1 or budget.is_spent or budget.simulations < len(field):
            break
        tries = max(budget.simulations // (laps_left * len(field)), 1)
        _run_lap(field, tries, laps_left, play, budget, chance, batch)
        leader, *rest = _ranked(field)
        hopeful = [runner for runner in rest if not _is_hopeless(runner, leader)]
        field = [leader, *hopeful][: max((len(field) + 1) // 2, 2)]
    return field[0].number


def _ranked(field: list[_Runner]) -> list[_Runner]:
    return sorted(field, key=lambda runner: (-runner.total, runner.number))


def _run_lap(
    field: list[_Runner],
    tries: int,
    laps_left: int,
    play: Play,
    budget: Budget,
    chance: random.Random,
    batch: int,
) -> None:
    now = time.monotonic()
    ends_at = now + (budget.deadline - now) / laps_left
    while tries > 0 and time.monotonic() < ends_at:
        seeds = [chance.getrandbits(62) for _ in range(min(tries, max(batch // len(field), 1)))]
        trials = [(runner.number, seed) for seed in seeds for runner in field]
        values = play(trials, budget.deadline)
        del values[len(values) - len(values) % len(field) :]
        for place, runner in enumerate(field):
            runner.values += values[place :: len(field)]
        budget.simulations -= len(trials)
        tries -= len(seeds)


def _is_hopeless(runner: _Runner, leader: _Runner) -> bool:
    count = len(runner.values)
    if count < _TRIES_TO_JUDGE_BY:
        return False
    gaps = [ahead - behind for ahead, behind in zip(leader.values, runner.values, strict=True)]
    spread = max(sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / count, 0)
    return leader.total - runner.total >= _HOPELESS * math.sqrt(spread)
