from libc.stdint cimport int16_t, uint8_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcpy

from hulkcore.kernels._structs cimport (
    DIRECTIONS, LEVEL_RANGE, NOT_ADJACENT, NOWHERE, Board, Floor, SquareSet, Tile,
)
from hulkcore.kernels.flat cimport address_of, element, start


cdef inline const Tile* tile(const Board* board, long square) noexcept nogil:
    return <const Tile*>element(&board.tiles, square, sizeof(Tile), "kernels/grid.pxd")


cdef inline uint8_t* cells_of(const Floor* floor) noexcept nogil:
    return <uint8_t*>start(&floor.cells)


cdef inline long c_neighbour(const Board* board, long square, long direction) noexcept nogil:
    cdef long index = square * DIRECTIONS + (direction & (DIRECTIONS - 1))
    return (<int16_t*>element(&board.neighbours, index, 2, "kernels/grid.pxd"))[0]


cdef inline long c_distance(const Board* board, long origin, long target) noexcept nogil:
    cdef const Tile* here = tile(board, origin)
    cdef const Tile* there = tile(board, target)
    cdef long apart = max(abs(there.x - here.x), abs(there.y - here.y))
    if here.level == there.level:
        return apart
    return apart + LEVEL_RANGE * abs(there.level - here.level)


cdef inline long c_direction(const Board* board, long origin, long target) noexcept nogil:
    cdef const Tile* here = tile(board, origin)
    cdef const Tile* there = tile(board, target)
    cdef long dx = there.x - here.x, dy = there.y - here.y
    if dx < -1 or dx > 1 or dy < -1 or dy > 1 or origin == target or here.level != there.level:
        return NOT_ADJACENT
    # One hex digit for each square of the 3x3 block, the top left last.
    cdef long direction = (<uint64_t>0x345206107 >> (4 * (3 * dy + dx + 4))) & 7
    if (
        direction & 1
        and c_neighbour(board, origin, direction - 1) == NOWHERE
        and c_neighbour(board, origin, direction + 1) == NOWHERE
    ):
        return NOT_ADJACENT
    return direction


cdef inline bint c_is_pinched(
    const Board* board, const Floor* floor, long origin, long direction, long obstacles
) noexcept nogil:
    if not direction & 1:
        return False
    cdef long left = c_neighbour(board, origin, direction - 1)
    cdef long right = c_neighbour(board, origin, direction + 1)
    return (
        (left == NOWHERE or cells_of(floor)[left] & obstacles != 0)
        and (right == NOWHERE or cells_of(floor)[right] & obstacles != 0)
    )


cdef inline void c_copy_floor(Floor* target, const Floor* source) noexcept nogil:
    memcpy(cells_of(target), cells_of(source), min(target.cells.length, source.cells.length))


cdef inline void c_mark(SquareSet* squares, long square, bint member) noexcept nogil:
    cdef uint64_t* word = <uint64_t*>element(&squares.words, square >> 6, 8, "kernels/grid.pxd")
    cdef uint64_t bit = <uint64_t>1 << (square & 63)
    word[0] = word[0] | bit if member else word[0] & ~bit


# The Python twins check their arguments with these.

cdef inline Board* as_board(board) except NULL:
    return <Board*>address_of(board, "Board")


cdef inline Floor* as_floor(board, floor) except NULL:
    cdef Floor* checked = <Floor*>address_of(floor, "Floor")
    if checked.cells.length != as_board(board).tiles.length:
        raise ValueError("the floor belongs to another board")
    return checked


cdef inline long as_square(board, long square) except -1:
    if not 0 <= square < as_board(board).tiles.length:
        raise IndexError(f"the board has no square {square}")
    return square
