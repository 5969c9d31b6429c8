"""Read typed values out of a table, noting every fault instead of stopping at the first."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sized
from typing import Any, NamedTuple

from hulkcore.content import document, limits
from hulkcore.content.values import (
    CONTROL_CHARACTER,
    as_word,
    is_list,
    match,
    nearest,
    truth,
    whole_number,
)
from hulkcore.errors import Fault, quoted, unknown

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")


class TooManyFaults(Exception):
    """Reading has stopped, so that rubbish costs no more time than a mission."""


def stopped(where: str) -> Fault:
    """The last of a list of faults that has been cut short."""
    return Fault(where, f"reading stopped after {limits.FAULTS} faults")


class Known(NamedTuple):
    """The names that a mission gives to its things of one kind."""

    names: Collection[str]
    is_complete: bool = True
    """If not, one was lost to a fault, and a name that is not here may have been meant for it."""


class Fields:
    """A getter returns None for a value that is absent or faulty."""

    DOCUMENT = "mission"
    TOP_KEYS: Collection[str] = document.Mission.__annotations__

    def __init__(
        self, table: object, where: str, faults: list[Fault], keys: Collection[str]
    ) -> None:
        self.where = where
        self.faults = faults
        self._values: dict[str, Any] = {}
        self._faulty_keys: set[str] = set()
        self.is_readable = True
        if not isinstance(table, Mapping):
            self.fault("", f"expected a table of keys and values, not {quoted(table)}")
            self.is_readable = False
        elif len(table) > limits.KEYS_IN_TABLE:
            self.fault("", f"a table has at most {limits.KEYS_IN_TABLE} keys")
            self.is_readable = False
        else:
            self._accept(table, keys)

    def _accept(self, table: Mapping[object, object], keys: Collection[str]) -> None:
        strays = []
        for key, value in table.items():
            known = match(key, keys)
            if known is None:
                strays.append((key, value))
            elif known in self._values:
                self.fault(known, "it is given twice")
            elif value is not None:
                self._values[known] = value
        for key, value in strays:
            self._refuse(key, value, keys)

    def _refuse(self, key: object, value: object, keys: Collection[str]) -> None:
        """A misspelt key is read as the one that was meant, which is then not missed as well."""
        meant = nearest(key, keys)
        if self.where and not meant and match(key, self.TOP_KEYS):
            advice = f"in TOML, a key of the {self.DOCUMENT} itself goes above the first [table]"
            self.fault("", f"unknown key {quoted(key)}; {advice}")
            return
        self.fault("", unknown("key", key, keys))
        if meant is not None and value is not None:
            self._values.setdefault(meant, value)

    def path(self, key: str) -> str:
        return ".".join(part for part in (self.where, key) if part) or "mission"

    def fault(self, key: str, message: str) -> None:
        """Of a table that cannot be read at all, there is nothing more to say."""
        if len(self.faults) >= limits.FAULTS:
            raise TooManyFaults
        if self.is_readable:
            self.faults.append(Fault(self.path(key), message))
            self._faulty_keys.add(key.partition("[")[0])

    def is_faulty(self, key: str) -> bool:
        return key in self._faulty_keys

    def has(self, key: str) -> bool:
        return key in self._values

    def raw(self, key: str, required: bool = False) -> Any:
        if required and key not in self._values:
            self.fault(key, "it is missing")
        return self._values.get(key)

    def forbid(self, keys: Iterable[str], reason: str) -> None:
        for key in keys:
            if self._values.get(key, False) is not False and not self.is_faulty(key):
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

    def line(self, key: str) -> str | None:
        text = self.text(key, limits.LINE_LENGTH)
        return text and " ".join(text.split())

    def text(self, key: str, longest: int) -> str | None:
        given = self.raw(key)
        if given is None:
            return None
        if not isinstance(given, str):
            self.fault(key, f"expected text in quotes, not {quoted(given)}")
        elif len(given) > longest:
            self.fault(key, f"it has {len(given):,} characters, and the limit is {longest:,}")
        elif found := CONTROL_CHARACTER.search(given.replace("\r", "")):
            self.fault(key, f"it holds the control character {found[0]!a}")
        else:
            return "\n".join(line.strip() for line in given.strip().splitlines())
        return None

    def name(self, key: str, required: bool = False) -> str | None:
        given = self.raw(key, required)
        return None if given is None else self.as_name(key, given)

    def as_name(self, key: str, given: object) -> str | None:
        name = as_word(given)
        if NAME.fullmatch(name) and len(name) <= limits.NAME_LENGTH:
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

    def known(self, key: str, names: Iterable[str]) -> Known:
        """The names read from the list or table under this key. A faulty one is empty."""
        given, sound = self.raw(key), dict.fromkeys(filter(None, names))
        is_listed = isinstance(given, Sized) and not self.is_faulty(key)
        return Known(sound, given is None or (is_listed and len(given) == len(sound)))

    def reference(
        self, key: str, known: Known, what: str = "", required: bool = False
    ) -> str | None:
        if known.is_complete:
            return self.choice(key, known.names, what, required)
        return match(self.raw(key, required), known.names)

    def is_empty(self, key: str) -> bool:
        """Whether a list is absent or has no items. One that is faulty is neither."""
        given = self.raw(key)
        return given is None or (is_list(given) and not given)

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
        return type(self)(table, self.path(key), self.faults, keys)

    def table(self, key: str, keys: Collection[str]) -> "Fields":
        return self.child(key, self._values.get(key, {}), keys)

    def tables(self, key: str, most: int, keys: Collection[str]) -> Iterator["Fields"]:
        for place, item in self.items(key, most):
            yield self.child(place, item, keys)
