from libc.stdint cimport int16_t
from libc.string cimport memset

from hulkcore.kernels._structs cimport DIRECTIONS, MAX_SQUARES, NO_PATH, NOWHERE, Board, Floor
from hulkcore.kernels.grid cimport c_distance, c_is_pinched, c_neighbour, cells_of, tile


cdef inline long c_length(
    const Board* board,
    const Floor* floor,
    const Floor* marks,
    long origin,
    long target,
    long radius,
    long solid,
    long veils,
) noexcept nogil:
    cdef int16_t[MAX_SQUARES] waiting, steps
    cdef long first = 0, stop = 1, square, direction, beside, section
    cdef long home = tile(board, origin).section, goal = tile(board, target).section
    if origin == target:
        return 0
    if c_distance(board, origin, target) > radius:
        return NO_PATH
    memset(steps, 255, 2 * board.tiles.length)
    waiting[0] = origin
    steps[origin] = 0
    while first < stop:
        square = waiting[first]
        first += 1
        for direction in range(DIRECTIONS):
            beside = c_neighbour(board, square, direction)
            if beside == NOWHERE or steps[beside] >= 0:
                continue
            if c_is_pinched(board, floor, square, direction, solid):
                continue
            steps[beside] = steps[square] + 1
            if beside == target:
                return steps[beside]
            section = tile(board, beside).section
            if cells_of(marks)[beside] & veils and section != home and section != goal:
                continue
            if not cells_of(floor)[beside] & solid and c_distance(board, origin, beside) <= radius:
                waiting[stop] = beside
                stop += 1
    return NO_PATH
