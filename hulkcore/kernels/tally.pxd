from libc.stdint cimport int32_t, int64_t

from hulkcore.kernels._structs cimport TALLY_STRIDE, Tally
from hulkcore.kernels.flat cimport address_of, element, start


cdef extern from "tally.h" nogil:
    int64_t hulk_count_up_to(const int32_t* stops, int32_t count, int32_t number)
    void hulk_add_from(int32_t* stops, int32_t count, int32_t first, int32_t change)


cdef inline int32_t* strides_of(const Tally* tally) noexcept nogil:
    element(&tally.stops, tally.count + TALLY_STRIDE - 1, 4, "kernels/tally.pxd")  # for its check
    return <int32_t*>start(&tally.stops)


cdef inline int64_t c_run_with(const Tally* tally, int64_t number) noexcept nogil:
    return hulk_count_up_to(strides_of(tally), tally.count, number)


cdef inline void c_lengthen(Tally* tally, int64_t run, int64_t change) noexcept nogil:
    hulk_add_from(strides_of(tally), tally.count, run, change)
    tally.total += change


cdef inline Tally* as_tally(tally) except NULL:
    cdef Tally* checked = <Tally*>address_of(tally, "Tally")
    if not 0 <= checked.count <= checked.stops.length - TALLY_STRIDE:
        raise ValueError("the tally has no spare stride")
    return checked
