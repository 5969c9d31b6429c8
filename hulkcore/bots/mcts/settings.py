"""The settings of the `mcts` bot, and their limits. All are house values."""

import math
import numbers
import time
from typing import Any, NamedTuple

from hulkcore import integers
from hulkcore.bots.mcts import advice, race
from hulkcore.errors import InvalidArgument, quoted

USUAL_SIMULATIONS = 256
USUAL_BATCH = 16
MOST_SIMULATIONS = 10_000_000
MOST_SECONDS = 3600
MOST_THREADS = 64
LARGEST_BATCH = 1024


class Settings(NamedTuple):
    simulations: int
    seconds: float
    threads: int
    batch: int
    evaluate: advice.Evaluate | None

    def new_budget(self) -> race.Budget:
        return race.Budget(self.simulations, time.monotonic() + self.seconds)


def checked(
    simulations: object, seconds: object, threads: object, batch: object, evaluate: object
) -> Settings:
    if simulations is None:
        simulations = USUAL_SIMULATIONS if seconds is None else MOST_SIMULATIONS
    if evaluate is not None and not callable(evaluate):
        raise InvalidArgument(
            f"`evaluate` is a function of a list of states, not {quoted(evaluate)}"
        )
    return Settings(
        _whole("simulations", simulations, 0, MOST_SIMULATIONS),
        math.inf if seconds is None else _seconds(seconds),
        _whole("threads", threads, 1, MOST_THREADS),
        _whole("batch", batch, 1, LARGEST_BATCH),
        evaluate,
    )


def _whole(name: str, given: object, least: int, most: int) -> int:
    number = integers.whole(given)
    if number is None or not least <= number <= most:
        rule = f"a whole number from {least} to {most:,}"
        raise InvalidArgument(f"`{name}` is {rule}, not {quoted(given)}")
    return number


def _seconds(given: object) -> float:
    number: Any = given
    if isinstance(given, numbers.Real) and number is not True and 0 < number <= MOST_SECONDS:
        return float(given)
    rule = f"a number above 0 and at most {MOST_SECONDS:,}"
    raise InvalidArgument(f"`seconds` is {rule}, not {quoted(given)}")
