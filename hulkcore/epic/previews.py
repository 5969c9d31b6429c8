"""An action's cost and odds, a piece's sample of moves, and what its weapons cover."""

from typing import Any

from hulkcore.epic import notation, odds
from hulkcore.epic.content.cards import Mode, Mount
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import cm, cm_point
from hulkcore.epic.rules import (
    aiming,
    deployment,
    engine,
    firing,
    forces,
    journey,
    movement,
    paths,
    secrets,
    shooting,
    sight,
    snap_fire,
)
from hulkcore.epic.rules.aiming import Shot
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece
from hulkcore.errors import IllegalAction

_MOVES = ("move", "exit", "embark", "disembark", "enter")
_ANY_ROLL = 1


def preview(b: Battle, action: Action) -> dict[str, Any]:
    asked, step, kind = engine.question(b), b.agenda[-1], action["type"]
    told: dict[str, Any] = {
        "label": notation.format_action(action),
        "cost": 0,
        "kill": 0.0,
        "killed": 0.0,
    }
    if asked.decision == "move" and kind in _MOVES:
        return told | _of_move(b, movement.plan(b, step.side, action))
    if asked.decision == "fire" and kind == "fire":
        shot = firing.plan(b, step.side, action)
        centre = shooting.centre_of(b, shot, b.spot(action["at"]) if "at" in action else None)
        return told | _of_shots(shooting.spread(b, shot, centre), b.segment == "close_combat")
    if asked.decision == "fire" and kind == "spray":
        return told | _of_shots(firing.plan_spray(b, step.side, action), False, barrels=1)
    if asked.decision == kind == "snap_fire":
        far, shots = snap_fire.plan(b, step, action)
        trip = journey.of(b, step)._replace(travelled=far)
        return told | _of_shots(shots, snap_fire.is_underfoot(shots[0].firer, trip))
    trial = b.copy()
    trial.die = lambda: _ANY_ROLL  # no refusal comes after a roll
    engine.answer(trial, action)
    if kind.startswith("buy"):
        told["cost"] = forces.cost(b, step.side, action)
    if kind == "hold" and trial.pieces[action["piece"]].status == "destroyed":
        told["killed"] = 1.0
    return told


def _as_known(b: Battle, side: str) -> Battle:
    """Odds hang on the target's orders, which only a staged reveal keeps secret so long."""
    is_secret = b.phase == "movement" and b.options["staged_reveal"]
    return secrets.masked(b, side) if is_secret else b


def _of_shots(shots: list[Shot], is_inside: bool, barrels: int | None = None) -> dict[str, Any]:
    shot = shots[0]
    target = shot.target
    return {
        "kill": odds.of_shots(target, shots, barrels, is_inside)
        if isinstance(target, Piece)
        else 0.0,
        "killed": odds.of_shots(shot.firer, shots),
        "needed": shot.needed,
        "range": cm(shot.range),
        "cover": shot.cover,
    }


def _of_move(b: Battle, move: paths.Move) -> dict[str, Any]:
    """Snap fire and mines apart."""
    piece, target = move.piece, b.pieces.get(move.target)
    cost, kill, killed = move.stops[-1].cost - move.stops[0].cost, 0.0, 0.0
    if target and move.ending != "embark":
        kill, killed = odds.of_collision(_as_known(b, piece.side), piece, target)
        cost += paths.STOMP_COST * (piece.unit.kind == "titan")
    elif move.ending == "stop" and b.order_of(piece) == "fall_back":
        killed = float(not paths.has_retreated(b, piece))
    return {"cost": cm(cost), "kill": kill, "killed": killed}


def reach(b: Battle, name: str) -> list[dict[str, Any]]:
    decision, step = engine.question(b).decision, b.agenda[-1]
    piece = b.own(name, step.side)
    if decision == "deploy" and piece in deployment.waiting(b, step):
        free = {"cost": 0, "kill": 0.0, "killed": 0.0}
        places = deployment.offer_places(b, step, piece)
        return [
            {"action": each, "to": each["to"], "facing": each["facing"], **free} for each in places
        ]
    if decision != "move" or not passes(movement.mover, b, step.side, name):
        return []
    return [
        {
            "action": action,
            "to": cm_point(move.piece.x, move.piece.y),
            "facing": move.piece.facing,
            **_of_move(b, move),
        }
        for action, move in movement.options(b, piece)
    ]


def field_of_fire(b: Battle, name: str) -> dict[str, Any]:
    """It hangs on no secret, and on no orders."""
    piece = b.find(name)
    if piece.status != "table":
        raise IllegalAction("not_now", f"{piece} is not on the table")
    enemy = other(piece.side)
    counters = [each for each in b.counters.values() if each.side == enemy]
    things: list[sight.Target] = [*b.on_table(enemy), *counters]
    seen = [each for each in things if sight.sees(b, piece, each)]
    mounts = piece.unit.mounts
    return {
        "visible": [each.id for each in seen],
        "in_arc": [
            each.id for each in seen if any(sight.is_in_arc(b, piece, m, each) for m in mounts)
        ],
        "weapons": [_weapon(b, piece, mount, seen) for mount in mounts],
    }


def _weapon(b: Battle, piece: Piece, mount: Mount, seen: list[sight.Target]) -> dict[str, Any]:
    weapon = mount.weapon
    has_burst = any(mode.burst for mode in weapon.vehicle + weapon.infantry)
    return {
        "id": mount.id,
        "from": cm_point(*sight.muzzle(piece, mount)),
        "apex": cm_point(piece.x, piece.y),
        "facing": (piece.facing + mount.bearing) % 360,
        "arc": sight.ALL_ROUND if piece.unit.kind == "infantry" else mount.arc,
        "ranges": {"vehicle": _ranges(weapon.vehicle), "infantry": _ranges(weapon.infantry)},
        "burst": cm(b.cards.sizes["burst"]) if has_burst else None,
        "targets": [
            each.id for each in seen if passes(aiming.line_up, b, piece, mount, each, aiming.SNAP)
        ],
    }


def _ranges(modes: tuple[Mode, ...]) -> list[float | None] | None:
    """Short and long, of the mode that reaches furthest. A weapon with one band has no short."""
    if not modes:
        return None
    bands = max((mode.bands for mode in modes), key=lambda each: each[-1][0])
    return [cm(bands[0][0]) if len(bands) > 1 else None, cm(bands[-1][0])]
