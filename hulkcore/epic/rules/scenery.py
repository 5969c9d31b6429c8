"""Before the armies: the First Player, the buildings, and the edges or the nominated point."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import EDGES, SIDES, other
from hulkcore.epic.measures import CM, cm, cm_point, fixed, written, written_point
from hulkcore.epic.rules import ground, questions, zones
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Box, Building, Step
from hulkcore.errors import IllegalAction

_KIT = (("cross", "tall"), ("tee", "low"), ("tee", "tall"), ("cross", "low"))
"""The buildings come in this order, over and over: a house value."""
_OFFERED = 12
_LANE = 4 * CM
"""The sample leaves room for a vehicle between buildings."""


def roll_off(b: Battle, what: str) -> str:
    dice = b.roll(2)
    while dice[-2] == dice[-1]:
        dice += b.roll(2)
    winner = SIDES[dice[-1] > dice[-2]]
    text = f"The {winner} side wins the roll for {what.replace('_', ' ')}."
    b.tell("rolled_off", text, **{"for": what}, dice=dice, winner=winner)
    return winner


def begin(b: Battle, step: Step) -> None:
    mission = b.scenario.mission
    b.first = mission.get("first_player") or roll_off(b, "first_player")
    placer = mission.get("scenery", {}).get("by", SIDES[0])
    opener: str = mission.get("sets_up_first") or b.first
    b.turn = 1
    b.push(
        Step("place_building", placer, {"left": b.options["buildings"] - len(b.buildings)}),
        *(b.each_player("buy") if b.options["buy_forces"] else ()),
        Step("choose_ground"),
        Step("begin_deployment", opener),
        Step("begin_deployment", other(opener)),
        Step("order_phase"),
    )


def needs_edges(mission: Data) -> bool:
    used = []
    for army in mission.get("sides", {}).values():
        used += [army.get("zone", {"edge": 1}), *(each.get("zone", {}) for each in army["forces"])]
        used += [army.get("entry", {"edge": 1})] if "reinforcements" in army else []
    is_convoy = mission["victory"]["kind"] == "convoy"
    return is_convoy or any("edge" in zone or "half" in zone for zone in used)


def choose_ground(b: Battle, step: Step) -> None:
    for side, army in b.scenario.mission["sides"].items():
        if "point" in army.get("zone", {}):
            b.push(Step("nominate", other(side), {"radius": fixed(army["zone"]["point"])}))
    if needs_edges(b.scenario.mission):
        b.push(Step("edge", roll_off(b, "edge")))


def _area(b: Battle) -> Box:
    given = b.scenario.mission.get("scenery", {}).get("box")
    west, north, east, south = (
        map(fixed, given) if given else (0, 0, b.scenario.width, b.scenario.height)
    )
    return (*b.clamped(west, north), *b.clamped(east, south))


def _next_building(b: Battle, x: int, y: int, facing: int) -> Building:
    shape, height = _KIT[len(b.buildings) % len(_KIT)]
    number = len(b.buildings) + 1
    while f"b{number}" in b.buildings:
        number += 1
    return Building(f"b{number}", shape, x, y, facing, b.cards.sizes[height])


def _check_site(b: Battle, building: Building, clearance: int = 0) -> None:
    west, north, east, south = _area(b)
    if any(
        x0 < west or y0 < north or x1 > east or y1 > south for x0, y0, x1, y1 in b.boxes(building)
    ):
        area = f"{written_point(west, north)} to {written_point(east, south)}"
        raise IllegalAction("outside_zone", f"the whole building must lie within {area}")
    within = b.scenario.mission.get("scenery", {}).get("within")
    reach = 2 * b.cards.sizes["cell"] + max(clearance, fixed(within or 0))
    near = (b.buildings[name] for name in b.scene.buildings_near(building.x, building.y, reach))
    gap = min((ground.gap_between_buildings(b, building, each) for each in near), default=None)
    if gap is not None and gap < clearance:
        raise IllegalAction("occupied", "it would overlap another building")
    if within and b.buildings and (gap is None or gap > fixed(within)):
        gap = min(ground.gap_between_buildings(b, building, each) for each in b.buildings.values())
        message = f"it would be {written(gap)} cm from the nearest building; {within} is the most"
        raise IllegalAction("outside_zone", message)


def _sites(b: Battle) -> Iterator[Action]:
    for number, (x, y) in enumerate(zones.scattered(_area(b), 37 * len(b.buildings))):
        facing = 90 * (number % 4)
        if passes(_check_site, b, _next_building(b, x, y, facing), _LANE):
            yield {"type": "place_building", "to": cm_point(x, y), "facing": facing}


def _hand_over(b: Battle, step: Step) -> None:
    side = b.scenario.mission.get("scenery", {}).get("by", other(step.side))
    b.agenda[-1] = Step(step.name, side, {"left": step.data["left"] - 1})


def _place(b: Battle, step: Step, action: Action) -> None:
    facing = action.get("facing", 0)
    if facing % 90:
        raise IllegalAction("not_allowed", f"a building faces 0, 90, 180 or 270, not {facing}")
    building = _next_building(b, *b.spot(action["to"]), facing)
    _check_site(b, building)
    b.put_building(building)
    _hand_over(b, step)
    text = f"The {step.side} side places {building} at {written_point(building.x, building.y)}."
    b.tell("building_placed", text, building=building.id, side=step.side, to=list(action["to"]))


def _check_full(b: Battle, step: Step) -> None:
    if any(_sites(b)):
        raise IllegalAction("not_allowed", "there is room for another building")


def _pending_building(b: Battle, step: Step) -> dict[str, Any]:
    building = _next_building(b, 0, 0, 0)
    return {
        "shape": building.shape,
        "height": cm(building.height),
        "cells": [cm_point(*cell) for cell in b.cells(building)],
        "left": step.data["left"],
        "zone": {"box": [cm(each) for each in _area(b)]},
    }


def take_edge(b: Battle, side: str, edge: str) -> None:
    b.edges = {side: edge, other(side): EDGES[(EDGES.index(edge) + 2) % len(EDGES)]}


def _choose_edge(b: Battle, step: Step, action: Action) -> None:
    take_edge(b, step.side, action["edge"])
    text = f"The {step.side} side takes the {action['edge']} edge."
    b.tell("edge_chosen", text, side=step.side, edge=action["edge"])


def _check_point(b: Battle, step: Step, x: int, y: int) -> None:
    """The whole circle must be on the table: a house rule."""
    radius = min(step.data["radius"], b.scenario.width // 3, b.scenario.height // 3)
    if (far := min(ground.edges_at(b, x, y).values())) < radius:
        message = f"that is {written(far)} cm from an edge; {written(radius)} is the least"
        raise IllegalAction("outside_zone", message)


def _offer_points(b: Battle, step: Step) -> Iterator[Action]:
    points = zones.scattered((0, 0, b.scenario.width, b.scenario.height))
    found = islice((point for point in points if passes(_check_point, b, step, *point)), _OFFERED)
    return ({"type": "nominate", "to": cm_point(*point)} for point in found)


def _nominate(b: Battle, step: Step, action: Action) -> None:
    x, y = b.point = b.spot(action["to"])
    _check_point(b, step, x, y)
    text = f"The {step.side} side nominates the point {written_point(x, y)}."
    b.tell("nominated", text, side=step.side, to=cm_point(x, y))


PLACE_BUILDING = questions.Question(
    "place_building",
    lambda b, step: step.data["left"] > 0,
    lambda b, step: islice(_sites(b), _OFFERED),
    {"place_building": _place},
    ends="pass",
    check_end=_check_full,
    pending=_pending_building,
)
EDGE = questions.Question(
    "edge",
    lambda b, step: not b.edges,
    lambda b, step: [{"type": "edge", "edge": edge} for edge in EDGES],
    {"edge": _choose_edge},
)
NOMINATE = questions.Question(
    "nominate",
    lambda b, step: not b.point,
    _offer_points,
    {"nominate": _nominate},
    pending=lambda b, step: {"radius": cm(step.data["radius"])},
)
