"""Take a single value as it was meant: `North`, `"3"`, `3.0` or `yes`."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from typing import Any, TypeGuard

from hulkcore import integers
from hulkcore.content import limits

CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

_WHOLE_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,12}\s*")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def match(given: object, choices: Collection[str]) -> str | None:
    """The choice that was meant, whatever the case, and with -, _ and space alike."""
    word = as_word(given)
    if word in choices:
        return word
    folded = _folded(word)
    return next((choice for choice in choices if _folded(choice) == folded), None)


def nearest(given: object, choices: Collection[str]) -> str | None:
    """The choice of which this is a likely misspelling."""
    word = as_word(given)[: limits.NAME_LENGTH].lower()
    return next(iter(difflib.get_close_matches(word, choices, n=1)), None)


def whole_number(given: object) -> int | None:
    if type(given) is int:
        return given
    if isinstance(given, str) and _WHOLE_NUMBER.fullmatch(given):
        return int(given.strip())
    if isinstance(given, float) and given.is_integer():
        return int(given)
    return integers.whole(given)


def truth(given: object) -> bool | None:
    if isinstance(given, str):
        return _TRUTHS.get(given.strip().lower())
    return given if isinstance(given, bool) else None


def is_list(given: object) -> TypeGuard[list[Any] | tuple[Any, ...]]:
    return isinstance(given, (list, tuple))


def as_word(given: object) -> str:
    """Empty for a value that cannot be a name."""
    if type(given) is int and given.bit_length() < 64:
        return str(given)
    return given.strip()[: limits.LINE_LENGTH] if isinstance(given, str) else ""


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower().replace("_", "-").replace(" ", "-")
