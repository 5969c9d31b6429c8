"""What a bot knows of a board before play: the steps between its squares, whatever stands there.

A pose is a square with a facing, as one number: one of the spots of `rules.aims`.
"""

from collections.abc import Iterator
from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import DIRECTIONS, FACINGS, NOWHERE, Square
from hulkcore.kernels.records import Byte, Record, UnsignedByte
from hulkcore.rules import aims, ground, native, squares, state, tables
from hulkcore.rules.terms import NO_ENTRY
from hulkcore.search.mcts import crossings, footing

NO_POSE: Final = -1
FARTHEST: Final = 255
LONGEST_LANE: Final = 12
VERTICAL: Final = DIRECTIONS
"""The direction of a link through a hole. It is even, as the straight ones are."""
MOST_LINKS: Final = DIRECTIONS + 2


class Link(Record):
    square: Square
    corner: Square  # the one floor square beside a diagonal step, or NOWHERE
    direction: Byte


class Atlas(Record):
    link_counts: Array[Byte]  # by square
    links: Array[Link]  # by square * MOST_LINKS
    lanes: Array[Byte]  # by pose: the floor squares straight ahead
    queue: Array[Square]
    steps: Array[UnsignedByte]  # by pair of squares


def pose(square: int, facing: int) -> int:
    return square * FACINGS + facing % FACINGS


def ahead(g: state.Game, where: int) -> Square:
    return grid.neighbour(g.board, aims.square_of(where), 2 * aims.facing_of(where))


def pose_of(g: state.Game, piece: state.Piece) -> int:
    """Off the board, the pose in which it would come on."""
    if piece.at != NOWHERE:
        return pose(piece.at, piece.facing)
    if piece.entry != NO_ENTRY:
        entry = g.mission.entries[piece.entry]
        return pose(entry.onto, entry.heading)
    if piece.slot < len(g.mission.recruits):
        area = g.mission.recruits[piece.slot].area
        if area >= 0 and squares.count_listed(g.mission.areas, area) > 0:
            return pose(squares.nth_listed(g.mission.areas, area, 0), 0)
    return 0


def whereabouts(g: state.Game, piece: state.Piece) -> Square:
    return aims.square_of(pose_of(g, piece))


def links(known: Atlas, square: int) -> Iterator[Link]:
    for index in range(square * MOST_LINKS, square * MOST_LINKS + known.link_counts[square]):
        yield known.links[index]


def steps(known: Atlas, origin: int, target: int) -> int:
    return known.steps[origin * len(known.link_counts) + target]


def veer(direction: int, facing: int) -> int:
    """How many eighths of a circle lie between a direction and a facing."""
    clockwise = (direction - 2 * facing) % DIRECTIONS
    return min(clockwise, DIRECTIONS - clockwise)


def step_cost(profile: tables.Profile, direction: int, facing: int) -> int:
    """For planning. The rules judge each step when it is taken."""
    eighths = veer(direction, facing)
    if eighths < 2:
        return profile.forward_cost
    return profile.sideways_cost if eighths == 2 else profile.backward_cost


def downhill(known: Atlas, square: Square, goal: Square) -> int:
    """The index of a link that leads one step nearer, straight if it can; or -1."""
    best = -1
    for index in range(square * MOST_LINKS, square * MOST_LINKS + known.link_counts[square]):
        link = known.links[index]
        is_nearer = steps(known, goal, link.square) < steps(known, goal, square)
        if is_nearer and (best < 0 or link.direction % 2 == 0):
            best = index
    return best


@native.exported_without_gil
def survey(g: state.Game, known: Atlas, on_foot: bool) -> None:
    """Those who go `on_foot` use no shaft, and no hole without a ladder."""
    for square in range(len(g.board.tiles)):
        _link(g, known, Square(square), on_foot)
        if g.mission.has_terrain:
            _link_levels(g, known, Square(square), on_foot)
        for facing in range(FACINGS):
            known.lanes[pose(square, facing)] = _lane(g, Square(square), facing)
    for square in range(len(g.board.tiles)):
        _count_steps(known, Square(square))


def _link(g: state.Game, known: Atlas, square: Square, on_foot: bool) -> None:
    for beside in squares.listed(g.board.adjacent, square):
        direction = grid.direction(g.board, square, beside)
        left = grid.neighbour(g.board, square, direction - 1)
        right = grid.neighbour(g.board, square, direction + 1)
        cuts_corner = direction % 2 == 1 and NOWHERE in (left, right)
        is_barred = on_foot and (footing.is_shaft(g, square) or footing.is_shaft(g, beside))
        if not (is_barred or (cuts_corner and g.mission.rules.strict_corners)):
            _add_link(
                known, square, beside, max(left, right) if cuts_corner else NOWHERE, direction
            )


def _link_levels(g: state.Game, known: Atlas, square: Square, on_foot: bool) -> None:
    for way in range(2):
        other = crossings.beyond(g, square, way == 0)
        if other != NOWHERE and (not on_foot or ground.has(g, max(square, other), ground.LADDER)):
            _add_link(known, square, other, NOWHERE, VERTICAL)


def _add_link(known: Atlas, square: Square, other: Square, corner: Square, direction: int) -> None:
    link = known.links[square * MOST_LINKS + known.link_counts[square]]
    known.link_counts[square] += 1
    link.square = other
    link.corner = corner
    link.direction = direction


def _lane(g: state.Game, square: Square, facing: int) -> int:
    for length in range(LONGEST_LANE):
        square = grid.neighbour(g.board, square, 2 * facing)
        if square == NOWHERE:
            return length
    return LONGEST_LANE


def _count_steps(known: Atlas, origin: Square) -> None:
    row = origin * len(known.link_counts)
    for square in range(len(known.link_counts)):
        known.steps[row + square] = FARTHEST
    known.steps[row + origin] = 0
    known.queue[0] = origin
    head = 0
    tail = 1
    while head < tail:
        further = known.steps[row + known.queue[head]] + 1
        for link in links(known, known.queue[head]):
            if further < known.steps[row + link.square]:
                known.steps[row + link.square] = further
                known.queue[tail] = link.square
                tail += 1
        head += 1
