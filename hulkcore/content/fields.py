"""Read typed values out of a table, noting every fault instead of stopping at the first."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, TypeGuard

from hulkcore.content import limits
from hulkcore.errors import Fault, quoted, unknown

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
_WHOLE_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,12}\s*")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Fields:
    """A getter returns None for a value that is absent or faulty."""

    def __init__(
        self, table: object, where: str, faults: list[Fault], keys: Collection[str]
    ) -> None:
        self.where = where
        self.faults = faults
        self._values: dict[str, Any] = {}
        self.is_readable = isinstance(table, Mapping) and len(table) <= limits.KEYS_IN_TABLE
        if not isinstance(table, Mapping):
            self.fault("", f"expected a table of keys and values, not {quoted(table)}")
        elif not self.is_readable:
            self.fault("", f"a table has at most {limits.KEYS_IN_TABLE} keys")
        else:
            for key, value in table.items():
                self._accept(key, value, keys)

    def _accept(self, key: object, value: object, keys: Collection[str]) -> None:
        known = match(key, keys)
        if known is None:
            self.fault("", unknown("key", key, keys))
        elif known in self._values:
            self.fault(known, "it is given twice")
        elif value is not None:
            self._values[known] = value

    def path(self, key: str) -> str:
        return ".".join(part for part in (self.where, key) if part) or "mission"

    def fault(self, key: str, message: str) -> None:
        self.faults.append(Fault(self.path(key), message))

    def has(self, key: str) -> bool:
        return key in self._values

    def raw(self, key: str, required: bool = False) -> Any:
        if required and self.is_readable and key not in self._values:
            self.fault(key, "it is missing")
        return self._values.get(key)

    def forbid(self, keys: Iterable[str], reason: str) -> None:
        for key in keys:
            if self._values.get(key, False) is not False:
                self.fault(key, reason)

    def number(self, key: str, low: int, high: int, required: bool = False) -> int | None:
        given = self.raw(key, required)
        value = whole_number(given)
        if given is not None and (value is None or not low <= value <= high):
            self.fault(key, f"expected a whole number from {low} to {high}, not {quoted(given)}")
            return None
        return value

    def flag(self, key: str) -> bool:
        given = self.raw(key)
        value = truth(given)
        if given is not None and value is None:
            self.fault(key, f"expected true or false, not {quoted(given)}")
        return value is True

    def text(self, key: str, longest: int = limits.LINE_LENGTH) -> str | None:
        given = self.raw(key)
        if given is None:
            return None
        if not isinstance(given, str):
            self.fault(key, f"expected text in quotes, not {quoted(given)}")
        elif len(given) > longest:
            self.fault(key, f"it has at most {longest:,} characters")
        elif found := _UNPRINTABLE.search(given.replace("\r", "")):
            self.fault(key, f"it holds the control character {found[0]!a}")
        else:
            return "\n".join(line.strip() for line in given.strip().splitlines())
        return None

    def name(self, key: str, required: bool = False) -> str | None:
        given = self.raw(key, required)
        return None if given is None else self.as_name(key, given)

    def as_name(self, key: str, given: object) -> str | None:
        name = _as_word(given)
        if _NAME.fullmatch(name) and len(name) <= limits.NAME_LENGTH:
            return name
        rule = f"up to {limits.NAME_LENGTH} letters, digits, - and _"
        self.fault(key, f"expected a name of {rule}, not {quoted(given)}")
        return None

    def choice(
        self, key: str, choices: Collection[str], what: str = "", required: bool = False
    ) -> str | None:
        given = self.raw(key, required)
        return None if given is None else self.as_choice(key, given, choices, what or key)

    def as_choice(self, key: str, given: object, choices: Collection[str], what: str) -> str | None:
        chosen = match(given, choices)
        if chosen is None:
            self.fault(key, unknown(what, given, choices))
        return chosen

    def items(self, key: str, most: int, required: bool = False) -> list[tuple[str, Any]]:
        """Each item of a list, with its key."""
        given = self.raw(key, required)
        if given is None:
            return []
        if not is_list(given):
            self.fault(key, f"expected a list in [ ], not {quoted(given)}")
        elif len(given) > most:
            self.fault(key, f"it has {len(given):,} items, and the limit is {most:,}")
        elif required and not given:
            self.fault(key, "it is empty")
        else:
            return [(f"{key}[{index}]", item) for index, item in enumerate(given)]
        return []

    def child(self, key: str, table: object, keys: Collection[str]) -> "Fields":
        return Fields(table, self.path(key), self.faults, keys)

    def table(self, key: str, keys: Collection[str]) -> "Fields":
        return self.child(key, self._values.get(key, {}), keys)

    def tables(self, key: str, most: int, keys: Collection[str]) -> Iterator["Fields"]:
        for place, item in self.items(key, most):
            yield self.child(place, item, keys)


def match(given: object, choices: Collection[str]) -> str | None:
    """The choice that was meant, whatever the case, and with -, _ and space alike."""
    word = _as_word(given)
    if word in choices:
        return word
    return next((choice for choice in choices if _folded(choice) == _folded(word)), None)


def whole_number(given: object) -> int | None:
    if isinstance(given, str) and _WHOLE_NUMBER.fullmatch(given):
        return int(given)
    if isinstance(given, float) and given.is_integer():
        return int(given)
    return given if type(given) is int else None


def truth(given: object) -> bool | None:
    if isinstance(given, str):
        return _TRUTHS.get(given.strip().lower())
    return given if isinstance(given, bool) else None


def is_list(given: object) -> TypeGuard[list[Any] | tuple[Any, ...]]:
    return isinstance(given, list | tuple)


def _as_word(given: object) -> str:
    if type(given) is int and given.bit_length() < 64:
        return str(given)
    return given.strip()[: limits.LINE_LENGTH] if isinstance(given, str) else ""


def _folded(word: str) -> str:
    return word.lower().replace("_", "-").replace(" ", "-")
