"""The board and all that is on it, in the layers that `art/README.md` lists."""

from collections.abc import Sequence

from hulkcore.game.types import View
from hulkcore.pictures import bays, geometry, pieces, terrain
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import SQUARE, ahead, degrees
from hulkcore.pictures.plan import Plan, Sign

_LEVEL_MARGIN = 38
_LEVEL_NAME_WIDTH = 3


def draw(canvas: Canvas, plan: Plan, view: View) -> None:
    _levels(canvas, plan)
    _hull(canvas, plan)
    terrain.draw(canvas, plan, view)
    _areas(canvas, plan, view)
    _openings(canvas, plan, view)
    for bay in plan.bays:
        bays.draw(canvas, plan, bay, view)
    _markers(canvas, plan, view)
    hazards = {
        "smoke": view.get("smoke", []),
        "fire": view["flames"],
        "barrier": view.get("barriers", []),
    }
    for symbol, squares in hazards.items():
        for at in squares:
            _square(canvas, plan, at).use(symbol)
    _doors(canvas, plan, view)
    _stacks(canvas, plan, view)
    _occupants(canvas, plan, view)
    terrain.draw_tags(canvas, plan, view)


def _levels(canvas: Canvas, plan: Plan) -> None:
    for number, frame in enumerate(plan.decks.frames):
        x, y = (SQUARE * each - _LEVEL_MARGIN for each in frame[:2])
        width, height = (SQUARE * each + 2 * _LEVEL_MARGIN for each in frame[2:])
        group = canvas.add("g", data_level=number)
        group.add("rect", "level", x=x, y=y, width=width, height=height, rx=24)
        name = f"Level {number}" if frame.width >= _LEVEL_NAME_WIDTH else f"L{number}"
        group.text(name, "level-name", x + 24, y + 80)


def _hull(canvas: Canvas, plan: Plan) -> None:
    floor = {plan.decks.flat(at): letter for at, letter in plan.floor.items()}
    walls = geometry.outline(floor)
    canvas.paths(walls, "hull", "walls")
    canvas.paths(geometry.filled(floor), "floor")
    canvas.paths(walls, "wall-shadow")
    seams = geometry.edges(floor, lambda own, other: floor.get(other, floor[own]) != floor[own])
    canvas.paths(seams, "seam-gap", "seams")


def _areas(canvas: Canvas, plan: Plan, view: View) -> None:
    for area in plan.areas:
        if area.use == "goal" or (area.use == "zone" and view["phase"] == "setup"):
            group = canvas.add("g", data_area=area.name)
            group.add("title", text=area.name)
            squares = set(map(plan.decks.flat, area.squares))
            group.paths(geometry.filled(squares), area.use)
            group.paths(geometry.outline(squares), f"{area.use}-edge")
            _signs(group, plan, area.signs, area.use)


def _openings(canvas: Canvas, plan: Plan, view: View) -> None:
    for way_out in plan.mission["exits"]:
        square = _square(canvas, plan, way_out["at"])
        square.use("exit")
        if "heading" in way_out:
            square.use("exit-heading", turn=degrees(way_out["heading"]))
        square.text("EXIT", "exit-name", 0, 10)
    breached = view.get("breached_walls", [])
    for wall, signs in zip(plan.mission["walls"], plan.wall_signs, strict=True):
        symbol = "wall-breached" if wall["name"] in breached else "wall"
        for at in wall["squares"]:
            _square(canvas, plan, at).use(symbol, turn=degrees(wall["facing"]))
        _signs(canvas, plan, signs, "wall")


def _markers(canvas: Canvas, plan: Plan, view: View) -> None:
    for marker in view["psychic"]["markers"] if "psychic" in view else ():
        power, squares = marker["power"], marker["squares"]
        group = canvas.add("g", data_marker=power)
        for at in squares:
            group.use(f"marker-{power}", *plan.decks.centre(at))
        group.paths(geometry.outline(set(map(plan.decks.flat, squares))), f"edge edge-{power}")


def _doors(canvas: Canvas, plan: Plan, view: View) -> None:
    ways = {*plan.floor, *(bay.mouth for bay in plan.bays)}
    for given in plan.mission["doors"]:
        if "terminal" in given:
            _square(canvas, plan, given["terminal"]).use("terminal")
    for door in view["doors"]:
        across, along = (
            sum(ahead(door["at"], side, steps) in ways for steps in (1, -1))
            for side in ("east", "south")
        )
        square = _square(canvas, plan, door["at"])
        kind = "bulkhead" if "bulkhead" in door else "door"
        square.use(f"{kind}-{door['state']}", turn=90 if across > along else 0)
        if door.get("scrambled"):
            square.use("scrambled")


def _stacks(canvas: Canvas, plan: Plan, view: View) -> None:
    """One marker on a burning square is told by the fire itself."""
    for stack in view.get("flame_stacks", []):
        if stack["markers"] > 1 or stack["at"] not in view["flames"]:
            square = _square(canvas, plan, stack["at"])
            square.use("stack", 30, 24)
            square.text(stack["markers"], "markers", 30, 38, room=1.6)


def _occupants(canvas: Canvas, plan: Plan, view: View) -> None:
    standing = [piece for piece in view["pieces"] if piece["at"]]
    for piece in standing:
        pieces.draw(_square(canvas, plan, piece["at"] or ()), piece, view, plan.mission)
    lying = [item for item in view["objects"] if not item["carrier"]]
    for at in dict.fromkeys(geometry.point(item["at"]) for item in lying if item["at"]):
        pile = [item for item in lying if item["at"] == list(at)]
        is_underfoot = any(piece["at"] == list(at) for piece in standing)
        pieces.draw_objects(_square(canvas, plan, at), pile, is_small=is_underfoot)


def _signs(canvas: Canvas, plan: Plan, signs: list[Sign], kind: str) -> None:
    for sign in signs:
        x, y, width, _ = plan.decks.moved(sign.block, sign.level)
        canvas.text(sign.text, f"{kind}-name", (x + width / 2) * SQUARE, (y + 0.5) * SQUARE + 12)


def _square(canvas: Canvas, plan: Plan, at: Sequence[int]) -> Canvas:
    x, y = plan.decks.centre(at)
    return canvas.group(x, y, data_at=",".join(map(str, at)))
