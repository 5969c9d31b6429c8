"""Read a table by a form, which gives each of its keys a reader. Every fault is noted."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from hulkcore.content import values
from hulkcore.content.fields import Fields
from hulkcore.errors import quoted

Data = dict[str, Any]
Reader = Callable[[Fields, str, Any], Any]
"""Takes the table, the value's key and the value. After a fault it returns None."""
Form = Mapping[str, Reader]

_DECIMAL = re.compile(r"\s*[0-9]{1,9}\.[0-9]{1,2}\s*")
"""With three decimals, the point may have been meant to part thousands."""

LONGEST = 600
"""In centimetres, of a table's side or any other length."""


def read(table: Fields, form: Form, required: Collection[str] = ()) -> Data:
    found = {}
    for key, reader in form.items():
        given = table.raw(key, key in required)
        if given is not None and (value := reader(table, key, given)) is not None:
            found[key] = value
    return found


def name(table: Fields, key: str, given: object) -> str | None:
    return table.as_name(key, given)


def flag(table: Fields, key: str, _: object) -> bool:
    return table.flag(key)


def line(table: Fields, key: str, _: object) -> str | None:
    return table.line(key) or None


def word(table: Fields, key: str, given: object) -> str | None:
    """A name in any spelling, to be looked up later."""
    return values.as_word(given) or table.as_name(key, given)


def whole(low: int, high: int) -> Reader:
    def reader(table: Fields, key: str, given: object) -> int | None:
        number = values.whole_number(given)
        if number is not None and low <= number <= high:
            return number
        table.fault(key, f"expected a whole number from {low} to {high}, not {quoted(given)}")
        return None

    return reader


def length(low: float = 0, high: float = LONGEST) -> Reader:
    def reader(table: Fields, key: str, given: object) -> float | None:
        number = _decimal(given) if isinstance(given, str) else given
        if type(number) is not bool and isinstance(number, int | float) and low <= number <= high:
            return round(number, 2)
        table.fault(key, f"expected centimetres from {low} to {high}, not {quoted(given)}")
        return None

    return reader


def _decimal(text: str) -> float | None:
    if (number := values.whole_number(text)) is not None:
        return number
    return float(text) if _DECIMAL.fullmatch(text) else None


def choice(choices: Collection[str], what: str) -> Reader:
    return lambda table, key, given: table.as_choice(key, given, choices, what)


def row(*readers: Reader) -> Reader:
    def reader(table: Fields, key: str, given: object) -> list[Any] | None:
        if not values.is_list(given) or len(given) != len(readers):
            table.fault(key, f"expected a list of {len(readers)} values, not {quoted(given)}")
            return None
        found = [each(table, key, item) for each, item in zip(readers, given, strict=True)]
        return None if None in found else found

    return reader


def many(item: Reader, most: int, least: int = 0) -> Reader:
    def reader(table: Fields, key: str, given: object) -> list[Any] | None:
        if values.is_list(given) and len(given) > most:
            table.fault(key, f"it has {len(given):,} items, and the limit is {most:,}")
            return None
        if not values.is_list(given) or len(given) < least:
            table.fault(key, f"expected a list of {least} to {most} items, not {quoted(given)}")
            return None
        return [item(table, f"{key}[{index}]", each) for index, each in enumerate(given)]

    return reader


def nested(form: Form, *required: str) -> Reader:
    return lambda table, key, given: read(table.child(key, given, form), form, required)


def named(item: Reader) -> Reader:
    """A table whose keys are its author's own names."""

    def reader(table: Fields, key: str, given: object) -> Data:
        keys = (
            [each for each in given if isinstance(each, str)] if isinstance(given, Mapping) else []
        )
        child = table.child(key, given, keys)
        return read(
            child, {each: item for each in keys if child.has(each) and name(child, each, each)}
        )

    return reader


point = row(length(), length())
