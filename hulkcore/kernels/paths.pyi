from hulkcore.kernels.layout import Board, Floor, Square

def length(
    board: Board,
    floor: Floor,
    marks: Floor,
    origin: Square,
    target: Square,
    radius: int,
    solid: int,
    veils: int,
) -> int:
    """The steps of the shortest route on one level that stays within the radius, or NO_PATH.

    It crosses no square with a `solid` bit in `floor`, and does not squeeze between two. Nor does
    it cross one with a `veils` bit in `marks`, but in the sections of its two ends.
    """
