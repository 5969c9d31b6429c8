"""The keys of a view that only the larger rule sets have."""

from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, types
from hulkcore.kernels import grid
from hulkcore.rules import roster, secrets, state
from hulkcore.rules.terms import NEVER, Action, DoorState, Kind, Phase, Side

_SHOWN_IF_SET = (
    *("jams", "commands", "just_moved", "turn_paid"),
    *("has_deployed", "has_spawned", "must_convert"),
)


def add(scenario: Scenario, g: state.Game, observer: Side, view: types.View) -> None:
    names, extras = scenario.names, roster.extras(g)
    for piece, shown in zip(codec.pieces_in_play(g), view["pieces"], strict=True):
        shown.update(_kit(scenario, g, piece, observer))  # type: ignore[typeddict-item]
    for condition, door in zip(g.doors, view["doors"], strict=True):
        if condition == DoorState.SCRAMBLED:
            door["scrambled"] = True
    for given, item in zip(scenario.mission["objects"], view["objects"], strict=True):
        if "kind" in given:
            item["kind"] = given["kind"]
    for force, tally in zip(g.forces, view["tallies"].values(), strict=True):
        if force.in_disarray:
            tally["in_disarray"] = True
    view["flame_stacks"] = [
        {"at": names.point(square), "markers": flames.depth}
        for square, flames in enumerate(g.flames)
        if flames.depth
    ]
    view["barriers"] = list(map(names.point, grid.squares_with(g.board, g.barriers, 1)))
    if g.mission.has_teams:
        finished = extras.finished_seats if g.phase == Phase.ACTION else 0
        view["finished_seats"] = _seats(scenario, g, g.turn_of, finished)
    if scenario.ruleset.substitute:
        view["substituted_seats"] = _seats(scenario, g, Side.STEALERS, extras.substituted_seats)


def _seats(scenario: Scenario, g: state.Game, side: Side, bits: int) -> list[str]:
    numbers = range(g.mission.sides[side].seat_count)
    return [scenario.names.seat(side, number) for number in numbers if bits >> number & 1]


def _kit(scenario: Scenario, g: state.Game, piece: state.Piece, observer: Side) -> dict[str, Any]:
    names, kit = scenario.names, roster.kit(g, piece)
    squad = names.seating.squads[kit.squad]
    shown: dict[str, Any] = {key: value for key in _SHOWN_IF_SET if (value := getattr(kit, key))}
    if g.mission.has_teams:
        shown["seat"] = names.seat(piece.side, squad.seat)
    if len(g.pools) and g.mission.sides[piece.side].command_points:
        shown["squad"] = squad.name
    if roster.is_blip(g, piece) and scenario.ruleset.counters:
        is_known = secrets.knows_count(observer, piece.side)
        shown["hides"] = names.hidden_units[piece.count] if is_known else None
    if roster.listed_cost(g, piece, Kind.GUARD) != NEVER:
        shown["on_guard"] = kit.on_guard
    if roster.listed_cost(g, piece, Kind.RELOAD) != NEVER:
        shown["reloads"] = kit.reloads
    if scenario.ruleset.units[names.outfits[piece.profile].unit].psi:
        shown["psi"] = kit.psi
    if kit.committed:
        shown["committed"] = codec.decode(scenario, g, Action(kit.committed))
    return shown
