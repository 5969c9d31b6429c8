"""A quick 64-bit hash of a state's bytes. It is no defence against someone who seeks a clash."""

from libc.stdint cimport int64_t

from hulkcore.kernels._structs cimport Dice
from hulkcore.kernels.flat cimport View, address_of


def size_after(View dice not None):
    return bytes_after(dice.block, <Dice*>address_of(dice, "Dice"))


def after(dice, int64_t size, int64_t salt):
    if not 0 <= size <= size_after(dice):
        raise ValueError("the block has not so many bytes")
    return c_after(<Dice*>address_of(dice, "Dice"), size, salt)
