from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memcpy

from hulkcore.kernels._structs cimport (
    CLOSED_DOOR, FACINGS, FIRE, MAX_SQUARES, NOWHERE, REACHED, Board, Floor,
)
from hulkcore.kernels.grid cimport c_neighbour, cells_of, tile


cdef inline long beside_in_section(const Board* board, long square, long facing) noexcept nogil:
    cdef long beside = c_neighbour(board, square, 2 * facing)
    if beside == NOWHERE or tile(board, beside).section != tile(board, square).section:
        return NOWHERE
    return beside


cdef inline void flood(const Board* board, uint8_t* cells, long origin) noexcept nogil:
    cdef int16_t[MAX_SQUARES] waiting
    cdef long count = 1, square, facing, beside
    tile(board, origin)  # for its check of the square
    waiting[0] = origin
    cells[origin] |= REACHED
    while count:
        count -= 1
        square = waiting[count]
        for facing in range(FACINGS):
            beside = beside_in_section(board, square, facing)
            if beside != NOWHERE and not cells[beside] & (CLOSED_DOOR | REACHED):
                cells[beside] |= REACHED
                waiting[count] = beside
                count += 1


cdef inline void c_spread(const Board* board, Floor* floor, long origin) noexcept nogil:
    flood(board, cells_of(floor), origin)


cdef inline bint c_would_reach(
    const Board* board, const Floor* floor, long origin, long target
) noexcept nogil:
    cdef uint8_t[MAX_SQUARES] cells
    tile(board, target)  # for its check of the square
    memcpy(cells, cells_of(floor), floor.cells.length)
    flood(board, cells, origin)
    return cells[target] & REACHED != 0


cdef inline bint c_touches_fire(
    const Board* board, const Floor* floor, long square
) noexcept nogil:
    cdef long facing, beside
    for facing in range(FACINGS):
        beside = beside_in_section(board, square, facing)
        if beside != NOWHERE and cells_of(floor)[beside] & FIRE:
            return True
    return False
