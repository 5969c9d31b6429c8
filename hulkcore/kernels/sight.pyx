"""Exact line of sight, from centre to centre in whole numbers."""

from libc.stdint cimport uint8_t, uint64_t

from hulkcore.kernels._structs cimport NOWHERE, Board, SquareSet
from hulkcore.kernels.arcs cimport share_a_level
from hulkcore.kernels.flat cimport address_of
from hulkcore.kernels.grid cimport as_board, as_floor, as_square, cells_of, tile


def sees(board, floor, long origin, long facing, long target, long vacated):
    return c_sees(
        as_board(board), as_floor(board, floor),
        as_square(board, origin), facing, as_square(board, target), vacated,
    )


def sees_through(board, floor, long origin, long facing, long target, long hole, long vacated):
    return c_sees_through(
        as_board(board), as_floor(board, floor), as_square(board, origin), facing,
        as_square(board, target), as_square(board, hole), vacated,
    )


def sees_any(board, floor, long origin, long facing, squares, long band):
    cdef SquareSet* checked = <SquareSet*>address_of(squares, "SquareSet")
    if not 0 <= band < min(checked.words.length, as_board(board).set_words):
        raise IndexError(f"the set has no word {band}")
    return c_sees_any(
        as_board(board), as_floor(board, floor), as_square(board, origin), facing, checked, band
    )


def trace_lines(board):
    cdef Board* checked = as_board(board)
    cdef long origin, target
    with nogil:
        for origin in range(checked.tiles.length):
            for target in range(origin):
                if (
                    share_a_level(checked, origin, target)
                    and is_clear(checked, NULL, origin, -1, target, NOWHERE)
                ):
                    lines_from(checked, origin)[target >> 6] |= <uint64_t>1 << (target & 63)
                    lines_from(checked, target)[origin >> 6] |= <uint64_t>1 << (origin & 63)


def cut_slanting_lines(board, floor):
    cdef Board* checked = as_board(board)
    cdef const uint8_t* cells = cells_of(as_floor(board, floor))
    cdef long origin, target
    with nogil:
        for origin in range(checked.tiles.length):
            for target in range(origin):
                if (
                    is_in_line(checked, origin, target)
                    and tile(checked, origin).x != tile(checked, target).x
                    and tile(checked, origin).y != tile(checked, target).y
                    and not is_clear(checked, cells, origin, -1, target, NOWHERE)
                ):
                    lines_from(checked, origin)[target >> 6] ^= <uint64_t>1 << (target & 63)
                    lines_from(checked, target)[origin >> 6] ^= <uint64_t>1 << (origin & 63)
