from libc.stdlib cimport labs

from hulkcore.kernels._structs cimport Board, Tile
from hulkcore.kernels.grid cimport tile


cdef inline long ahead(const Tile* here, long facing, const Tile* there) noexcept nogil:
    cdef long offset = there.x - here.x if facing & 1 else here.y - there.y
    return -offset if facing & 2 else offset


cdef inline bint is_not_behind(
    const Board* board, long origin, long facing, long target
) noexcept nogil:
    return origin != target and ahead(tile(board, origin), facing, tile(board, target)) >= 0


cdef inline bint share_a_level(const Board* board, long origin, long target) noexcept nogil:
    return tile(board, origin).level == tile(board, target).level


cdef inline bint c_in_view(
    const Board* board, long origin, long facing, long target
) noexcept nogil:
    return is_not_behind(board, origin, facing, target) and share_a_level(board, origin, target)


cdef inline bint c_in_arc(
    const Board* board, long origin, long facing, long target
) noexcept nogil:
    return c_in_arc_across(board, origin, facing, target) and share_a_level(board, origin, target)


cdef inline bint c_in_arc_across(
    const Board* board, long origin, long facing, long target
) noexcept nogil:
    cdef const Tile* here = tile(board, origin)
    cdef const Tile* there = tile(board, target)
    return origin != target and ahead(here, facing, there) >= labs(ahead(here, facing + 1, there))
