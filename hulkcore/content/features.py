"""Read a mission's upper levels and its terrain: holes, cargo, shafts, chutes and lifts."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from hulkcore.content import document, drawing, limits
from hulkcore.content.drawing import FACINGS, Drawing
from hulkcore.content.fields import Fields
from hulkcore.content.rulesets import Ruleset
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point

HOLES = ("ladder", "pitfall")
SOLID = ("crate", "tank")
NOT_FOR_DEPLOYMENT = (*SOLID, "pitfall", "shaft", "chute")

_NO_LANDING = (*SOLID, "door", "shaft", "chute")
_TABLE_KEYS = {
    "tank": document.Tank.__annotations__,
    "shaft": document.Shaft.__annotations__,
    "chute": document.Chute.__annotations__,
    "lift": document.Lift.__annotations__,
}


class Claim(NamedTuple):
    """What fills a square, and where the mission lists it."""

    kind: str
    key: str

    def __str__(self) -> str:
        return f"the {self.kind} {self.key}" if self.key else f"a {self.kind}"


def read(
    top: Fields, ruleset: Ruleset, board: Drawing, mission: document.Mission
) -> dict[Point, Claim]:
    """Returns what is on each square. A faulty item is left out of the mission."""
    if board.letters and board.level_count > 1:
        upper = range(1, board.level_count)
        mission["levels"] = [drawing.redrawn(board.letters, level) for level in upper]
    is_misnamed = any(fault.where == "ruleset" for fault in top.faults)
    if not ruleset.rules["terrain"] and not is_misnamed:
        for key in ("levels", *document.TERRAIN_KINDS):
            if not top.is_empty(key) and not top.is_faulty(key):
                top.fault(key, f"it needs a rule set with `terrain`, and {ruleset.name} has none")
    site = _Site(top, board, mission)
    listed = {key: list(site.read(key, kind)) for key, kind in document.TERRAIN_KINDS.items()}
    for key, items in listed.items():
        if sound := [item for claim, item in items if site.has_a_landing(claim, item)]:
            cast(dict[str, Any], mission)[key] = sound
    return site.claims


def squares_of(mission: document.Mission, kinds: tuple[str, ...]) -> set[Point]:
    wanted = (each for each in document.features(mission) if each.kind in kinds)
    return {tuple(square) for feature in wanted for square in feature.squares}


class _Site:
    """The floor, as one feature after another is built on it."""

    def __init__(self, top: Fields, board: Drawing, mission: document.Mission) -> None:
        self._top, self._board = top, board
        self._doors = {tuple(door["at"]): door for door in mission["doors"]}
        self._are_doors_known = top.known("doors", map(str, self._doors)).is_complete
        self._lift_doors: set[Point] = set()
        self.claims = dict.fromkeys(self._doors, Claim("door", ""))

    def read(self, key: str, kind: str) -> Iterator[tuple[Claim, Any]]:
        top = self._top
        for place, given in top.items(key, limits.FEATURES_OF_A_KIND):
            claim, faults_before = Claim(kind, place), len(top.faults)
            if kind in _TABLE_KEYS:
                item: object = self._table(top.child(place, given, _TABLE_KEYS[kind]), kind)
            else:
                item = self._board.as_square(top, place, given)
            if len(top.faults) == faults_before and self._take(claim, document.squares_of(item)):
                yield claim, item

    def has_a_landing(self, claim: Claim, item: Any) -> bool:
        if claim.kind not in HOLES or not self._board.letters:
            return True
        below = boards.moved(item, up=-1)
        if boards.level_of(item) == 0:
            problem = f"{item} is on level 0; give the upper end, as [x, y, level]"
        elif below not in self._board.letters:
            problem = f"there is no floor below {item}, at {list(below)}"
        elif below in self.claims and self.claims[below].kind in _NO_LANDING:
            problem = f"{self.claims[below]} is below {item}, at {list(below)}"
        else:
            return True
        self._top.fault(claim.key, problem)
        return False

    def _take(self, claim: Claim, squares: list[document.Point]) -> bool:
        for square in squares:
            if earlier := self.claims.get(tuple(square)):
                self._top.fault(claim.key, f"{earlier} is already at {square}")
                return False
        self.claims |= dict.fromkeys(map(tuple, squares), claim)
        return True

    def _table(self, table: Fields, kind: str) -> dict[str, object]:
        if kind == "chute":
            return self._chute(table)
        squares = self._board.squares(table, "squares", required=True)
        item: dict[str, object] = {"squares": self._board.listed(squares)}
        beside = {drawing.ahead(at, facing) for at in squares for facing in FACINGS} - squares
        floor = self._board.letters
        parts = boards.find_sections(dict.fromkeys(squares, kind))
        if table.is_faulty("squares"):
            beside = set()
        elif len(parts) > 1:
            apart = f"{list(parts[1][0])} is apart from {list(parts[0][0])}"
            table.fault("squares", f"they must join edge to edge on one level, and {apart}")
        elif kind == "shaft" and beside and floor and beside.isdisjoint(floor):
            table.fault("squares", f"the shaft at {list(parts[0][0])} has no mouth on other floor")
        if kind == "lift":
            item["door"] = self._lift_door(table, beside)
        return item

    def _chute(self, table: Fields) -> dict[str, object]:
        at = self._board.square(table, "at", required=True)
        heading = table.choice("heading", FACINGS, required=True)
        if at and heading and drawing.ahead(at, heading) in self._board.letters:
            table.fault("heading", f"there is floor, not an outer wall, {heading} of {at}")
        return {"at": at, "heading": heading}

    def _lift_door(self, table: Fields, beside: set[Point]) -> document.Point | None:
        at = self._board.square(table, "door", required=True)
        if at is None:
            return None
        door = self._doors.get(tuple(at))
        if door is None and self._are_doors_known:
            table.fault("door", f"none of `doors` is at {at}")
        elif door is not None and "bulkhead" in door:
            table.fault("door", f"the door at {at} is a bulkhead")
        elif tuple(at) in self._lift_doors:
            table.fault("door", f"another lift has the door at {at}")
        if beside and tuple(at) not in beside:
            table.fault("door", f"{at} is not edge to edge with the lift's squares")
        self._lift_doors.add(tuple(at))
        return at
