"""Read the view's objectives: which to play for, what to protect, and what a deed would decide."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.game.types import Objective, ObjectView

Condition = dict[str, Any]

KILLING = ("kills", "wiped_out", "too_few", "unit_lost")
"""The conditions that are met by hunting the enemy."""

_TURNS_FOR = {
    "burned": 8,
    "flamed_from": 8,
    "breached": 10,
    "blockade": 8,
    "object_escaped": 10,
    "object_destroyed": 10,
    "object_damaged": 10,
}
_TURNS_FOR_EACH = {
    "kills": 1,
    "escaped": 2,
    "sealed": 3,
    "turn_ended": 1,
    "tanks_destroyed": 2,
    "lifts_destroyed": 4,
    "canisters_dropped": 4,
}
_TURNS_FOR_ANYTHING_ELSE = 12


def to_achieve(scene: Scene) -> list[Condition]:
    """What the marines still lack for their likeliest win, or failing that for a draw."""
    for winner in (MARINES, None):
        open_endings = [
            _unmet(ending)
            for ending in scene.view["objectives"]
            if ending["winner"] == winner and all(_is_possible(scene, c) for c in ending["when"])
        ]
        if open_endings:
            return min(open_endings, key=lambda unmet: sum(map(_turns_for, unmet)))
    return []


def against_marines(scene: Scene) -> Iterator[Condition]:
    """The conditions that would bring the marines nearer to losing."""
    for ending in scene.view["objectives"]:
        if ending["winner"] not in (MARINES, None):
            yield from _unmet(ending)


def is_vital(scene: Scene, marine: Piece) -> bool:
    """Whether the game hangs on him more than on the others."""
    if marine.hauls or carries_a_prize(scene, marine):
        return True
    return any(
        (condition["type"] == "unit_lost" and condition["unit"] == marine.unit_name)
        or (condition["type"] == "out_of_fuel" and marine.can_flame)
        for condition in against_marines(scene)
    )


def must_be_kept(scene: Scene, bug: Piece) -> bool:
    """Whether it is a leader or a psyker whose death would help the marines to win."""
    return (bug.unit.synapse or bug.unit.mastery > 0) and any(
        condition["type"] == "unit_lost" and condition["unit"] == bug.unit_name
        for ending in scene.view["objectives"]
        if ending["winner"] == MARINES
        for condition in ending["when"]
    )


def carries_a_prize(scene: Scene, marine: Piece) -> bool:
    """Any object but ammunition, or one that an ending names."""
    named = {c.get("object") for ending in scene.view["objectives"] for c in ending["when"]}
    return any(
        each["carrier"] == marine.id and ("kind" not in each or each["id"] in named)
        for each in scene.view["objects"]
    )


def walls_at_stake(scene: Scene) -> list[str]:
    return [c["wall"] for c in against_marines(scene) if c["type"] == "breached"]


def turns_left(scene: Scene) -> int:
    """Until time alone ends the game without a win for the side to act."""
    turn = scene.view["turn"]
    lacking = (_unmet(each) for each in scene.view["objectives"] if each["winner"] != scene.side)
    limits = [
        max((condition["goal"] for condition in unmet), default=turn)
        for unmet in lacking
        if all(condition["type"] == "turn_ended" for condition in unmet)
    ]
    return int(min(limits, default=turn) - turn)


def canisters(scene: Scene) -> list[ObjectView]:
    """Those that may yet be dropped into a shaft."""
    to_come = ("waiting", "in_play")
    return [each for each in scene.view["objects"] if "armed" in each and each["state"] in to_come]


def item(scene: Scene, condition: Condition) -> ObjectView:
    return next(each for each in scene.view["objects"] if each["id"] == condition["object"])


@dataclass(frozen=True)
class Deed:
    """The worst that one marine's action could do to his own side, and what it achieves."""

    actor: Piece
    burns: frozenset[int] = frozenset()
    is_shot: bool = False
    leaves: bool = False

    def ending(self, scene: Scene) -> Objective | None:
        """The ending that it would bring about, now or as this turn ends."""
        left = [
            marine
            for marine in scene.marines
            if marine.square not in self.burns and not (self.leaves and marine is self.actor)
        ]
        for ending in sorted(scene.view["objectives"], key=_waits_for_the_turn_to_end):
            holds = [self._holds(scene, condition, left) for condition in ending["when"]]
            if all(holds) and holds != [self._is_due(scene, c) for c in ending["when"]]:
                return ending
        return None

    def _holds(self, scene: Scene, condition: Condition, left: Collection[Piece]) -> bool:
        if condition["type"] == "object_intact":
            return bool(condition["met"]) and not self._burns_item(scene, condition)
        if condition["type"] == "kills" and condition["side"] != MARINES:
            fallen = len(scene.marines) - len(left) - self.leaves
            return bool(condition["progress"] + fallen >= condition["goal"])
        if self._is_due(scene, condition) or condition.get("side", MARINES) != MARINES:
            return self._is_due(scene, condition)
        escaped = scene.view["tallies"][MARINES]["escaped"] + self.leaves
        match condition["type"]:
            case "burned":
                return not self.burns.isdisjoint(scene.terrain.areas[condition["area"]])
            case "flamed_from":
                return self.is_shot and self.actor.square in scene.terrain.areas[condition["area"]]
            case "unit_lost":
                return all(marine.unit_name != condition["unit"] for marine in left)
            case "out_of_fuel":
                fuel = sum(marine.fuel + marine.reloads for marine in left)
                return fuel <= (self.is_shot and self.actor in left)
            case "wiped_out":
                return not left
            case "too_few":
                return bool(len(left) + escaped < condition["fewer_than"])
            case "escaped":
                return bool(escaped >= condition["goal"])
            case "object_escaped":
                return self.leaves and item(scene, condition)["carrier"] == self.actor.id
            case "object_destroyed":
                return self._burns_item(scene, condition)
        return False

    def _burns_item(self, scene: Scene, condition: Condition) -> bool:
        at = item(scene, condition)["at"]
        return at is not None and scene.terrain.square(at) in self.burns

    @staticmethod
    def _is_due(scene: Scene, condition: Condition) -> bool:
        if condition["type"] == "turn_ended":
            return bool(scene.view["turn"] >= condition["goal"])
        return bool(condition["met"])


def has_gate(scene: Scene, square: int) -> bool:
    """Whether an open bulkhead there would seal the entry area behind it."""
    door = scene.terrain.doors.get(square)
    return door is not None and door.get("bulkhead") == "sealing" and square not in scene.closed


def can_seal(scene: Scene, marine: Piece, square: int) -> bool:
    """The entry area that opens on the square."""
    return sealing_deed(scene, square) in marine.unit.costs


def sealing_deed(scene: Scene, square: int) -> str:
    """The type of action with which the marines would shut the entry area there."""
    if has_gate(scene, square):
        return "close_door"
    must_secure = scene.terrain.rules["secure_entries"] and not any(
        "seal" in piece.unit.costs for piece in scene.pieces.values()
    )
    return "secure" if must_secure else "seal"


def _unmet(ending: Objective) -> list[Condition]:
    return [condition for condition in ending["when"] if not condition["met"]]


def _waits_for_the_turn_to_end(ending: Objective) -> bool:
    return any(condition["type"] == "turn_ended" for condition in ending["when"])


def _turns_for(condition: Condition) -> int:
    if each := _TURNS_FOR_EACH.get(condition["type"]):
        return int(each * (condition["goal"] - condition["progress"]))
    return _TURNS_FOR.get(condition["type"], _TURNS_FOR_ANYTHING_ELSE)


def _is_possible(scene: Scene, condition: Condition) -> bool:
    if condition["met"]:
        return True
    squad = [
        piece for piece in scene.pieces.values() if piece.side == MARINES and not piece.unit.machine
    ]
    match condition["type"]:
        case "burned" | "flamed_from":
            return any(marine.can_flame for marine in squad)
        case "sealed":
            sealable = sum(
                any(can_seal(scene, marine, entry.square) for marine in squad)
                for entry in scene.entries.values()
            )
            return bool(sealable >= condition["goal"] - condition["progress"])
        case "escaped":
            return bool(len(squad) >= condition["goal"] - condition["progress"])
        case "object_escaped":
            return item(scene, condition)["state"] != "destroyed"
        case "object_intact":
            return False
        case "canisters_dropped":
            return bool(len(canisters(scene)) >= condition["goal"] - condition["progress"])
    return True
