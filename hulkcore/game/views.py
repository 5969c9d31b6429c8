"""What one seat may know of the position."""

from typing import Any, NamedTuple

from hulkcore import caching
from hulkcore.content import victory
from hulkcore.content.scenario import Scenario
from hulkcore.game import (
    army_views,
    bookkeeping,
    codec,
    decisions,
    extra_views,
    psychic_views,
    types,
)
from hulkcore.game.progress import Progress, Setup
from hulkcore.kernels import arcs, grid
from hulkcore.kernels.layout import FIRE, NOWHERE, Facing
from hulkcore.rules import (
    command,
    conditions,
    entries,
    objects,
    secrets,
    state,
    tables,
    timer,
    vision,
)
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, DoorState, EntryId, ObjectId, Phase, Side

_FACINGS = {facing: None if facing == Facing.NONE else facing.word for facing in Facing}
_DOOR_STATES = {each: each.word for each in DoorState} | {
    DoorState.SCRAMBLED: DoorState.CLOSED.word
}


class _Look(NamedTuple):
    """What is shown of any piece with one profile."""

    unit: str
    weapons: tuple[str, ...]
    is_blip: bool
    has_gun: bool
    has_ammo: bool


class _Fixed:
    """What is the same in every view of a mission."""

    def __init__(self, scenario: Scenario) -> None:
        g = scenario.empty
        self.sides = [Side(number) for number in range(len(g.forces))]
        self.with_pool = [side for side in self.sides if command.has_pool(g, side)]
        self.timed = [side for side in self.sides if g.mission.sides[side].timed]
        self.may_watch = [side.may_watch for side in scenario.ruleset.sides.values()]
        self.looks = []
        for (unit, weapons), profile in zip(
            scenario.names.outfits, g.mission.profiles, strict=True
        ):
            gun = scenario.ruleset.weapon_of("gun", list(weapons))
            has_ammo = gun is not None and gun.ammo is not None
            self.looks.append(_Look(unit, weapons, profile.is_blip, gun is not None, has_ammo))
        self.has_extras = len(g.extras) > 0
        self.counts = [counter.count for counter in g.mission.counters]
        bag, doors = scenario.mission["blips"]["bag"], scenario.mission["doors"]
        self.counters = [(name, scenario.names.counters.index(name)) for name in bag]
        self.bulkheads = [
            (n, door["bulkhead"]) for n, door in enumerate(doors) if "bulkhead" in door
        ]
        self.doorways = [door["at"] for door in scenario.mission["doors"]]
        flattened = iter(g.mission.conditions)
        self.endings = [
            (ending, [(given, next(flattened)) for given in ending["when"]])
            for ending in scenario.endings
        ]


_fixed = caching.once_for_each(_Fixed)


def seats(scenario: Scenario) -> list[types.Seat]:
    return [{"name": name, "side": side} for name, side in scenario.names.seating.seats]


def result(scenario: Scenario, g: state.Game) -> types.Result | None:
    if not g.over:
        return None
    winner = None if g.winner == Side.NONE else g.winner.word
    return {"winner": winner, "reason": scenario.names.reasons[g.reason]}


def of_position(scenario: Scenario, g: state.Game, player: int, side: int) -> types.View:
    """For a position that belongs to no game."""
    setup, progress = Setup(scenario, "", False, dice=()), Progress(g, 0, 0, dice_used=0)
    return view(setup, progress, scenario.names.seats[player], Side(side))


def view(
    setup: Setup, progress: Progress[state.Game], seat: str | None, observer: Side
) -> types.View:
    scenario, g = setup.scenario, progress.position
    fixed, discards, pieces = _fixed(scenario), g.discards, codec.pieces_in_play(g)
    shown: types.View = {
        "seat": seat,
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
        "to_act": decisions.seat(scenario, g),
        "decision": decisions.name(g),
        "pending": decisions.pending(scenario, g),
        "active": codec.slot_id(scenario, g, g.active),
        "free_shot": codec.slot_id(scenario, g, g.free_shot),
        "may_undo": progress.undo.seat if progress.undo else None,
        "result": result(scenario, g),
        "command_points": _command_points(scenario, fixed, g, observer),
        "timer": _timer(g, fixed.timed) if fixed.timed else None,
        "pieces": [_piece(scenario, fixed, g, each, observer) for each in pieces],
        "doors": [
            {"at": at.copy(), "state": _DOOR_STATES[condition]}
            for at, condition in zip(fixed.doorways, g.doors, strict=True)
        ],
        "flames": flames(scenario, g),
        "objects": [_object(scenario, g, ObjectId(number)) for number in range(len(g.items))],
        "discards": {name: discards[number] for name, number in fixed.counters},
        "bag_size": sum(g.bag),
        "tallies": {
            side.word: {"losses": force.losses, "escaped": force.escaped}
            for side, force in zip(fixed.sides, g.forces, strict=True)
        },
        "objectives": _objectives(fixed, g),
        "bookkeeping": bookkeeping.of(scenario, g, pieces),
    }
    for number, kind in fixed.bulkheads:
        shown["doors"][number]["bulkhead"] = kind
    if fixed.has_extras or fixed.bulkheads:
        shown["sealed_entries"] = sealed_entries(scenario, g)
    if walls := scenario.names.walls:
        shown["breached_walls"] = [
            name for number, name in enumerate(walls) if g.breached_walls >> number & 1
        ]
    if g.mission.rules.lockdown:
        shown["locked_entries"] = _locked_entries(scenario, g)
    if fixed.has_extras:
        extra_views.add(scenario, g, pieces, shown)
        if g.mission.has_cards:
            psychic_views.add(scenario, g, observer, shown)
        if g.mission.has_armies:
            army_views.add(scenario, g, observer, pieces, shown)
    return shown


def flames(scenario: Scenario, g: state.Game) -> list[types.Point]:
    if not g.fire_burns:
        return []
    return list(map(scenario.names.point, grid.squares_with(g.board, g.floor, FIRE)))


def sealed_entries(scenario: Scenario, g: state.Game) -> list[str]:
    return [
        name for name, area in zip(scenario.names.entries, g.entries, strict=True) if area.sealed
    ]


def _locked_entries(scenario: Scenario, g: state.Game) -> list[str]:
    return [
        name
        for area, name in enumerate(scenario.names.entries)
        if entries.is_locked_down(g, Side.STEALERS, EntryId(area))
        and not entries.is_sealed(g, EntryId(area))
    ]


def sight(scenario: Scenario, g: state.Game, model: state.Piece) -> types.Sight:
    names = scenario.names
    visible = [square for square in names.squares.values() if vision.sees(g, model, square)]
    in_arc = [each for each in visible if arcs.in_arc_across(g.board, model.at, model.facing, each)]
    return {"visible": list(map(names.point, visible)), "in_arc": list(map(names.point, in_arc))}


def _command_points(
    scenario: Scenario, fixed: _Fixed, g: state.Game, observer: Side
) -> dict[str, types.CommandPoints]:
    """Where squads have pools, the side's is shown only in a turn for which it was rolled."""
    shown: dict[str, types.CommandPoints] = {}
    for side in fixed.with_pool:
        known, force = secrets.knows_command_points(g, observer, side), g.forces[side]
        pools: list[tuple[int, state.Pool | state.Force]] = [
            (squad, pool)
            for squad, pool in enumerate(g.pools)
            if g.mission.squads[squad].side == side
        ]
        if not pools or not force.has_no_points:
            pools.append((-1, force))
        for squad, pool in pools:
            name = scenario.names.pool(side, squad)
            shown[name] = {"drawn": pool.drawn if known else None, "spent": pool.spent}
    return shown


def _timer(g: state.Game, timed: list[Side]) -> types.Timer:
    side = g.turn_of if g.turn_of in timed else timed[0]
    running = g.phase == Phase.ACTION and g.turn_of == side == g.to_act and not g.out_of_time
    return {"side": side.word, "seconds": timer.seconds_allowed(g, side), "running": running}


def _piece(
    scenario: Scenario, fixed: _Fixed, g: state.Game, piece: state.Piece, observer: Side
) -> types.PieceView:
    names = scenario.names
    profile, side, square = piece.profile, piece.side, piece.at
    unit, weapons, is_blip, has_gun, has_ammo = fixed.looks[profile]
    shown: types.PieceView = {
        "id": names.piece(piece.serial, profile),
        "side": side.word,
        "unit": unit,
        "at": names.point_or_none(square),
        "ap": piece.ap,
        "acted": piece.acted,
    }
    if square == NOWHERE:
        shown["entry"] = None if piece.entry == NO_ENTRY else names.entries[piece.entry]
        shown["lurking"] = piece.lurking
    if is_blip:
        is_known = secrets.knows_count(observer, side) and unit != scenario.ruleset.ambush_unit
        shown["count"] = fixed.counts[piece.count] if is_known else None
        return shown
    shown["facing"] = _FACINGS[piece.facing]
    shown["weapons"] = list(weapons)
    if has_gun or fixed.may_watch[side]:
        shown["overwatch"] = piece.overwatch
        shown["jammed"] = piece.jammed
    if has_ammo:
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


def _objectives(fixed: _Fixed, g: state.Game) -> list[types.Objective]:
    def measured(given: dict[str, Any], condition: tables.Condition) -> dict[str, Any]:
        progress, goal = conditions.progress(g, condition), condition.goal
        return {**given, "progress": progress, "goal": goal, "met": progress >= goal}

    return [
        {
            "winner": None if ending["winner"] == victory.DRAW else ending["winner"],
            "reason": ending["reason"],
            "text": ending["text"],
            "when": [measured(given, condition) for given, condition in when],
        }
        for ending, when in fixed.endings
    ]
