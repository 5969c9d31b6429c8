"""The grid: neighbours, adjacency, range and routes."""

from libc.stdint cimport uint8_t

from hulkcore.kernels._structs cimport DIRECTIONS, NOT_ADJACENT, NOWHERE, Board, SquareSet
from hulkcore.kernels.flat cimport address_of, start


def neighbour(board, long square, long direction):
    return c_neighbour(as_board(board), as_square(board, square), direction)


def distance(board, long origin, long target):
    return c_distance(as_board(board), as_square(board, origin), as_square(board, target))


def direction(board, long origin, long target):
    return c_direction(as_board(board), as_square(board, origin), as_square(board, target))


def is_pinched(board, floor, long origin, long direction, long obstacles):
    return c_is_pinched(
        as_board(board), as_floor(board, floor), as_square(board, origin), direction, obstacles
    )


def copy_floor(target, source):
    c_copy_floor(<Floor*>address_of(target, "Floor"), <Floor*>address_of(source, "Floor"))


def mark(squares, long square, bint member):
    cdef SquareSet* checked = <SquareSet*>address_of(squares, "SquareSet")
    if not 0 <= square >> 6 < checked.words.length:
        raise IndexError(f"the set has no room for square {square}")
    c_mark(checked, square, member)


def adjacent_squares(board, long square):
    return _adjacent(as_board(board), as_square(board, square))


def squares_with(board, floor, long bits):
    cdef const uint8_t* cells = <uint8_t*>start(&as_floor(board, floor).cells)
    cdef long square
    return [square for square in range(as_board(board).tiles.length) if cells[square] & bits]


def within_steps(board, long origin, long steps):
    cdef Board* checked = as_board(board)
    cdef long square, way, beside
    cdef bytearray seen = bytearray(checked.tiles.length)
    cdef list edge, found = [as_square(board, origin)]
    cdef Py_ssize_t done = 0
    seen[origin] = True
    for _ in range(steps):
        edge, done = found[done:], len(found)
        for square in edge:
            for way in range(DIRECTIONS):
                beside = c_neighbour(checked, square, way)
                if beside != NOWHERE and not seen[beside] and _adjoins(checked, square, beside):
                    seen[beside] = True
                    found.append(beside)
    return set(found)


cdef inline bint _adjoins(const Board* board, long square, long neighbour):
    return c_direction(board, square, neighbour) != NOT_ADJACENT


cdef list _adjacent(const Board* board, long square):
    cdef long way, beside
    cdef list found = []
    for way in range(DIRECTIONS):
        beside = c_neighbour(board, square, way)
        if beside != NOWHERE and _adjoins(board, square, beside):
            found.append(beside)
    return sorted(found)
