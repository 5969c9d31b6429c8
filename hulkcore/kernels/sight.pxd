from libc.stdint cimport int16_t, uint8_t, uint64_t
from libc.stdlib cimport abs

from hulkcore.kernels._structs cimport (
    NOT_ADJACENT, NOWHERE, PIECE, Board, Floor, SquareSet, Tile,
)
from hulkcore.kernels.arcs cimport is_not_behind
from hulkcore.kernels.flat cimport element, lowest_bit
from hulkcore.kernels.grid cimport c_direction, c_neighbour, cells_of, tile


cdef inline uint64_t* lines_from(const Board* board, long origin) noexcept nogil:
    return <uint64_t*>element(&board.lines, origin * board.set_words, 8, "kernels/sight.pxd")


cdef inline bint is_in_line(const Board* board, long origin, long target) noexcept nogil:
    tile(board, target)  # for its check of the square
    return lines_from(board, origin)[target >> 6] >> (target & 63) & 1


cdef inline bint blocks(const uint8_t* cells, long square, long vacated) noexcept nogil:
    if square == NOWHERE:
        return True
    if cells == NULL:
        return False
    return (cells[square] & ~PIECE if square == vacated else cells[square]) != 0


cdef inline bint is_unseen_piece(
    const Board* board, const uint8_t* cells, long origin, long facing, long square, long vacated
) noexcept nogil:
    """Whatever could hide it is nearer still, so the recursion ends."""
    if square == NOWHERE or cells[square] != PIECE:
        return False
    return not (
        is_in_line(board, origin, square)
        and is_not_behind(board, origin, facing, square)
        and is_clear(board, cells, origin, facing, square, vacated)
    )


cdef inline bint stops(
    const Board* board, const uint8_t* cells, long origin, long facing, long square, long vacated
) noexcept nogil:
    return blocks(cells, square, vacated) and not (
        board.only_the_seen_block
        and facing >= 0
        and is_unseen_piece(board, cells, origin, facing, square, vacated)
    )


cdef inline bint is_clear(
    const Board* board, const uint8_t* cells, long origin, long facing, long target, long vacated
) noexcept nogil:
    """Walk every square that the line between two centres crosses.

    No cells means walls only, and a facing below zero that the line has no viewer.
    """
    cdef const Tile* here = tile(board, origin)
    cdef const Tile* there = tile(board, target)
    cdef long width = abs(there.x - here.x), height = abs(there.y - here.y)
    cdef long across = 2 if there.x > here.x else 6
    cdef long along = 4 if there.y > here.y else 0
    cdef long diagonal = 7 if across == 6 and along == 0 else (across + along) >> 1
    # Below zero the line next meets an upright edge, above it a level one, at zero a corner.
    cdef long lean = height - width
    cdef long square = origin
    while square != target:
        if square != origin and stops(board, cells, origin, facing, square, vacated):
            return False
        if lean < 0:
            square = c_neighbour(board, square, across)
            lean += 2 * height
        elif lean > 0:
            square = c_neighbour(board, square, along)
            lean -= 2 * width
        elif (
            stops(board, cells, origin, facing, c_neighbour(board, square, across), vacated)
            and stops(board, cells, origin, facing, c_neighbour(board, square, along), vacated)
        ):
            return False
        else:
            square = c_neighbour(board, square, diagonal)
            lean += 2 * (height - width)
    return True


cdef inline bint c_sees(
    const Board* board, const Floor* floor, long origin, long facing, long target, long vacated
) noexcept nogil:
    return (
        is_in_line(board, origin, target)
        and is_not_behind(board, origin, facing, target)
        and is_clear(board, cells_of(floor), origin, facing, target, vacated)
    )


cdef inline bint c_sees_any(
    const Board* board,
    const Floor* floor,
    long origin,
    long facing,
    const SquareSet* squares,
    long band,
) noexcept nogil:
    cdef long row = origin * board.set_words
    cdef uint64_t word = (<uint64_t*>element(&squares.words, band, 8, "kernels/sight.pxd"))[0]
    word &= (<uint64_t*>element(&board.lines, row + band, 8, "kernels/sight.pxd"))[0]
    while word:
        if c_sees(board, floor, origin, facing, 64 * band + lowest_bit(word), NOWHERE):
            return True
        word &= word - 1
    return False


cdef inline bint is_open_to(
    const Board* board, const uint8_t* cells, long origin, long facing, long beside, long vacated
) noexcept nogil:
    return origin == beside or (
        c_direction(board, origin, beside) != NOT_ADJACENT
        and is_in_line(board, origin, beside)
        and is_clear(board, cells, origin, facing, beside, vacated)
    )


cdef inline bint c_sees_through(
    const Board* board,
    const Floor* floor,
    long origin,
    long facing,
    long target,
    long hole,
    long vacated,
) noexcept nogil:
    cdef const uint8_t* cells = cells_of(floor)
    cdef long under = (<int16_t*>element(&board.below, hole, 2, "kernels/sight.pxd"))[0]
    if under == NOWHERE:
        return False
    cdef bint is_above = tile(board, origin).level == tile(board, hole).level
    cdef long near = hole if is_above else under, far = under if is_above else hole
    return (
        is_open_to(board, cells, origin, facing, near, vacated)
        and is_open_to(board, cells, far, -1, target, vacated)
        and (
            origin == near
            or target == far
            or c_direction(board, origin, near) == c_direction(board, far, target)
        )
        and is_not_behind(board, origin, facing, target)
        and (hole == origin or hole == target or not blocks(cells, hole, vacated))
        and (under == origin or under == target or not blocks(cells, under, under))
    )
