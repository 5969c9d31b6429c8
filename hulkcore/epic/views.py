"""A position as one side sees it, in plain data."""

from hulkcore.epic import positions
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES
from hulkcore.epic.measures import cm, cm_point
from hulkcore.epic.rules import (
    casualties,
    engine,
    formation,
    ground,
    orders,
    paths,
    secrets,
    victory,
)
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import (
    IN_PLAY,
    LOST,
    UNKNOWN,
    Building,
    Counter,
    Detachment,
    Marker,
    Piece,
)


def timer(b: Battle) -> Data | None:
    if not b.options["timed_orders"]:
        return None
    is_running = not b.over and engine.question(b).decision == "orders"
    side = b.agenda[-1].side if is_running else b.first
    return {"side": side, "seconds": orders.SECONDS, "running": is_running}


def of_position(b: Battle, side: str | None) -> Data:
    return of_known(secrets.masked(b, side))


def of_known(b: Battle) -> Data:
    """With every secret that the position holds."""
    asked = None if b.over else engine.question(b)
    return {
        **of_table(b),
        "to_act": asked and b.agenda[-1].side,
        "decision": asked and asked.decision,
        "pending": asked and asked.pending(b, b.agenda[-1]),
        "result": b.result and dict(b.result),
        "timer": timer(b),
        "bookkeeping": positions.save(b),
    }


def of_table(b: Battle) -> Data:
    """The part of a view that does not hang on the decision."""
    return {
        "turn": b.turn,
        "turn_of": b.first,
        "first_player": b.first,
        "phase": b.phase,
        "segment": b.segment or None,
        "table": cm_point(b.scenario.width, b.scenario.height),
        "edges": dict(b.edges),
        "pieces": [_piece(b, each) for each in b.pieces.values()],
        "detachments": [_detachment(b, each) for each in b.detachments.values()],
        "buildings": [_building(b, each) for each in b.buildings.values()],
        "counters": [_counter(b, each) for each in b.counters.values()],
        "markers": [_marker(b, each) for each in b.markers.values()],
        "support": {
            owner: {"count": len(held), "counters": list(held) if UNKNOWN not in held else None}
            for owner, held in b.support.items()
        },
        "tallies": {each: _tally(b, each) for each in SIDES},
        "objectives": [{"text": victory.describe(b)}],
    }


def _known(secret: str) -> str | None:
    return None if secret in ("", UNKNOWN) else secret


def _piece(b: Battle, piece: Piece) -> Data:
    is_here, unit = piece.status == "table", piece.unit
    told = {
        "id": piece.id,
        "side": piece.side,
        "unit": unit.name,
        "kind": unit.kind,
        "detachment": piece.detachment,
        "status": piece.status,
        "at": cm_point(piece.x, piece.y) if is_here else None,
        "facing": piece.facing,
        "radius": cm(unit.radius),
        "weapons": [mount.id for mount in unit.mounts],
        "fired": list(piece.fired),
        "commander": piece.commander,
        "building": piece.building or None,
        "assaulting": piece.assaulting or None,
        "aboard": piece.aboard or None,
        "engaged": bool(ground.opponents(b, piece)),
        "frozen": ground.is_frozen(b, piece),
        "hiding": piece.hiding,
        "snapped": piece.snapped,
        "moved": cm(piece.moved),
        "done": piece.done,
        "move_left": None,
        "turns_left": None,
        "has_support": bool(piece.support),
        "support": _known(piece.support),
    }
    if piece.status in IN_PLAY and _known(b.order_of(piece)):
        told["move_left"] = 0 if piece.done else cm(max(paths.allowance(b, piece) - piece.moved, 0))
        if unit.kind != "infantry":
            told["turns_left"] = (
                0 if piece.done else max(paths.turns_allowed(b, piece) - piece.turns, 0)
            )
    if unit.kind == "titan":
        told |= {"shields": piece.shields, "damage": piece.damage, "crippled": piece.crippled}
    return told


def _detachment(b: Battle, detachment: Detachment) -> Data:
    told: Data = {
        "id": detachment.id,
        "side": detachment.side,
        "pieces": list(detachment.pieces),
        "elite": detachment.elite,
        "ordered": bool(detachment.order),
        "order": _known(detachment.order),
        "revealed": detachment.revealed,
        "morale": detachment.morale,
        "in_formation": formation.is_kept(b, detachment.id),
    }
    if b.phase == "orders":
        told["permitted"] = (
            list(orders.permitted(b, detachment)[0]) if b.members(detachment.id) else []
        )
    return told


def _building(b: Battle, building: Building) -> Data:
    return {
        "id": building.id,
        "shape": building.shape,
        "at": cm_point(building.x, building.y),
        "facing": building.facing,
        "height": cm(building.height),
        "cells": [cm_point(*cell) for cell in b.cells(building)],
        "cell": cm(b.cards.sizes["cell"]),
        "damage": building.damage,
        "unstable": building.damage >= casualties.UNSTABLE
        and not (building.rubble or building.indestructible),
        "rubble": building.rubble,
        "indestructible": building.indestructible,
    }


def _counter(b: Battle, counter: Counter) -> Data:
    return {
        "id": counter.id,
        "side": counter.side,
        "at": cm_point(counter.x, counter.y),
        "radius": cm(b.cards.sizes["counter"]),
        "building": counter.building or None,
        "detachment": _known(counter.detachment),
        "dummy": None if counter.detachment == UNKNOWN else not counter.detachment,
    }


def _marker(b: Battle, marker: Marker) -> Data:
    return {
        "id": marker.id,
        "kind": marker.kind,
        "at": cm_point(marker.x, marker.y),
        "radius": cm(b.cards.sizes["counter" if marker.kind == "mine" else marker.kind]),
        "side": marker.side,
        "armed": marker.armed,
        "exploded": marker.exploded,
        "load": _known(marker.load),
    }


def _tally(b: Battle, side: str) -> Data:
    own = [each for each in b.pieces.values() if each.side == side]
    return {
        "losses": sum(each.status in LOST for each in own),
        "escaped": sum(bool(each.left_by) for each in own),
        "points": victory.points(b, side),
    }
