from hulkcore.kernels.layout import Board, Floor, Square, SquareSet

def neighbour(board: Board, square: Square, direction: int) -> Square:
    """The floor square in that direction, or NOWHERE."""

def distance(board: Board, origin: Square, target: Square) -> int:
    """Range: the larger of the two offsets, and LEVEL_RANGE more for each level between them."""

def direction(board: Board, origin: Square, target: Square) -> int:
    """The direction of an adjacent square, or NOT_ADJACENT. Bare corners and levels do not join."""

def is_pinched(board: Board, floor: Floor, origin: Square, direction: int, obstacles: int) -> bool:
    """Whether a diagonal step has a wall or one of the obstacles on both sides."""

def copy_floor(target: Floor, source: Floor) -> None: ...
def mark(squares: SquareSet, square: Square, member: bool) -> None: ...
def adjacent_squares(board: Board, square: Square) -> list[Square]: ...
def squares_with(board: Board, floor: Floor, bits: int) -> list[Square]: ...
def within_steps(board: Board, origin: Square, steps: int) -> set[Square]:
    """The squares whose shortest route is at most that long, whatever stands on it."""
