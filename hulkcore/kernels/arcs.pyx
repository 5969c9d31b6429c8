"""Fields of view and fire arcs."""

from libc.stdint cimport int16_t

from hulkcore.kernels._structs cimport FACINGS, Board, SquareLists
from hulkcore.kernels.flat cimport address_of, start
from hulkcore.kernels.grid cimport as_board, as_square
from hulkcore.kernels.sight cimport is_in_line

from hulkcore.kernels import layout, records


def in_view(board, long origin, long facing, long target):
    return c_in_view(as_board(board), as_square(board, origin), facing, as_square(board, target))


def in_arc(board, long origin, long facing, long target):
    return c_in_arc(as_board(board), as_square(board, origin), facing, as_square(board, target))


def in_arc_across(board, long origin, long facing, long target):
    return c_in_arc_across(
        as_board(board), as_square(board, origin), facing, as_square(board, target)
    )


def list_arcs(board):
    cdef Board* checked = as_board(board)
    cdef long total
    with nogil:
        total = _write_arcs(checked, NULL)
    lists = records.allocate(
        layout.SquareLists, starts=checked.tiles.length * FACINGS + 1, squares=total
    )
    cdef SquareLists* written = <SquareLists*>address_of(lists, "SquareLists")
    with nogil:
        _write_arcs(checked, written)
    return lists


cdef long _write_arcs(const Board* board, SquareLists* lists) noexcept nogil:
    """Returns the total length. With no lists to write to, it only counts."""
    cdef long origin, facing, target, total = 0
    for origin in range(board.tiles.length):
        for facing in range(FACINGS):
            for target in range(board.tiles.length):
                if is_in_line(board, origin, target) and c_in_arc(board, origin, facing, target):
                    if lists != NULL:
                        (<int16_t*>start(&lists.squares))[total] = target
                    total += 1
            if lists != NULL:
                (<int*>start(&lists.starts))[origin * FACINGS + facing + 1] = total
    return total
