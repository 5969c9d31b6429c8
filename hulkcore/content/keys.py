"""What a key of a rule set may hold, declared once for the reader, the API and the docs."""

import dataclasses
import functools
import typing
from collections.abc import Mapping
from typing import Any, NamedTuple

_TYPES = {bool: "flag", int: "number", str: "word", list: "list", dict: "costs"}


class Key(NamedTuple):
    """Written in a field's `Annotated`. `of` adds the last three from the field itself."""

    text: str
    low: int = 0
    high: int = 0
    """The range of a number, or the length of a list."""
    words: tuple[str, ...] = ()
    names: str = ""
    """The table, such as `units`, whose names it takes in place of `words`."""
    kinds: tuple[str, ...] = ()
    """The kinds of weapon that have it, if not all."""
    type: str = ""
    """`flag`, `number`, `word`, `list` or `costs`."""
    default: Any = None
    is_required: bool = False


@functools.cache
def of(declaring: type) -> Mapping[str, Key]:
    """The keys of a dataclass whose fields are annotated with them."""
    found = {}
    for field in dataclasses.fields(declaring):
        hint, key = typing.get_args(field.type)
        plain = next(
            each
            for each in (typing.get_origin(hint), hint, *typing.get_args(hint))
            if each in _TYPES
        )
        made = field.default_factory
        default = field.default if made is dataclasses.MISSING else made()
        is_required = default is dataclasses.MISSING
        found[field.name] = key._replace(
            type=_TYPES[plain], default=None if is_required else default, is_required=is_required
        )
    return found


def for_value(
    default: int | bool | str, text: str, low: int = 0, high: int = 0, words: tuple[str, ...] = ()
) -> Key:
    return Key(text, low, high, words, type=_TYPES[type(default)], default=default)
