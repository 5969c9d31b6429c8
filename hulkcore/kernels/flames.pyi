from hulkcore.kernels.layout import Board, Floor, Square

def spread(board: Board, floor: Floor, origin: Square) -> None:
    """Mark REACHED every square of the section that joins the origin without a closed door."""

def touches_fire(board: Board, floor: Floor, square: Square) -> bool:
    """Whether a square of the same section burns edge to edge with this one."""

def would_reach(board: Board, floor: Floor, origin: Square, target: Square) -> bool:
    """Whether `spread` would mark the target. It changes nothing."""
