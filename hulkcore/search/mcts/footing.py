"""The script's questions about the terrain on a square, put to the rules."""

from hulkcore.kernels.layout import Facing, Square
from hulkcore.rules import bulkheads, falls, fixtures, ground, state
from hulkcore.rules.terms import NO_DOOR, DoorState


def is_obstacle(g: state.Game, square: Square) -> bool:
    return ground.has(g, square, ground.CRATE | ground.TANK)


def is_breakable(g: state.Game, square: Square) -> bool:
    """Whether something there bars the way until it is attacked."""
    is_bulkhead = g.mission.rules.bulkheads_break and bulkheads.is_closed_at(g, square)
    return is_bulkhead or is_obstacle(g, square)


def is_pitfall(g: state.Game, square: Square) -> bool:
    return falls.is_open_pitfall(g, square)


def is_shaft(g: state.Game, square: Square) -> bool:
    return ground.has(g, square, ground.SHAFT)


def is_chute(g: state.Game, square: Square) -> bool:
    return ground.has(g, square, ground.CHUTE)


def heading(g: state.Game, chute: Square) -> Facing:
    return g.mission.features[g.mission.feature_at[chute]].heading


def is_wrecked_lift(g: state.Game, square: Square) -> bool:
    return ground.has(g, square, ground.CAR) and not ground.has(g, square, ground.LIFT)


def is_lift_door(g: state.Game, square: Square) -> bool:
    """Of a lift that works."""
    door = g.mission.door_at[square]
    for feature in range(0 if door == NO_DOOR else len(g.mission.features)):
        if g.mission.features[feature].door == door:
            return fixtures.is_intact(g, feature)
    return False


def is_in_jaws(g: state.Game, square: Square) -> bool:
    """Whether a door will shut on whoever stays there."""
    if not g.mission.has_terrain or not is_lift_door(g, square):
        return False
    return g.doors[g.mission.door_at[square]] != DoorState.DESTROYED
