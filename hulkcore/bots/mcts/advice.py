"""Ask a user's function for priors and values, and check what it gives."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game.state import State

Evaluate = Callable[[list[State]], tuple[Any, Any]]


class Advice(NamedTuple):
    priors: list[list[tuple[int, float]]] | None
    """For each state its actions with their shares, which are above 0, the largest first."""
    values: list[float] | None


def ask(evaluate: Evaluate, states: list[State]) -> Advice:
    """The function may keep or change the states."""
    legal = [state.legal_actions() for state in states]
    answer: object = evaluate(states)
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise InvalidArgument(f"`evaluate` returns (priors, values), not {quoted(answer)}")
    priors, values = answer
    if priors is not None:
        rows = _listed(priors, len(legal), "rows of priors", "states")
        priors = [_shares(row, actions) for row, actions in zip(rows, legal, strict=True)]
    if values is not None:
        given = _listed(values, len(legal), "values", "states")
        values = [_number(value, -1, 1, "a value is a number from -1 to 1") for value in given]
    return Advice(priors, values)


def _listed(given: Any, count: int, what: str, for_what: str) -> Sequence[Any]:
    """Arrays and tensors have `tolist`, which is far quicker than a loop over them."""
    listed = given.tolist() if hasattr(given, "tolist") else given
    if not isinstance(listed, tuple | list):
        raise InvalidArgument(f"`evaluate` must give a list of {what}, not {quoted(given)}")
    if len(listed) != count:
        raise InvalidArgument(f"`evaluate` gave {len(listed)} {what} for {count} {for_what}")
    return listed


def _shares(row: object, actions: list[int]) -> list[tuple[int, float]]:
    given = _listed(row, len(actions), "priors", "legal actions")
    weights = [_number(each, 0, math.inf, "a prior is a finite number from 0 up") for each in given]
    if not (largest := max(weights)):
        raise InvalidArgument("`evaluate` gave every legal action of a state the prior 0")
    weights = [weight / largest for weight in weights]
    total = sum(weights)
    shares = [(action, weight / total) for action, weight in zip(actions, weights, strict=True)]
    return sorted((each for each in shares if each[1] > 0), key=lambda each: -each[1])


def _number(given: Any, least: float, most: float, rule: str) -> float:
    try:
        number = math.nan if isinstance(given, str | bytes) else float(given)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not (math.isfinite(number) and least <= number <= most):
        raise InvalidArgument(f"{rule}, but `evaluate` gave {quoted(given)}")
    return number
