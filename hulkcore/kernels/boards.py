"""Build a board's tables from its floor squares."""

import itertools
import operator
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

Point = tuple[int, int]

OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The step of each direction."""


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
        lines=len(points) * set_words,
    )
    board.set_words = set_words
    board.only_the_seen_block = not unseen_models_block
    board.neighbours.fill(
        numbers.get((x + dx, y + dy), NOWHERE) for x, y in points for dx, dy in OFFSETS
    )
    sections = find_sections(letters)
    for section, members in enumerate(sections):
        for point in members:
            tile = board.tiles[numbers[point]]
            tile.x, tile.y = point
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
    north, east, south, west = (
        (point[0] + dx, point[1] + dy) in letters for dx, dy in OFFSETS[::2]
    )
    return not (north or south) or not (east or west)


def in_square_order(points: Mapping[Point, object] | set[Point]) -> list[Point]:
    return sorted(points, key=operator.itemgetter(1, 0))


def find_sections(letters: Mapping[Point, str]) -> list[list[Point]]:
    sections = []
    placed: set[Point] = set()
    for first in in_square_order(letters):
        if first in placed:
            continue
        members, waiting = {first}, [first]
        while waiting:
            x, y = waiting.pop()
            for dx, dy in OFFSETS[::2]:
                beside = (x + dx, y + dy)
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
