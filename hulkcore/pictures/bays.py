"""Entry areas, which lie beside the board, and the pieces that wait in them."""

import math

from hulkcore.game.types import PieceView, View
from hulkcore.kernels.boards import level_of
from hulkcore.pictures import geometry, pieces
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import SQUARE
from hulkcore.pictures.plan import Bay, Plan

_INSET = 16
_NAME_HEIGHT = 40
_NAME_CHARACTER = 0.7 * 36


def draw(canvas: Canvas, plan: Plan, bay: Bay, view: View) -> None:
    block = plan.decks.moved(bay.block, level_of(bay.mouth))
    x, y, width, height = (SQUARE * each for each in block)
    x, y, width, height = x + _INSET, y + _INSET, width - 2 * _INSET, height - 2 * _INSET
    name, onto, heading = bay.entry["name"], bay.entry["onto"], bay.entry["heading"]
    sealed, locked = view.get("sealed_entries", []), view.get("locked_entries", [])
    state = "sealed" if name in sealed else "locked" if name in locked else ""
    group = canvas.add("g", data_entry=name)
    group.add("rect", f"bay bay-{state or 'open'}", x=x, y=y, width=width, height=height, rx=14)
    room = (width - 12) / _NAME_CHARACTER
    group.text(f"{name} {state}".strip(), "bay-name", x + width / 2, y + _NAME_HEIGHT - 4, room)
    if bay.mouth != (behind := geometry.ahead(onto, heading, -1)):
        ends = zip(plan.decks.centre(onto), plan.decks.centre(behind), strict=True)
        threshold = [sum(axis) // 2 for axis in ends]
        group.paths("M{} {}L{} {}".format(*plan.decks.centre(bay.mouth), *threshold), "bay-link")
    arrow = f"entry-{state}" if state else "entry"
    group.use(arrow, *plan.decks.centre(onto), turn=geometry.degrees(heading))
    if waiting := [piece for piece in view["pieces"] if piece.get("entry") == name]:
        _fill(group.group(x, y + _NAME_HEIGHT), width, height - _NAME_HEIGHT, waiting, view, plan)


def _fill(
    canvas: Canvas, width: int, height: int, waiting: list[PieceView], view: View, plan: Plan
) -> None:
    """In rows, as large as will fit."""

    def pitch_of(columns: int) -> float:
        return min(SQUARE, width / columns, height / math.ceil(len(waiting) / columns))

    columns = max(range(len(waiting), 0, -1), key=pitch_of)
    pitch, rows = pitch_of(columns), math.ceil(len(waiting) / columns)
    left, top = (width - (columns - 1) * pitch) / 2, (height - (rows - 1) * pitch) / 2
    for number, piece in enumerate(waiting):
        row, column = divmod(number, columns)
        place = canvas.group(left + column * pitch, top + row * pitch, scale=0.96 * pitch / SQUARE)
        pieces.draw(place, piece, view, plan.mission)
