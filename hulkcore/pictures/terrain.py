"""Terrain, and the lower ends of ladders and pitfalls."""

import string
from collections.abc import Iterator
from typing import Any

from hulkcore.game.types import View
from hulkcore.pictures import geometry, sheet
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import Point
from hulkcore.pictures.plan import Plan

_HOLES = ("ladder", "pitfall")
_TAG = 31, -31


def draw(canvas: Canvas, plan: Plan, view: View) -> None:
    features: list[Any] = view.get("terrain", [])
    holes = list(_holes(features, plan))
    for feature, _, below in holes:
        canvas.group(*plan.decks.centre(below)).use(_symbol(f"below-{feature['kind']}", feature))
    for feature in features:
        _feature(canvas, plan, feature)
    for number, (_, above, below) in enumerate(holes):
        for end, at, side in (("down", above, 1), ("up", below, -1)):
            (x, y), (across, down) = plan.decks.centre(at), _TAG
            tag = canvas.group(x + side * across, y + down)
            tag.use(f"way-{end}")
            tag.text(_letters(number), "way", 0, 8 - 3 * side, room=1.4)


def _holes(features: list[Any], plan: Plan) -> Iterator[tuple[Any, Point, Point]]:
    """Each with its two ends. One that was melted in play may have no floor below it."""
    for feature in features:
        if feature["kind"] in _HOLES:
            above = geometry.point(feature["squares"][0])
            if (below := geometry.on_level(above, geometry.level(above) - 1)) in plan.floor:
                yield feature, above, below


def _feature(canvas: Canvas, plan: Plan, feature: Any) -> None:
    kind, squares = feature["kind"], feature["squares"]
    group = canvas.add("g", data_terrain=kind, data_state=feature["state"])
    for at in squares:
        turn = geometry.degrees(plan.chutes.get(geometry.point(at)) if kind == "chute" else None)
        group.use(_symbol(f"terrain-{kind}", feature), *plan.decks.centre(at), turn=turn)
    if "stroke" in sheet.style(edge := f"edge edge-{kind}"):
        group.paths(geometry.outline(set(map(plan.decks.flat, squares))), edge)


def _symbol(name: str, feature: Any) -> str:
    names = (f"{name}-{feature['state']}", name, "terrain")
    return next(each for each in names if each in sheet.symbols())


def _letters(number: int) -> str:
    """a to z, then aa."""
    rounds, letter = divmod(number, len(string.ascii_lowercase))
    return (_letters(rounds - 1) if rounds else "") + string.ascii_lowercase[letter]
