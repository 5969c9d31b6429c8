"""Whole numbers from outside, which may be NumPy's."""

import operator
from typing import Any


def whole(value: Any) -> int | None:
    """None for anything else, `True` and `False` included."""
    if isinstance(value, bool):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None
