"""What each step on the agenda must hold for the rules to take it, however much later."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content import terms
from hulkcore.epic.rules import engine, scenery, turns
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Stop
from hulkcore.epic.rules.state import UNKNOWN, Detachment, Piece, Step

_Test = Callable[[Battle, Any], object]


def _whole(b: Battle, value: Any) -> bool:
    return type(value) is int and abs(value) <= geometry.LIMIT


def _count(b: Battle, value: Any) -> bool:
    return _whole(b, value) and value >= 0


def _length(b: Battle, value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= geometry.LIMIT


def _piece(b: Battle, value: Any) -> bool:
    return isinstance(value, str) and value in b.pieces


def _among(*choices: object) -> _Test:
    return lambda b, value: value in choices


def _list(test: _Test, least: int = 0, most: int = geometry.LIMIT) -> _Test:
    return lambda b, value: (
        isinstance(value, list)
        and least <= len(value) <= most
        and all(test(b, each) for each in value)
    )


def _row(test: _Test, size: int) -> _Test:
    return _list(test, size, size)


def _table(needed: Mapping[str, _Test], **optional: _Test) -> _Test:
    tests = {**needed, **optional}
    return lambda b, value: (
        isinstance(value, Mapping)
        and needed.keys() <= value.keys() <= tests.keys()
        and all(tests[key](b, each) for key, each in value.items())
    )


def _stop(b: Battle, value: Any) -> object:
    return _row(_whole, len(Stop._fields))(b, value) and 0 <= Stop(*value).facing < 360


_FLAG, _POINT = _among(False, True), _row(_whole, 2)
_OF_A_MISSION = dict.fromkeys(("edge", "point", "away"), _length) | {
    "half": _FLAG,
    "buildings": _FLAG,
    "from": _among("vehicles", "buildings"),
}
_MISSION_ZONE = _table({}, **_OF_A_MISSION)
_COUNTER_ZONE = _table({"counter": _POINT, "building": lambda b, name: name in ("", *b.buildings)})


def _zone(b: Battle, zone: Any) -> object:
    if _MISSION_ZONE(b, zone):
        return b.edges or not ("edge" in zone or zone.get("half"))
    return _COUNTER_ZONE(b, zone)


_BLIND = _table({"kind": _among("blind"), "at": _POINT, "left": _count})
_MINES = _table(
    {
        "kind": _among("mine"),
        "at": _POINT,
        "left": _count,
        "load": _among(*terms.LOADS, UNKNOWN),
        "live": lambda b, live: live is None or _count(b, live),
    }
)


def _markers(b: Battle, data: Any) -> object:
    if _MINES(b, data):
        return (data["live"] is None) == (data["load"] == UNKNOWN)
    return _BLIND(b, data)


_NOTHING = _table({})
_DATA: dict[str, _Test] = {
    "place_building": _table({"left": _whole}),
    "nominate": _table({"radius": _count}),
    "deploy": _table({"pieces": _list(_piece), "zone": _zone}, one=_FLAG, optional=_FLAG),
    "hide": _table({"left": _count, "zone": _zone}),
    "movement_segment": _table({"segment": _among(*turns.MOVEMENT_SEGMENTS)}),
    "fire_segment": _table({"segment": _among(*turns.FIRE_SEGMENTS)}),
    "travel": _table(
        {
            "piece": _piece,
            "stops": _list(_stop, 1),
            "travelled": _count,
            "ending": lambda b, ending: isinstance(ending, str),
            "target": lambda b, name: name in ("", *b.pieces, *b.buildings, *terms.EDGES),
        }
    ),
    "overrun": _table({"piece": _piece, "target": _piece}),
    "place_marker": _markers,
    "casualty": _table({"pieces": _list(_piece, 1)}),
    "pair": _table(
        {"contacts": _list(_row(_piece, 2)), "fights": _list(_row(_list(_piece, 1), 2))}
    ),
    "assault": _table({"pieces": _list(_piece, 1), "foe": _piece}),
}
_OF_A_SIDE = {
    *engine.QUESTIONS,
    *("begin_deployment", "morale", "begin_orders", "titans", "begin_move", "begin_fire"),
    "reinforcements",
}
_OF_SET_UP = {"set_up", "place_building", "buy", "dismiss", "choose_ground", "edge", "nominate"}
_LEADING_ON = {
    *("order_phase", "movement_phase", "combat_phase", "close_combat", "end_phase", "next_turn")
}


def faults(b: Battle) -> Iterator[str]:
    for step in b.agenda:
        if not _fits(b, step):
            yield f"the step {step.name} does not fit it"
    names = [step.name for step in b.agenda]
    if names and names[0] not in _LEADING_ON:
        yield "its steps lead to no later phase"
    if len(b.point) not in (0, 2) or (b.point and not b.holds(*b.point)):
        yield "the nominated point is off the table"
    is_chosen = not b.over and {"choose_ground", "edge"}.isdisjoint(names)
    if is_chosen and not b.edges and scenery.needs_edges(b.scenario.mission):
        yield "the sides have no edges"


def _fits(b: Battle, step: Step) -> object:
    if step.name in _OF_SET_UP and (b.phase != "setup" or "start" in b.scenario.mission):
        return False
    if step.name == "buy" and not b.options["buy_forces"]:
        return False
    has_side = step.side in terms.SIDES or step.name not in _OF_A_SIDE
    if not (has_side and _DATA.get(step.name, _NOTHING)(b, step.data) and _has_its_own(b, step)):
        return False
    if step.name == "deploy" and "counter" in step.data["zone"]:
        revealed = {piece.detachment for piece in b.named(step.data["pieces"])}
        return revealed.isdisjoint(counter.detachment for counter in b.counters.values())
    return step.name != "travel" or _is_within_its_rate(b, step)


def _is_within_its_rate(b: Battle, step: Step) -> bool:
    unit = b.pieces[step.data["piece"]].unit
    return all(Stop(*stop).cost <= max(unit.advance, unit.charge) for stop in step.data["stops"])


def _has_its_own(b: Battle, step: Step) -> bool:
    """Whether those that it would offer are the asked side's, and their opponents are not."""
    data = step.data
    things: Mapping[str, Piece | Detachment] = b.detachments if step.name == "orders" else b.pieces
    own = b.waiting if step.name in ("orders", "move", "fire") else data.get("pieces", [])
    if step.name == "overrun":
        own = [data["target"]]
    foes = [b.pieces[data[key]] for key in ("piece", "foe") if key in data]
    are_own = all(name in things and things[name].side == step.side for name in own)
    return are_own and all(foe.side != step.side for foe in foes)
