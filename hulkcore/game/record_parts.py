"""Read the parts of a record that are alike in every engine's, trusting none of them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from hulkcore.content import values
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.game.progress import History, Progress
from hulkcore.kernels.plain import copied

_T = TypeVar("_T")
_LARGEST_COUNT = 1 << 53
_DEEPEST_NESTING = 12
_MOST_VALUES = 20_000
"""In one action or event. A fire that fills the largest board takes 6,000."""


def part(saved: object, key: str, kind: type[_T]) -> _T:
    if not isinstance(saved, Mapping):
        raise InvalidRecord(f"expected a record, not {quoted(saved)}")
    if key not in saved:
        raise InvalidRecord(f"{key}: it is missing")
    value = saved[key]
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise InvalidRecord(f"{key}: expected {kind.__name__}, not {quoted(value)}")
    return value


def count(saved: object, key: str, highest: int = _LARGEST_COUNT) -> int:
    value = part(saved, key, int)
    if not 0 <= value <= highest:
        raise InvalidRecord(f"{key}: {quoted(value)} is out of range")
    return value


def load_history(progress: Progress[Any], saved: object) -> History:
    """It is kept as it was recorded, and only its shape is checked."""
    history = History(_plain_list(saved, "actions"), _plain_list(saved, "events"))
    if len(history.actions) != progress.version or len(history.events) != progress.seq:
        raise InvalidRecord("the numbers of actions and events are not its `version` and `seq`")
    for number, event in enumerate(history.events, start=1):
        seq = event.get("seq")
        if type(seq) is not int or seq != number or not isinstance(event.get("text"), str):
            raise InvalidRecord(f"events[{number - 1}]: expected `seq` {number} and a `text`")
    return history


def copies(items: list[_T]) -> list[_T]:
    """One at a time, so that a long game holds up no other thread."""
    return [copied(item) for item in items]


def _plain_list(saved: object, key: str) -> list[Any]:
    listed = part(saved, key, list)
    for number, item in enumerate(listed):
        if not isinstance(item, dict) or not isinstance(item.get("type"), str):
            raise InvalidRecord(f"{key}[{number}]: expected an object with a `type`")
        if not _is_plain(item):
            raise InvalidRecord(f"{key}[{number}]: it is not plain, printable JSON data")
    return copies(listed)


def _is_plain(item: object) -> bool:
    level, room = [item], _MOST_VALUES
    for _ in range(_DEEPEST_NESTING):
        below: list[object] = []
        for value in level:
            if isinstance(value, dict) and all(type(key) is str for key in value):
                below += [*value, *value.values()]
            elif isinstance(value, list):
                below += value
            elif not _is_plain_scalar(value):
                return False
            if len(below) > room:
                return False
        if not below:
            return True
        level, room = below, room - len(below)
    return False


def _is_plain_scalar(value: object) -> bool:
    if isinstance(value, str):
        return not values.CONTROL_CHARACTER.search(value)
    return value is None or (isinstance(value, int | float) and abs(value) <= _LARGEST_COUNT)
