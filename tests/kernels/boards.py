"""Random boards, built straight on the kernels, and their eight symmetries."""

from dataclasses import dataclass

from hypothesis import settings
from hypothesis import strategies as st

from hulkcore.kernels import boards, records
from hulkcore.kernels.layout import CLOSED_DOOR, FIRE, PIECE, Floor

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

AHEAD = [(0, -1), (1, 0), (0, 1), (-1, 0)]
SYMMETRIES = [(swap, sx, sy) for swap in (False, True) for sx in (1, -1) for sy in (1, -1)]


def mapped(symmetry, point):
    swap, sx, sy = symmetry
    x, y = reversed(point) if swap else point
    return sx * x, sy * y


@dataclass
class Layout:
    letters: dict
    contents: dict

    def __post_init__(self):
        self.points = sorted(self.letters, key=lambda point: point[::-1])
        self.number = {point: number for number, point in enumerate(self.points)}
        self.board = boards.build(self.letters)
        self.floor = records.allocate(Floor, cells=len(self.points))
        self.floor.cells.fill(self.contents.get(point, 0) for point in self.points)

    def turned(self, symmetry):
        return Layout(
            {mapped(symmetry, point): letter for point, letter in self.letters.items()},
            {mapped(symmetry, point): cell for point, cell in self.contents.items()},
        )


def drawn(*rows):
    """`.` and `b` are floor of two sections; P is a piece, + a closed door and * fire."""
    marks = {(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row) if m != "#"}
    cells = {"P": PIECE, "+": CLOSED_DOOR, "*": FIRE}
    return Layout(
        {point: "b" if mark == "b" else "a" for point, mark in marks.items()},
        {point: cells[mark] for point, mark in marks.items() if mark in cells},
    )


@st.composite
def layouts(draw, side=6):
    width, height = draw(st.integers(2, side + 3)), draw(st.integers(2, side))
    chance = draw(st.randoms(use_true_random=True))
    marks = "......." + chance.choice(["", "#P", "##b+P*", "bbb+"])
    rows = ["".join(chance.choices(marks, k=width)) for _ in range(height)]
    return drawn("." + rows[0][1:], *rows[1:])
