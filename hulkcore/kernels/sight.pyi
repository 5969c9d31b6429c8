from hulkcore.kernels.layout import Board, Facing, Floor, Square, SquareSet

def sees(
    board: Board, floor: Floor, origin: Square, facing: Facing, target: Square, vacated: Square
) -> bool:
    """Whether the target is in view and in sight on this level, with no piece on `vacated`.

    A square that the line crosses blocks it with a wall, a closed door, a piece or fire. Where
    the line passes through a corner, both squares that it touches there must block.
    On a board where `only_the_seen_block`, a piece blocks only if it is itself seen.
    """

def sees_through(
    board: Board,
    floor: Floor,
    origin: Square,
    facing: Facing,
    target: Square,
    hole: Square,
    vacated: Square,
) -> bool:
    """As `sees`, for a target on the next level up or down. `hole` is a hole's upper end.

    From one end, the other is in sight, with the squares beside it that are in view. From
    beside one end, the other is, with the next square straight on. A piece on the upper end blocks
    the line, and one on the lower end does not.
    """

def sees_any(
    board: Board, floor: Floor, origin: Square, facing: Facing, squares: SquareSet, band: int
) -> bool:
    """Whether any is seen of the 64 squares that one word of the set holds."""

def trace_lines(board: Board) -> None:
    """Fill `board.lines`."""

def cut_slanting_lines(board: Board, floor: Floor) -> None:
    """Take out of `board.lines` those that this floor blocks, but for rows and columns."""
