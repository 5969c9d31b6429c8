"""The keys of a view that only the larger rule sets have."""

from typing import Any

from hulkcore import caching
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, terrain_views, types
from hulkcore.kernels import grid, plain
from hulkcore.kernels.layout import SMOKE
from hulkcore.rules import command, roster, state
from hulkcore.rules.terms import NEVER, Action, DoorState, Kind, Phase, Side

_SHOWN_IF_SET = (
    *("jams", "commands", "just_moved", "turn_paid"),
    *("has_deployed", "has_spawned", "must_convert", "fired", "recharging", "prone", "hauled"),
    *("foresight", "drained"),
)


def add(scenario: Scenario, g: state.Game, pieces: list[state.Piece], view: types.View) -> None:
    """The pieces are those in play, oldest first."""
    names, extras = scenario.names, roster.extras(g)
    _add_kits(scenario, g, pieces, view["pieces"])
    if DoorState.SCRAMBLED in g.doors:
        for condition, door in zip(g.doors, view["doors"], strict=True):
            if condition == DoorState.SCRAMBLED:
                door["scrambled"] = True
    for number, (given, item) in enumerate(
        zip(scenario.mission["objects"], view["objects"], strict=True)
    ):
        if "kind" in given:
            item["kind"] = given["kind"]
        if g.mission.portables[number].canister:
            item["armed"] = g.items[number].armed
    for force, tally in zip(g.forces, view["tallies"].values(), strict=True):
        if force.in_disarray:
            tally["in_disarray"] = True
    view["flame_stacks"] = [
        {"at": names.point(square), "markers": flames.depth} for square, flames in flame_stacks(g)
    ]
    view["barriers"] = list(map(names.point, grid.squares_with(g.board, g.barriers, 1)))
    if g.mission.has_smoke:
        view["smoke"] = list(map(names.point, grid.squares_with(g.board, g.floor, SMOKE)))
    if g.mission.rules.terrain or g.mission.has_terrain:
        view["terrain"] = terrain_views.listed(scenario, g)
    if g.mission.has_teams:
        finished = extras.finished_seats if g.phase == Phase.ACTION else 0
        view["finished_seats"] = _seats(scenario, g, g.turn_of, finished)
        _add_grants(scenario, g, view["command_points"])
    if scenario.ruleset.substitute:
        view["substituted_seats"] = _seats(scenario, g, Side.STEALERS, extras.substituted_seats)


def flame_stacks(g: state.Game) -> list[tuple[int, state.Flames]]:
    """With their squares. Mostly there is none, which is quicker to find out."""
    if not g.flames.having("depth"):
        return []
    return [(square, flames) for square, flames in enumerate(g.flames) if flames.depth]


def _add_grants(scenario: Scenario, g: state.Game, pools: dict[str, types.CommandPoints]) -> None:
    names, seat = scenario.names, roster.extras(g).commanding_seat
    for name, pool in zip(names.squads, g.pools, strict=False):
        if pool.granted:
            pools[name]["granted"] = pool.granted
            pools[name]["spent"] += pool.grants_spent
    side = Side.MARINES
    if g.mission.sides[side].seat_count > 1 and command.has_commanders_pool(g, side, seat):
        pools[names.pool(side, -1)]["seat"] = names.seat(side, seat)


def _seats(scenario: Scenario, g: state.Game, side: Side, bits: int) -> list[str]:
    numbers = range(g.mission.sides[side].seat_count)
    return [scenario.names.seat(side, number) for number in numbers if bits >> number & 1]


class _Kits:
    """What is shown of a piece's kit. Which keys it has is worked out once for a mission."""

    def __init__(self, scenario: Scenario) -> None:
        g, names = scenario.empty, scenario.names
        self.of_squad: list[dict[str, str]] = [{} for _ in names.seating.squads]
        for shown, squad in zip(self.of_squad, names.seating.squads, strict=True):
            side = Side(names.sides.index(squad.side))
            if g.mission.has_teams:
                shown["seat"] = names.seat(side, squad.seat)
            if len(g.pools) and g.mission.sides[side].command_points:
                shown["squad"] = squad.name
        self.has_types = bool(scenario.ruleset.counters)
        self.of_profile = [_plan(scenario, number) for number in range(len(names.outfits))]


def _plan(scenario: Scenario, profile: int) -> plain.Plan:
    costs = scenario.empty.mission.costs
    has = {
        "on_guard": costs[profile * len(Kind) + Kind.GUARD] != NEVER,
        "reloads": costs[profile * len(Kind) + Kind.RELOAD] != NEVER,
        "grenades": scenario.empty.mission.profiles[profile].grenades > 0,
        "psi": scenario.ruleset.units[scenario.names.outfits[profile].unit].psi > 0,
    }
    has["psi"] &= not scenario.empty.mission.has_cards
    always = [(key, None, True) for key in has if has[key]]
    return plain.Plan([*((key, None, False) for key in _SHOWN_IF_SET), *always])


_kits_of = caching.once_for_each(_Kits)


def _add_kits(
    scenario: Scenario, g: state.Game, pieces: list[state.Piece], views: list[Any]
) -> None:
    fixed, kits = _kits_of(scenario), g.kits
    for piece, shown in zip(pieces, views, strict=True):
        kit = kits[piece.slot]
        shown |= fixed.of_squad[kit.squad]
        shown |= fixed.of_profile[piece.profile](kit)
        if fixed.has_types and "count" in shown:
            is_known = shown["count"] is not None
            shown["hides"] = scenario.names.hidden_units[piece.count] if is_known else None
        if kit.assaulted:
            foes = codec.assaulted_by(kit)
            shown["assaulted"] = [codec.slot_id(scenario, g, slot) for slot in foes]
        if kit.committed:
            shown["committed"] = codec.decode(scenario, g, Action(kit.committed))
