"""A lift's door shuts by itself as each side's turn ends, on whoever stands in it."""

from hulkcore.rules import doors, fixtures, log, objects, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import NO_DOOR, DoorId, DoorState


def close_doors(g: state.Game) -> None:
    for feature in range(len(g.mission.features)):
        door = g.mission.features[feature].door
        if (
            door != NO_DOOR
            and not _is_held(g, door)
            and g.doors[door] == DoorState.OPEN
            and fixtures.is_intact(g, feature)
        ):
            doors.set_state(g, door, DoorState.CLOSED)
            log.note(g, Happening.LIFT_CLOSED, at=g.mission.door_squares[door])
            doors.crush(g, g.mission.door_squares[door])
            objects.push_out_of_doorway(g, g.mission.door_squares[door])


def _is_held(g: state.Game, door: DoorId) -> bool:
    doorway = g.mission.door_squares[door]
    return warp.is_jinxed(g, doorway) or warp.is_frozen(g, doorway)
