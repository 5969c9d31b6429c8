from hulkcore.kernels.layout import Board, Facing, Square, SquareLists

def in_view(board: Board, origin: Square, facing: Facing, target: Square) -> bool:
    """Whether the target is ahead of the origin or level with it."""

def in_arc(board: Board, origin: Square, facing: Facing, target: Square) -> bool:
    """Whether the target is at least as far ahead as it is to one side."""

def list_arcs(board: Board) -> SquareLists:
    """For each square and facing, the squares in arc that no wall hides."""
