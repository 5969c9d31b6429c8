"""The board and all that is on it, in the layers that `art/README.md` lists."""

from collections.abc import Iterator, Sequence

from hulkcore.content import drawing
from hulkcore.game.types import DoorView, Mission, View
from hulkcore.pictures import bays, geometry, labels, pieces
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import Block, Point, centre, degrees, point


class Board:
    def __init__(self, mission: Mission, view: View) -> None:
        self._mission, self._view = mission, view
        self.floor = drawing.letters_of(mission["board"])
        self._bays = bays.placed(mission["entries"], self.floor)
        taken = {*self.floor, *(square for bay in self._bays for square in bay.block.squares())}
        self._labels = labels.placed(list(self._names()), taken)
        labelled = (square for label in self._labels for square in label.block.squares())
        self.extent: Block = geometry.around([*taken, *labelled])

    def draw(self, canvas: Canvas) -> None:
        self._hull(canvas)
        self._fittings(canvas)
        for bay in self._bays:
            bays.draw(canvas, bay, self._view)
        self._hazards_and_doors(canvas)
        for label in self._labels:
            labels.draw(canvas, label)
        self._occupants(canvas)

    def _areas(self) -> Iterator[tuple[str, str, set[Point]]]:
        """The kind, name and squares of each that is marked."""
        mission = self._mission
        conditions = (condition for ending in mission["victory"] for condition in ending["when"])
        marked = [("goal", each["area"]) for each in conditions if "area" in each]
        if self._view["phase"] == "setup":
            marked += [("zone", squad["area"]) for squad in mission["squads"] if "area" in squad]
        for kind, name in dict.fromkeys(marked):
            yield kind, name, set(map(point, mission["areas"][name]["squares"]))

    def _names(self) -> Iterator[tuple[str, str, set[Point]]]:
        yield from self._areas()
        for wall in self._mission["walls"]:
            yield "wall", wall["name"], set(map(point, wall["squares"]))

    def _hull(self, canvas: Canvas) -> None:
        floor, walls = self.floor, geometry.outline(self.floor)
        canvas.paths(walls, "hull", "walls")
        canvas.paths(geometry.filled(floor), "floor")
        canvas.paths(walls, "wall-shadow")
        seams = geometry.edges(floor, lambda own, next: floor.get(next, floor[own]) != floor[own])
        canvas.paths(seams, "seam-gap", "seams")
        for kind, name, squares in self._areas():
            area = canvas.add("g", data_area=name)
            area.paths(geometry.filled(squares), kind)
            area.paths(geometry.outline(squares), f"{kind}-edge")

    def _fittings(self, canvas: Canvas) -> None:
        for way_out in self._mission["exits"]:
            square = _square(canvas, way_out["at"])
            square.use("exit")
            if "heading" in way_out:
                square.use("exit-heading", turn=degrees(way_out["heading"]))
            square.text("EXIT", "exit-name", 0, 10)
        breached = self._view["bookkeeping"].get("breached_walls", 0)
        for number, wall in enumerate(self._mission["walls"]):
            symbol = "wall-breached" if breached >> number & 1 else "wall"
            for at in wall["squares"]:
                _square(canvas, at).use(symbol, turn=degrees(wall["facing"]))

    def _hazards_and_doors(self, canvas: Canvas) -> None:
        view = self._view
        for symbol, squares in (("fire", view["flames"]), ("barrier", view.get("barriers", []))):
            for at in squares:
                _square(canvas, at).use(symbol)
        for door in view["doors"]:
            self._door(_square(canvas, door["at"]), door)
        for given in self._mission["doors"]:
            if "terminal" in given:
                _square(canvas, given["terminal"]).use("terminal")
        for stack in view.get("flame_stacks", []):
            square = _square(canvas, stack["at"])
            square.use("stack", 30, 24)
            square.text(stack["markers"], "markers", 30, 38)

    def _door(self, square: Canvas, door: DoorView) -> None:
        (x, y), floor = door["at"], self.floor
        across = ((x - 1, y) in floor) + ((x + 1, y) in floor)
        along = ((x, y - 1) in floor) + ((x, y + 1) in floor)
        kind = "bulkhead" if "bulkhead" in door else "door"
        square.use(f"{kind}-{door['state']}", turn=90 if across > along else 0)
        if door.get("scrambled"):
            square.use("scrambled")

    def _occupants(self, canvas: Canvas) -> None:
        view = self._view
        stood_on = [piece["at"] for piece in view["pieces"]]
        for item in view["objects"]:
            if item["at"] and item["at"] not in stood_on:
                pieces.draw_object(_square(canvas, item["at"]), item)
        for piece in view["pieces"]:
            if piece["at"]:
                pieces.draw(_square(canvas, piece["at"]), piece, view)


def _square(canvas: Canvas, at: Sequence[int]) -> Canvas:
    return canvas.group(*centre(at), data_at=f"{at[0]},{at[1]}")
