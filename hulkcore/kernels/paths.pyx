"""The shortest route between two squares."""

from hulkcore.kernels.grid cimport as_board, as_floor, as_square


def length(board, floor, marks, long origin, long target, long radius, long solid, long veils):
    return c_length(
        as_board(board),
        as_floor(board, floor),
        as_floor(board, marks),
        as_square(board, origin),
        as_square(board, target),
        radius,
        solid,
        veils,
    )
