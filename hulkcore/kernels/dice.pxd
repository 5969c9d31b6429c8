from libc.stdint cimport int64_t, uint32_t, uint64_t

from hulkcore.kernels._structs cimport Dice
from hulkcore.kernels.flat cimport fault


cdef inline uint64_t mixed(uint64_t word) noexcept nogil:
    """SplitMix64's finaliser: each bit of the result depends on every bit given."""
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBULL
    return word ^ (word >> 31)


cdef inline uint64_t next_word(Dice* dice) noexcept nogil:
    """SplitMix64."""
    dice.key += 0x9E3779B97F4A7C15ULL
    return mixed(dice.key)


cdef inline void c_reseed(Dice* dice, int64_t seed) noexcept nogil:
    dice.key = seed
    dice.key = next_word(dice)


cdef inline int64_t c_below(Dice* dice, int64_t bound) noexcept nogil:
    """Lemire's method: multiply, and draw again in the rare case that would bring a bias."""
    if bound <= 0 or bound >> 31:
        fault("kernels/dice.pxd")
    cdef uint32_t size = <uint32_t>bound
    cdef uint64_t product = (next_word(dice) >> 32) * size
    if <uint32_t>product < size:
        while <uint32_t>product < (<uint32_t>-size) % size:
            product = (next_word(dice) >> 32) * size
    return product >> 32
