"""Caches that take no lock, so that slow work in one thread never holds up another.

Two threads may both work a value out. Either result will do.
"""

from collections.abc import Callable, Hashable
from typing import Any, Generic, Protocol, TypeVar

_T = TypeVar("_T")


class HasMemos(Protocol):
    memos: dict[object, Any]


_O = TypeVar("_O", bound=HasMemos)


class lazy(Generic[_T]):  # noqa: N801 - it reads as `property` does
    """`functools.cached_property`, which in Python 3.11 has one lock for all instances."""

    def __init__(self, method: Callable[[Any], _T]) -> None:
        self._method = method

    def __get__(self, instance: object, owner: type) -> _T:
        value = vars(instance)[self._method.__name__] = self._method(instance)
        return value


def once_for_each(build: Callable[[_O], _T]) -> Callable[[_O], _T]:
    """The result is kept by the argument, and goes when that does."""

    def built(owner: _O) -> _T:
        if build not in owner.memos:
            owner.memos[build] = build(owner)
        value: _T = owner.memos[build]
        return value

    return built


class Recent(Generic[_T]):
    """The values last used, up to a number and a total weight. The latest is always kept."""

    def __init__(self, most: int, heaviest: int, weigh: Callable[[_T], int]) -> None:
        self._most, self._heaviest, self._weigh = most, heaviest, weigh
        self._kept: dict[Hashable, _T] = {}

    def get(self, key: Hashable, build: Callable[[], _T]) -> _T:
        if (value := self._kept.pop(key, None)) is not None:
            self._kept[key] = value
            return value
        value = self._kept[key] = build()
        weight = 0
        for place, (other, kept) in enumerate(reversed(self._kept.copy().items())):
            weight += self._weigh(kept)
            if place and (place >= self._most or weight > self._heaviest):
                self._kept.pop(other, None)
        return value

    def values(self) -> list[_T]:
        return list(self._kept.copy().values())

    def clear(self) -> None:
        self._kept.clear()
