from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcpy

from hulkcore.kernels._structs cimport Dice
from hulkcore.kernels.dice cimport mixed
from hulkcore.kernels.flat cimport Block


cdef inline int64_t bytes_after(Block block, const Dice* dice) noexcept:
    return block.data + block.size - <const char*>(dice + 1)


cdef inline int64_t c_after(const Dice* dice, int64_t size, int64_t salt) noexcept nogil:
    """A sum of words, each mixed with its place, so that no word waits for the one before."""
    cdef const char* data = <const char*>(dice + 1)
    cdef uint64_t place = mixed(<uint64_t>salt + 0x9E3779B97F4A7C15ULL)
    cdef uint64_t total = 0
    cdef uint64_t word = 0
    cdef int64_t index
    for index in range(size >> 3):
        memcpy(&word, data + 8 * index, 8)
        place += 0x9E3779B97F4A7C15ULL
        if word:
            total += mixed(mixed(place) ^ word)
    word = 0
    memcpy(&word, data + (size & ~7), size & 7)
    return <int64_t>mixed(total + mixed(~place ^ word))
