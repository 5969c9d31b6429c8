"""Terrain, and the lower ends of ladders and pitfalls."""

import string
from collections.abc import Iterator

from hulkcore.game.types import TerrainView, View
from hulkcore.kernels import boards
from hulkcore.pictures import geometry, sheet
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import Point
from hulkcore.pictures.plan import Plan

_HOLES = ("ladder", "pitfall")
_TAG_WITHIN, _TAG_CLEAR_OF_A_PIECE = 31, 52


def draw(canvas: Canvas, plan: Plan, view: View) -> None:
    for feature, _, below in _holes(plan, view):
        canvas.group(*plan.decks.centre(below)).use(_symbol(f"below-{feature['kind']}", feature))
    for feature in view.get("terrain", []):
        _feature(canvas, plan, feature)


def draw_tags(canvas: Canvas, plan: Plan, view: View) -> None:
    """The letter that a hole's two ends share."""
    occupied = {geometry.point(piece["at"]) for piece in view["pieces"] if piece["at"]}
    for number, (_, above, below) in enumerate(_holes(plan, view)):
        for end, at, side in (("down", above, 1), ("up", below, -1)):
            out = side * (_TAG_CLEAR_OF_A_PIECE if at in occupied else _TAG_WITHIN)
            x, y = plan.decks.centre(at)
            tag = canvas.group(x + out, y + out)
            tag.use(f"way-{end}")
            tag.text(_letters(number), "way", 0, 8 - 3 * side, room=1.4)


def _holes(plan: Plan, view: View) -> Iterator[tuple[TerrainView, Point, Point]]:
    """Each with its two ends, if there is floor below. What a ladder leaves keeps its place."""
    holes = (each for each in view.get("terrain", []) if each["kind"] in _HOLES)
    for above, feature in {geometry.point(each["squares"][0]): each for each in holes}.items():
        if (below := boards.moved(above, up=-1)) in plan.floor:
            yield feature, above, below


def _feature(canvas: Canvas, plan: Plan, feature: TerrainView) -> None:
    kind, squares = feature["kind"], feature["squares"]
    group = canvas.add("g", data_terrain=kind, data_state=feature["state"])
    for at in squares:
        turn = geometry.degrees(plan.chutes.get(geometry.point(at)) if kind == "chute" else None)
        group.use(_symbol(f"terrain-{kind}", feature), *plan.decks.centre(at), turn=turn)
    if "stroke" in sheet.style(edge := f"edge edge-{kind}"):
        group.paths(geometry.outline(set(map(plan.decks.flat, squares))), edge)


def _symbol(name: str, feature: TerrainView) -> str:
    names = (f"{name}-{feature['state']}", name, "terrain")
    return next(each for each in names if each in sheet.symbols())


def _letters(number: int) -> str:
    """a to z, then aa."""
    rounds, letter = divmod(number, len(string.ascii_lowercase))
    return (_letters(rounds - 1) if rounds else "") + string.ascii_lowercase[letter]
