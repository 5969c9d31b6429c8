"""Each kernel on Defend's board. A call from Python costs more than most of them do."""

import itertools

import pytest

import hulkcore
from benchmarks import workloads
from hulkcore.game.state import position_of
from hulkcore.kernels import arcs, dice, flames, flat, grid, sight
from hulkcore.kernels.layout import FACINGS, NOWHERE
from hulkcore.rules import squares

POSITION = position_of(hulkcore.Game("defend", seed=1).state)
BOARD, FLOOR = POSITION.board, POSITION.floor
SQUARES = range(len(BOARD.tiles))
SPOTS = list(itertools.product(SQUARES, range(FACINGS)))
AIMS = [
    (origin, facing, target)
    for origin, facing in SPOTS
    for target in squares.listed(BOARD.arcs, origin * FACINGS + facing)
]
STEPS = [(one, other) for one in SQUARES for other in squares.listed(BOARD.adjacent, one)]

CALLS = {
    "grid.direction": (grid.direction, [(BOARD, *step) for step in STEPS]),
    "sight.sees": (sight.sees, [(BOARD, FLOOR, *aim, NOWHERE) for aim in AIMS]),
    "arcs.in_arc": (arcs.in_arc, [(BOARD, *aim) for aim in AIMS]),
    "dice.below": (dice.below, [(POSITION.dice, 6)]),
    "flat.clone": (flat.clone, [(POSITION,)]),
}


def against_breakthrough(compare, name, workload):
    compare(f"kernel {name}", workload, "breakthrough, native", workloads.breakthrough_playouts())


@pytest.mark.parametrize("name", CALLS)
def test_kernel(compare, name):
    kernel, arguments = CALLS[name]
    calls = list(itertools.islice(itertools.cycle(arguments), 100_000))

    def run():
        for call in calls:
            kernel(*call)
        return len(calls)

    against_breakthrough(compare, f"{name}, from Python", run)


def test_flame_spread(compare):
    """A spread leaves its marks, so each section is lit once on a fresh floor."""
    origins = list({tile.section: square for square, tile in enumerate(BOARD.tiles)}.values())

    def run():
        for _ in range(1000):
            floor = flat.clone(POSITION).floor
            for origin in origins:
                flames.spread(BOARD, floor, origin)
        return 1000 * len(origins)

    against_breakthrough(compare, "flames.spread, from Python", run)


def test_tracing_lines(compare):
    def run():
        for _ in range(100):
            sight.trace_lines(BOARD)
        return 100 * len(SQUARES) * (len(SQUARES) - 1) // 2

    against_breakthrough(compare, "sight.trace_lines, lines, native", run)
