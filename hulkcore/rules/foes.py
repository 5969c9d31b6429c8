"""The enemies that a model has assaulted, as one int: a byte for each, the latest lowest."""

from typing import Final

from hulkcore.rules.terms import Slot

MOST: Final = 6
"""No model has the points to attack more in a phase. Under house rules, the earliest drop out."""
_BITS: Final = 8
_MASK: Final = (1 << _BITS) - 1


def nth(foes: int, number: int) -> int:
    """A slot, or below zero after the last."""
    return (foes >> _BITS * number & _MASK) - 1


def has(foes: int, slot: Slot) -> bool:
    return without(foes, slot) != foes


def without(foes: int, slot: Slot) -> int:
    for number in range(MOST):
        if nth(foes, number) == slot:
            later = foes & (1 << _BITS * number) - 1
            return foes >> _BITS * (number + 1) << _BITS * number | later
    return foes


def added(foes: int, slot: Slot) -> int:
    return (without(foes, slot) << _BITS | slot + 1) & (1 << _BITS * MOST) - 1
