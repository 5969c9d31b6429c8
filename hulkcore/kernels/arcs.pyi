from hulkcore.kernels.layout import Board, Facing, Square, SquareLists

def in_view(board: Board, origin: Square, facing: Facing, target: Square) -> bool:
    """Whether the target is on the same level, and ahead of the origin or abreast of it."""

def in_arc(board: Board, origin: Square, facing: Facing, target: Square) -> bool:
    """Whether the target is on the same level, and at least as far ahead as it is to one side."""

def in_arc_across(board: Board, origin: Square, facing: Facing, target: Square) -> bool:
    """As `in_arc`, but on any level. Straight up and straight down are in every arc."""

def list_arcs(board: Board) -> SquareLists:
    """For each square and facing, the squares in arc that no wall hides."""
