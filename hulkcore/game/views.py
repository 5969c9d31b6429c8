"""What one seat may know of the position."""

from typing import Any

from hulkcore.content import victory
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, decisions, types
from hulkcore.game.progress import Progress, Setup
from hulkcore.kernels import arcs
from hulkcore.kernels.layout import FIRE, NOWHERE, Facing
from hulkcore.rules import command, conditions, objects, roster, secrets, state, timer, vision
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, ObjectId, Phase, Side


def seats(scenario: Scenario) -> list[types.Seat]:
    return [{"name": side, "side": side} for side in scenario.names.sides]


def result(scenario: Scenario, g: state.Game) -> types.Result | None:
    if not g.over:
        return None
    winner = None if g.winner == Side.NONE else g.winner.word
    return {"winner": winner, "reason": scenario.names.reasons[g.reason]}


def view(setup: Setup, progress: Progress, observer: Side) -> types.View:
    scenario, g = setup.scenario, progress.position
    sides = [Side(number) for number in range(len(g.forces))]
    return {
        "seat": None if observer == Side.NONE else observer.word,
        "version": progress.version,
        "seq": progress.seq,
        "mission": scenario.mission["name"],
        "ruleset": scenario.ruleset.name,
        "options": dict(scenario.options),
        "seats": seats(scenario),
        "seed_chosen": setup.seed_chosen,
        "turn": g.turn,
        "turn_of": g.turn_of.word,
        "phase": g.phase.word,
        "to_act": None if g.over else g.to_act.word,
        "decision": decisions.name(g),
        "pending": decisions.pending(scenario, g),
        "active": codec.slot_id(scenario, g, g.active),
        "free_shot": codec.slot_id(scenario, g, g.free_shot),
        "may_undo": progress.undo.side.word if progress.undo else None,
        "result": result(scenario, g),
        "command_points": {
            side.word: _command_points(g, side, observer)
            for side in sides
            if command.has_pool(g, side)
        },
        "timer": next((_timer(g, side) for side in sides if g.mission.sides[side].timed), None),
        "pieces": [_piece(scenario, g, piece, observer) for piece in codec.pieces_in_play(g)],
        "doors": [
            {"at": list(door["at"]), "state": condition.word}
            for door, condition in zip(scenario.mission["doors"], g.doors, strict=True)
        ],
        "flames": flames(scenario, g),
        "objects": [_object(scenario, g, ObjectId(number)) for number in range(len(g.items))],
        "discards": {count: g.discards[int(count)] for count in scenario.mission["blips"]["bag"]},
        "bag_size": sum(g.bag),
        "tallies": {
            side.word: {"losses": force.losses, "escaped": force.escaped}
            for side, force in zip(sides, g.forces, strict=True)
        },
        "objectives": _objectives(scenario, g),
    }


def flames(scenario: Scenario, g: state.Game) -> list[types.Point]:
    if not g.fire_burns:
        return []
    cells = zip(scenario.names.points, g.floor.cells, strict=True)
    return [list(point) for point, cell in cells if cell & FIRE]


def sight(scenario: Scenario, g: state.Game, model: state.Piece) -> types.Sight:
    names = scenario.names
    visible = [square for square in names.squares.values() if vision.sees(g, model, square)]
    in_arc = [each for each in visible if arcs.in_arc(g.board, model.at, model.facing, each)]
    return {"visible": list(map(names.point, visible)), "in_arc": list(map(names.point, in_arc))}


def _command_points(g: state.Game, owner: Side, observer: Side) -> types.CommandPoints:
    force = g.forces[owner]
    known = secrets.knows_command_points(g, observer, owner)
    return {"drawn": force.drawn if known else None, "spent": force.spent}


def _timer(g: state.Game, side: Side) -> types.Timer:
    running = g.phase == Phase.ACTION and g.turn_of == side == g.to_act and not g.out_of_time
    return {"side": side.word, "seconds": timer.seconds_allowed(g, side), "running": running}


def _piece(
    scenario: Scenario, g: state.Game, piece: state.Piece, observer: Side
) -> types.PieceView:
    names = scenario.names
    outfit = names.outfits[piece.profile]
    shown: types.PieceView = {
        "id": codec.piece_id(scenario, piece),
        "side": piece.side.word,
        "unit": outfit.unit,
        "at": names.point_or_none(piece.at),
        "ap": piece.ap,
        "acted": piece.acted,
    }
    if piece.at == NOWHERE:
        shown["entry"] = None if piece.entry == NO_ENTRY else names.entries[piece.entry]
        shown["lurking"] = piece.lurking
    if roster.is_blip(g, piece):
        shown["count"] = piece.count if secrets.knows_count(observer, piece.side) else None
        return shown
    shown["facing"] = None if piece.facing == Facing.NONE else piece.facing.word
    shown["weapons"] = list(outfit.weapons)
    gun = scenario.ruleset.weapon_of("gun", shown["weapons"])
    if gun is not None or g.mission.sides[piece.side].may_watch:
        shown["overwatch"] = piece.overwatch
        shown["jammed"] = piece.jammed
    if gun is not None and gun.ammo is not None:
        shown["ammo"] = piece.ammo
    if piece.turned_free:
        shown["turned_free"] = True
    if piece.run_shots:
        at = piece.run_door if piece.run_piece == NO_PIECE else g.pieces[piece.run_piece].at
        shown["sustained"] = {
            "target": codec.slot_id(scenario, g, piece.run_piece),
            "at": names.point_or_none(at),
            "shots": piece.run_shots,
        }
    return shown


def _object(scenario: Scenario, g: state.Game, number: ObjectId) -> types.ObjectView:
    item, given = g.items[number], scenario.mission["objects"][number]
    return {
        "id": given["name"],
        "label": given["label"],
        "state": item.state.word,
        "at": scenario.names.point_or_none(objects.whereabouts(g, number)),
        "carrier": codec.slot_id(scenario, g, item.carrier),
        "damaged": item.damaged,
    }


def _objectives(scenario: Scenario, g: state.Game) -> list[types.Objective]:
    flattened = iter(g.mission.conditions)

    def measured(given: dict[str, Any]) -> dict[str, Any]:
        condition = next(flattened)
        progress, goal = conditions.progress(g, condition), condition.goal
        return {**given, "progress": progress, "goal": goal, "met": progress >= goal}

    return [
        {
            "winner": None if ending["winner"] == victory.DRAW else ending["winner"],
            "reason": ending["reason"],
            "text": ending["text"],
            "when": [measured(condition) for condition in ending["when"]],
        }
        for ending in scenario.endings
    ]
