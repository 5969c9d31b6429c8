"""The JSON Patch (RFC 6902) between two views, which are nearly alike.

A general library's search for the shortest patch would cost far more than the view itself.
"""

from collections.abc import Iterator
from typing import Any, Literal, NotRequired, TypedDict


class Change(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


def between(old: object, new: object) -> list[Change]:
    return [] if old == new else list(_of_unequal(old, new, ""))


def _of_unequal(old: object, new: object, path: str) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from _of_objects(old, new, path)
    elif isinstance(old, list) and isinstance(new, list) and old and isinstance(old[0], dict):
        yield from _of_lists(old, new, path)
    else:
        yield {"op": "replace", "path": path, "value": new}


def _of_objects(old: dict[str, Any], new: dict[str, Any], path: str) -> Iterator[Change]:
    for key, value in new.items():
        if key not in old:
            yield {"op": "add", "path": _joined(path, key), "value": value}
        elif old[key] != value:
            yield from _of_unequal(old[key], value, _joined(path, key))
    for key in old:
        if key not in new:
            yield {"op": "remove", "path": _joined(path, key)}


def _of_lists(old: list[Any], new: list[Any], path: str) -> Iterator[Change]:
    """Items that end both are left out, so that one piece's death does not move all the later."""
    had, has = len(old), len(new)
    while had and has and old[had - 1] == new[has - 1]:
        had, has = had - 1, has - 1
    for place in range(has):
        if place >= had:
            yield {"op": "add", "path": f"{path}/{place}", "value": new[place]}
        elif old[place] != new[place]:
            yield from _of_unequal(old[place], new[place], f"{path}/{place}")
    for _ in range(has, had):
        yield {"op": "remove", "path": f"{path}/{has}"}


def _joined(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
