"""Draws that a seed fixes on every platform and in every version of Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

_T = TypeVar("_T")


class Chance:
    """Of `random`'s methods, only `random()` is promised never to change."""

    def __init__(self, seed: str) -> None:
        self._fraction = random.Random(seed).random

    def percent(self, share: int) -> bool:
        return self._fraction() * 100 < share

    def pick(self, items: Sequence[_T]) -> _T:
        return items[int(self._fraction() * len(items))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self._fraction())
