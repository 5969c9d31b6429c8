"""The fast, seeded generator that lives inside a state."""

from libc.stdint cimport int64_t

from hulkcore.kernels._structs cimport Dice
from hulkcore.kernels.flat cimport address_of


def reseed(dice, int64_t seed):
    c_reseed(<Dice*>address_of(dice, "Dice"), seed)


def below(dice, int bound):
    if bound <= 0:
        raise ValueError("the bound must be positive")
    return c_below(<Dice*>address_of(dice, "Dice"), bound)
