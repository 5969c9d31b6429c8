"""How fire spreads through a section."""

from hulkcore.kernels.grid cimport as_board, as_floor, as_square


def spread(board, floor, long origin):
    c_spread(as_board(board), as_floor(board, floor), as_square(board, origin))


def touches_fire(board, floor, long square):
    return c_touches_fire(as_board(board), as_floor(board, floor), as_square(board, square))


def would_reach(board, floor, long origin, long target):
    return c_would_reach(
        as_board(board), as_floor(board, floor), as_square(board, origin), as_square(board, target)
    )
