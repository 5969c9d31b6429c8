"""The checks of input that the environments share."""

import numbers
from collections.abc import Iterable, Mapping
from typing import TypeVar

from hulkcore.bots.checks import NO_STATE
from hulkcore.content import missions, rulesets
from hulkcore.content import scenario as scenarios
from hulkcore.errors import InvalidArgument, quoted, unknown
from hulkcore.game import engines

_T = TypeVar("_T")

MOST_BYTES = 2**31 - 2**16
"""Of observations at once. Native arrays count in 32 bits."""
MOST_SHAPING = 1000
RENDER_MODES = ("ansi", "human")


def scenario(
    mission: missions.Source,
    ruleset: rulesets.Source | None,
    options: Mapping[str, int | bool] | None,
) -> scenarios.Scenario:
    if engines.of_game(mission, ruleset):
        raise InvalidArgument(f"an environment {NO_STATE}")
    return scenarios.load(mission, ruleset, options)


def listed(given: Iterable[_T], what: str) -> list[_T]:
    if not isinstance(given, Iterable):
        raise InvalidArgument(f"`{what}` is a sequence, not {quoted(given)}")
    return list(given)


def require_room(count: int, size: int) -> None:
    if count * size > MOST_BYTES:
        raise InvalidArgument(f"{count:,} times {size:,} bytes of observations is over 2 GiB")


def shaping(given: object) -> float:
    if isinstance(given, numbers.Real) and given <= MOST_SHAPING and not given < 0:
        return float(given)
    raise InvalidArgument(f"shaping is a weight from 0 to {MOST_SHAPING}, not {quoted(given)}")


def render_mode(given: str | None) -> str | None:
    if given is not None and given not in RENDER_MODES:
        raise InvalidArgument(unknown("render mode", given, RENDER_MODES))
    return given
