"""Build a board's tables from its floor squares."""

import itertools
from collections.abc import Mapping, Sequence

from hulkcore.kernels import arcs, grid, records, sight
from hulkcore.kernels.layout import (
    CLOSED_DOOR,
    DIRECTIONS,
    MAX_SQUARES,
    NOWHERE,
    Board,
    Floor,
    Section,
    Square,
    SquareLists,
)

Point = tuple[int, ...]
"""`(x, y)` on level 0, and `(x, y, level)` above it."""

OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The step of each direction."""


def point_at(x: int, y: int, level: int = 0) -> Point:
    return (x, y, level) if level else (x, y)


def level_of(point: Sequence[int]) -> int:
    return point[2] if len(point) > 2 else 0


def moved(point: Sequence[int], dx: int = 0, dy: int = 0, up: int = 0) -> Point:
    return point_at(point[0] + dx, point[1] + dy, level_of(point) + up)


def build(
    letters: Mapping[Point, str], narrow_doorways: bool = False, unseen_models_block: bool = True
) -> Board:
    """Squares with one letter that join edge to edge make a section.

    With `narrow_doorways`, only a row or a column of sight passes between two facing walls.
    """
    if len(letters) > MAX_SQUARES:
        raise ValueError(f"a board has at most {MAX_SQUARES} squares")
    points = in_square_order(letters)
    numbers = {point: Square(number) for number, point in enumerate(points)}
    set_words = -(-len(points) // 64)
    board = records.allocate(
        Board,
        tiles=len(points),
        neighbours=len(points) * DIRECTIONS,
        above=len(points),
        below=len(points),
        lines=len(points) * set_words,
    )
    board.set_words = set_words
    board.only_the_seen_block = not unseen_models_block
    board.neighbours.fill(
        numbers.get(moved(point, dx, dy), NOWHERE) for point in points for dx, dy in OFFSETS
    )
    board.above.fill(numbers.get(moved(point, up=1), NOWHERE) for point in points)
    board.below.fill(numbers.get(moved(point, up=-1), NOWHERE) for point in points)
    sections = find_sections(letters)
    for section, members in enumerate(sections):
        for point in members:
            tile = board.tiles[numbers[point]]
            tile.x, tile.y, tile.level = point[0], point[1], level_of(point)
            tile.section = Section(section)
    board.sections = square_lists([[numbers[point] for point in members] for members in sections])
    board.adjacent = square_lists([grid.adjacent_squares(board, each) for each in numbers.values()])
    sight.trace_lines(board)
    if narrow_doorways:
        gaps = records.allocate(Floor, cells=len(points))
        gaps.cells.fill(CLOSED_DOOR if _is_gap(letters, point) else 0 for point in points)
        sight.cut_slanting_lines(board, gaps)
    board.arcs = arcs.list_arcs(board)
    return board


def _is_gap(letters: Mapping[Point, str], point: Point) -> bool:
    north, east, south, west = (moved(point, dx, dy) in letters for dx, dy in OFFSETS[::2])
    return not (north or south) or not (east or west)


def in_square_order(points: Mapping[Point, object] | set[Point]) -> list[Point]:
    return sorted(points, key=lambda point: (level_of(point), point[1], point[0]))


def find_sections(letters: Mapping[Point, str]) -> list[list[Point]]:
    sections = []
    placed: set[Point] = set()
    for first in in_square_order(letters):
        if first in placed:
            continue
        members, waiting = {first}, [first]
        while waiting:
            point = waiting.pop()
            for dx, dy in OFFSETS[::2]:
                beside = moved(point, dx, dy)
                if beside not in members and letters.get(beside) == letters[first]:
                    members.add(beside)
                    waiting.append(beside)
        placed |= members
        sections.append(in_square_order(members))
    return sections


def square_lists(lists: Sequence[Sequence[Square]]) -> SquareLists:
    packed = records.allocate(SquareLists, starts=len(lists) + 1, squares=sum(map(len, lists)))
    packed.starts.fill(itertools.accumulate(map(len, lists), initial=0))
    # Unlike `itertools.chain`, a generator lets other threads run.
    packed.squares.fill(square for listed in lists for square in listed)
    return packed
