"""The grid: neighbours, adjacency, range and routes."""

from hulkcore.kernels._structs cimport DIRECTIONS, NOT_ADJACENT, NOWHERE, Board, SquareSet
from hulkcore.kernels.flat cimport address_of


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


def mark(squares, long square, bint member):
    cdef SquareSet* checked = <SquareSet*>address_of(squares, "SquareSet")
    if not 0 <= square >> 6 < checked.words.length:
        raise IndexError(f"the set has no room for square {square}")
    c_mark(checked, square, member)


def adjacent_squares(board, long square):
    return _adjacent(as_board(board), as_square(board, square))


def within_steps(board, long origin, long steps):
    cdef Board* checked = as_board(board)
    found = {as_square(board, origin)}
    edge = set(found)
    for _ in range(steps):
        edge = {beside for square in edge for beside in _adjacent(checked, square)} - found
        found |= edge
    return found


cdef list _adjacent(const Board* board, long square):
    cdef long way, beside
    cdef list found = []
    for way in range(DIRECTIONS):
        beside = c_neighbour(board, square, way)
        if beside != NOWHERE and c_direction(board, square, beside) != NOT_ADJACENT:
            found.append(beside)
    return sorted(found)
