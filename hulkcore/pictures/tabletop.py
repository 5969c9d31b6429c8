"""Epic's open table, with its buildings, counters and markers, between rulers in centimetres."""

from collections.abc import Mapping, Sequence
from typing import Any

from hulkcore.pictures import miniatures, page
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.miniatures import CM, Thing

_WIDEST, _HIGHEST = 2560, 2000
"""Of the table on the page."""
_PIXELS_TO_A_UNIT = 0.55
_GRID = 10
_MOST_RULER_MARKS = 30
_TALL = 6
"""In centimetres. A building above this has the drawing of a tall one."""
_SHADOW = 0.12
_RESERVE_SCALE = 0.75
_OFF_THE_TABLE = {"reserve": "To be placed", "hidden": "Hidden"}


def draw(view: Thing, caption: page.Caption) -> str:
    def fill(paper: page.Page) -> None:
        _framed(paper, view)
        for status, heading in _OFF_THE_TABLE.items():
            _line_up(paper, heading, [each for each in view["pieces"] if each["status"] == status])

    return page.compose(caption, _WIDEST, fill, _PIXELS_TO_A_UNIT)


def _framed(paper: page.Page, view: Thing) -> None:
    width, height = view["table"]
    to_a_cm = min(_WIDEST / width, _HIGHEST / height)
    frame = paper.frame(width * to_a_cm, height * to_a_cm)
    rulers = page.ruler(frame)
    step = _GRID * (1 + int(max(width, height) / _GRID / _MOST_RULER_MARKS))
    for x in range(0, int(width) + 1, step):
        rulers.add("text", text=str(x), x=x * to_a_cm, y=-24)
    for y in range(0, int(height) + 1, step):
        rulers.add("text", text=str(y), x=-46, y=y * to_a_cm + 10)
    _table(frame.group(scale=to_a_cm / CM, data_part="board"), view)


def _table(canvas: Canvas, view: Thing) -> None:
    _ground(canvas, view)
    pending = view.get("pending") or {}
    _zone(canvas, pending, view)
    for building in view["buildings"]:
        _building(canvas.add("g", data_building=building["id"]), building)
    for counter in view["counters"]:
        miniatures.counter(miniatures.placed(canvas, counter, data_counter=counter["id"]), counter)
    standing = [piece for piece in view["pieces"] if piece["at"]]
    for piece in standing:
        miniatures.piece(miniatures.placed(canvas, piece, data_piece=piece["id"]), piece)
    for marker in view["markers"]:
        miniatures.marker(miniatures.placed(canvas, marker, data_marker=marker["id"]), marker)
    if path := pending.get("path"):
        canvas.paths("M" + "L".join(f"{x * CM:g} {y * CM:g}" for x, y in path), "epic-path")
    miniatures.label_all(canvas, standing, view)


def _ground(canvas: Canvas, view: Thing) -> None:
    width, height = (each * CM for each in view["table"])
    canvas.add("rect", "epic-table", width=width, height=height)
    step = _GRID * CM
    across = "".join(f"M{x} 0V{height:g}" for x in range(step, int(width), step))
    down = "".join(f"M0 {y}H{width:g}" for y in range(step, int(height), step))
    canvas.paths(across + down, "epic-grid")
    lines = {
        "north": f"M0 0H{width:g}",
        "east": f"M{width:g} 0V{height:g}",
        "south": f"M0 {height:g}H{width:g}",
        "west": f"M0 0V{height:g}",
    }
    for side, edge in view["edges"].items():
        canvas.paths(lines.get(edge, ""), f"epic-edge epic-{side}")


def _zone(canvas: Canvas, pending: Mapping[str, Any], view: Thing) -> None:
    zone, classes = pending.get("zone") or pending, f"epic-zone epic-{view.get('to_act')}"
    if zone.get("centre"):
        x, y = zone["centre"]
        canvas.add("circle", classes, cx=x * CM, cy=y * CM, r=zone["radius"] * CM)
    elif "box" in zone:
        left, top, right, bottom = (each * CM for each in zone["box"])
        canvas.add("rect", classes, x=left, y=top, width=right - left, height=bottom - top)


def _building(canvas: Canvas, building: Thing) -> None:
    size, cells = building["cell"] * CM, [(x * CM, y * CM) for x, y in building["cells"]]
    outline = "".join(
        f"M{x - size / 2:g} {y - size / 2:g}h{size:g}v{size:g}h{-size:g}z" for x, y in cells
    )
    look = "rubble" if building["rubble"] else "tall" if building["height"] > _TALL else "low"
    canvas.add("title", text=f"{building['id']}: {look} {building['shape']}")
    if not building["rubble"]:
        shift = building["height"] * _SHADOW * CM
        canvas.group(shift, shift).paths(outline, "epic-shadow")
        canvas.paths(outline, "epic-walls")
    for number, (x, y) in enumerate(cells):
        cell = canvas.group(x, y, scale=size / 100)
        cell.use(f"epic-cell-{look}")
        if number < building["damage"] and not building["rubble"]:
            cell.use("epic-damage")
    x, y = min(cells, key=lambda cell: cell[::-1])
    canvas.text(building["id"], "epic-building-id", x, y - size / 2 - 16, miniatures.ID_ROOM)


def _line_up(paper: page.Page, heading: str, pieces: Sequence[Thing]) -> None:
    """A row for each side, with every base at one size."""
    if pieces:
        paper.heading(heading)
    for side in dict.fromkeys(piece["side"] for piece in pieces):
        own = [{**piece, "radius": 1.5, "facing": 0} for piece in pieces if piece["side"] == side]
        for piece, (x, y) in zip(own, paper.flow([110] * len(own), 150), strict=True):
            spot = paper.canvas.group(x + 50, y - 10, scale=_RESERVE_SCALE, data_piece=piece["id"])
            miniatures.piece(spot, piece)
            miniatures.name(spot, piece["id"], piece["radius"])
