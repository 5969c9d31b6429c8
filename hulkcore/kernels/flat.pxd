cimport cython
from libc.stdint cimport int64_t, uint64_t


cdef extern from "trap.h" nogil:
    ctypedef struct Span "HulkSpan":
        int offset
        int length

    ctypedef union Argument "HulkArgument":
        int64_t whole
        double real
        void* address

    void fault "hulk_fault" (const char* place)
    const char* guarded "hulk_guarded" (void (*call)(Argument*) noexcept nogil, Argument* values)
    void* start "hulk_start" (const Span* span)
    void* element "hulk_element" (const Span* span, int64_t index, size_t size, const char* place)
    void zero_part "hulk_clear_part" (
        const Span* span, int64_t first, int64_t stop, size_t size, const char* place
    )
    void fetch_lines "hulk_prefetch" (const void* block, int64_t size)
    int64_t remainder "hulk_remainder" (int64_t value, int64_t divisor, const char* place)
    int64_t quotient "hulk_quotient" (int64_t value, int64_t divisor, const char* place)
    int lowest_bit "hulk_lowest_bit" (uint64_t word)


@cython.no_gc
cdef class Block:
    cdef char* data
    cdef Py_ssize_t size
    cdef dict shared

    cdef int copy_from(self, Block source) except -1


@cython.no_gc
cdef class View:
    cdef char* address
    cdef Block block


cdef View view_of(record_type, char* address, Block block)
cdef void* address_of(object record, const char* type_name) except NULL
