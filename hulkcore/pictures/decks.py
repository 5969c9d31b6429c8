"""Where each level lies on the one board. The browser's `board/decks.js` has the same places."""

from collections.abc import Sequence

from hulkcore.kernels.boards import level_of
from hulkcore.pictures import geometry
from hulkcore.pictures.geometry import Block, Point

_GAP = 1
_NAME_ROWS = 1
_SCREEN = 3, 2
"""The shape that the whole board should fit."""


class Decks:
    """Side by side their rows line up, and stacked their columns do. Level 0 never moves."""

    def __init__(self, extents: Sequence[Block]) -> None:
        self._shifts: list[Point] = [(0, 0)]
        self.frames: list[Block] = []
        """Round each level and its name. A board of one level has none."""
        self.extent = extents[0]
        if len(extents) > 1:
            named = [Block(x, y - _NAME_ROWS, w, h + _NAME_ROWS) for x, y, w, h in extents]
            self._shifts, self.frames = min(_abreast(named), _stacked(named), key=_screen_needed)
            self.extent = _round(self.frames)

    def flat(self, square: Sequence[int]) -> Point:
        """The square of the whole board on which it is drawn."""
        across, down = self._shifts[level_of(square)]
        return square[0] + across, square[1] + down

    def centre(self, square: Sequence[int]) -> Point:
        return geometry.centre(self.flat(square))

    def moved(self, block: Block, level: int) -> Block:
        x, y = self.flat((block.x, block.y, level))
        return block._replace(x=x, y=y)


_Layout = tuple[list[Point], list[Block]]


def _abreast(extents: Sequence[Block]) -> _Layout:
    whole, left = _round(extents), extents[0].x
    shifts: list[Point] = []
    frames = []
    for x, _, width, _ in extents:
        shifts.append((left - x, 0))
        frames.append(Block(left, whole.y, width, whole.height))
        left += width + _GAP
    return shifts, frames


def _stacked(extents: Sequence[Block]) -> _Layout:
    whole, bottom = _round(extents), extents[0].y + extents[0].height
    shifts: list[Point] = []
    frames = []
    for _, y, _, height in extents:
        shifts.append((0, bottom - height - y))
        frames.append(Block(whole.x, bottom - height, whole.width, height))
        bottom -= height + _GAP
    return shifts, frames


def _screen_needed(layout: _Layout) -> int:
    whole, (wide, high) = _round(layout[1]), _SCREEN
    return max(whole.width * high, whole.height * wide)


def _round(blocks: Sequence[Block]) -> Block:
    corners = [at for x, y, w, h in blocks for at in ((x, y), (x + w - 1, y + h - 1))]
    return geometry.around(corners)
