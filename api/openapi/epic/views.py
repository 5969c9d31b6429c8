"""A schema for Epic's view at each decision, and for the things on its table."""

from hulkcore.epic.content import terms

from ..shapes import (
    BOOLEAN,
    INTEGER,
    NUMBER,
    STRING,
    Schema,
    array,
    by_name,
    complete,
    described,
    nullable,
    record,
    ref,
    words,
)
from ..views import by_decision
from .terms import EDGE, FACING, LENGTH, NAMES, ORDER, PHASE, POINT, SIDE, secret

_AS_IN_SPACE_HULK = (
    *("seat", "version", "seq", "mission", "ruleset", "options", "seed_chosen", "may_undo", "turn"),
    *("to_act", "decision", "pending", "result", "bookkeeping"),
    *("clock", "bots", "open_seats", "hints", "seed_hash", "seed"),
)
_MAYBE_NAME = nullable(STRING)
_STATUSES = ("table", "aboard", "reserve", "hidden", "destroyed", "discarded", "left")

_PIECE = {
    **dict.fromkeys(("id", "unit", "detachment"), STRING),
    "side": SIDE,
    "kind": words(terms.KINDS),
    "status": words(_STATUSES),
    "at": described(nullable(POINT), "Null unless it is on the table."),
    "facing": FACING,
    "radius": LENGTH,
    "weapons": NAMES,
    "fired": described(NAMES, "The weapons that have fired this turn."),
    "building": described(_MAYBE_NAME, "The one that it is in."),
    "assaulting": described(_MAYBE_NAME, "The building that it assaults."),
    "aboard": described(_MAYBE_NAME, "The vehicle that carries it."),
    **dict.fromkeys(("commander", "engaged", "frozen", "hiding", "snapped", "done"), BOOLEAN),
    "moved": LENGTH,
    "move_left": secret(NUMBER),
    "turns_left": secret(INTEGER),
    "has_support": BOOLEAN,
    "support": secret(STRING),
}
_TITAN = {"shields": INTEGER, "damage": INTEGER, "crippled": BOOLEAN}
_DETACHMENT = {
    "id": STRING,
    "side": SIDE,
    "pieces": NAMES,
    **dict.fromkeys(("elite", "ordered", "revealed", "in_formation"), BOOLEAN),
    "order": secret(ORDER),
    "morale": STRING,
}
_PERMITTED = {"permitted": described(array(ORDER), "Only in the order phase.")}
_BUILDING = {
    "id": STRING,
    "shape": words(terms.SHAPES),
    "at": POINT,
    "facing": FACING,
    "height": LENGTH,
    "cells": described(array(POINT), "Their centres."),
    "cell": described(NUMBER, "The side of a cell, in centimetres."),
    "damage": INTEGER,
    **dict.fromkeys(("unstable", "rubble", "indestructible"), BOOLEAN),
}
_ON_THE_TABLE = {"id": STRING, "side": SIDE, "at": POINT, "radius": LENGTH}
_COUNTER = {"building": _MAYBE_NAME, "detachment": secret(STRING), "dummy": secret(BOOLEAN)}
_MARKER = {
    "kind": words(terms.MARKERS),
    **dict.fromkeys(("armed", "exploded"), BOOLEAN),
    "load": secret(words(terms.LOADS)),
}
_BOX = {"box": described(array(NUMBER), "West, north, east and south, in centimetres.")}
_LIMITS = {
    "centre": described(POINT, "Of a circle of `radius` to keep within."),
    "radius": LENGTH,
    "counter": described(POINT, "Where the counter of revealed troops lay."),
    "away": described(NUMBER, "The least distance from the enemy's things that `from` names."),
    "from": words(("vehicles", "buildings")),
    "buildings": described(BOOLEAN, "Whether it is the buildings in the box."),
}

_VIEW = {
    "seats": array(ref("EpicSeat")),
    "first_player": described(SIDE, "It acts first in every step of this turn."),
    "turn_of": described(SIDE, "The First Player too."),
    "phase": PHASE,
    "segment": nullable(words((*terms.ORDERS, "close_combat"))),
    "timer": described(nullable(ref("EpicTimer")), "Null without the option `timed_orders`."),
    "table": described(POINT, "Its width and its height."),
    "edges": described(by_name(EDGE), "Each side's, once they are chosen."),
    "pieces": described(array(ref("EpicPieceView")), "All of them, the lost too."),
    "detachments": array(ref("EpicDetachmentView")),
    "buildings": array(ref("EpicBuildingView")),
    "counters": described(array(ref("EpicCounterView")), "Of hidden troops, and dummies."),
    "markers": array(ref("EpicMarkerView")),
    "support": by_name(complete({"count": INTEGER, "counters": secret(NAMES)})),
    "tallies": by_name(complete(dict.fromkeys(("losses", "escaped", "points"), INTEGER))),
    "objectives": array(complete({"text": STRING})),
}

_NOTHING = complete({})
_WAITING = {"waiting": NAMES}
_FIRING = {"firing": described(_MAYBE_NAME, "The detachment whose fire ends if another fires.")}
_PIECES = {"pieces": NAMES}
_ZONE = {"zone": ref("EpicZone")}
_LEFT = {"left": described(INTEGER, "How many are still to be placed.")}
_NEXT_BUILDING = {key: _BUILDING[key] for key in ("shape", "height", "cells")}
_BUDGETS = {
    **dict.fromkeys(("points", "reserve_points"), INTEGER),
    **dict.fromkeys(("spent", "reserve_spent"), secret(INTEGER)),
}
_JOURNEY = {
    "piece": STRING,
    "path": array(POINT),
    **dict.fromkeys(("travelled", "length"), LENGTH),
    "target": _MAYBE_NAME,
}
_SCATTER = {"kind": _MARKER["kind"], "centre": POINT, "radius": LENGTH, "live": secret(INTEGER)}

_DECISIONS = {
    "place_building": ("Place the next building.", complete(_NEXT_BUILDING | _LEFT | _ZONE)),
    "buy": ("Buy a detachment or support, or be done.", complete(_BUDGETS)),
    "dismiss": ("Give up a detachment, for overspending.", _NOTHING),
    "edge": ("Choose an edge of the table.", _NOTHING),
    "nominate": ("Choose the point of the ambush.", complete({"radius": LENGTH})),
    "deploy": ("Put a piece on the table, or in a vehicle.", complete(_WAITING | _ZONE)),
    "hide": ("Place a counter: a detachment's, or a dummy.", complete(_WAITING | _LEFT | _ZONE)),
    "orders": ("Give each detachment a secret order.", complete(_WAITING)),
    "reveal": ("Turn over a counter, or be done.", _NOTHING),
    "move": ("Move a piece whose segment this is, or be done.", complete(_WAITING)),
    "snap_fire": ("Fire at an enemy in mid-move, or pass.", complete(_JOURNEY)),
    "takeout": ("Try a feat before an overrun, or pass.", complete(_PIECES | {"vehicle": STRING})),
    "lie_low": ("Have a stand hide in its building, or be done.", _NOTHING),
    "fire": ("Fire a weapon or support, or be done.", complete(_WAITING | _FIRING)),
    "place_marker": ("Place a blind marker or a mine counter.", complete(_SCATTER | _LEFT)),
    "casualty": ("Choose the stand that a hidden detachment loses.", complete(_PIECES)),
    "heroics": ("Try a heroic charge, or be done.", _NOTHING),
    "pair": ("Choose who fights whom.", complete(_PIECES)),
    "primary": ("Choose who leads a gang.", complete(_PIECES | {"target": STRING})),
    "assault_titan": ("Have a stand attack a Titan, or be done.", _NOTHING),
    "occupy": ("Enter a building that has been cleared, or be done.", _NOTHING),
    "end_phase": ("Regroup, rally or call for support, or be done.", _NOTHING),
}
"""What each decision asks, and its `pending`."""


def components(space_hulk: Schema) -> dict[str, Schema]:
    """From the one shape of Space Hulk's view, before that is split by decision."""
    shared = {key: space_hulk["properties"][key] for key in _AS_IN_SPACE_HULK}
    required = [*(key for key in shared if key in space_hulk["required"]), *_VIEW]
    return by_decision(record(shared | _VIEW, required), _DECISIONS, "Epic") | {
        "EpicPieceView": complete(_PIECE, _TITAN),
        "EpicDetachmentView": complete(_DETACHMENT, _PERMITTED),
        "EpicBuildingView": complete(_BUILDING),
        "EpicCounterView": complete(_ON_THE_TABLE | _COUNTER),
        "EpicMarkerView": complete(_ON_THE_TABLE | _MARKER),
        "EpicZone": complete(_BOX, _LIMITS),
    }
