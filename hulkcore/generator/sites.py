"""Find a board that suits an objective, and say where on it everything is."""

import itertools
from typing import NamedTuple

from hulkcore.generator import doors
from hulkcore.generator.chance import Chance
from hulkcore.generator.growth import SAFE_STEPS, SQUAD, Grower
from hulkcore.generator.layout import Layout, clearing
from hulkcore.generator.recipes import Objective, Size
from hulkcore.generator.tiles import End, Tile

_MOST_BLIND_ENDS = 1
"""Apart from those behind the squads."""
_LEAST_NEAR_GOAL = 2
_LEAST_TO_CARRY = 8
_LEAST_FROM_EXIT = 3
"""To an entry area, so that the two never share a junction."""


class Sites(NamedTuple):
    layout: Layout
    starts: list[list[Tile]]
    """An area for each squad, or one for them all."""
    room: Tile | None
    exit: End | None
    entries: list[End]
    doors: list[complex]


def find(size: Size, objective: Objective, chance: Chance) -> Sites:
    """Boards are grown until one suits, which takes a few tries."""
    while True:
        if found := _attempt(size, objective, chance):
            return found


def _attempt(size: Size, objective: Objective, chance: Chance) -> Sites | None:
    grower = Grower(size, chance)
    layout = grower.layout
    first = grower.start_in_room() if objective.starts_in_room else grower.start_in_corridors()
    if not grower.grow(_squares(first)):
        return None
    starts = [_with_standing_room(layout, tile, size.squads // len(first)) for tile in first]
    start = _squares([tile for area in starts for tile in area])
    steps = layout.steps_from(start)
    ends = _usable_ends(layout, steps)
    if len(layout.open_ends) - len(ends) > _MOST_BLIND_ENDS:
        return None
    if not size.entries.holds(len(ends) - ("exit" in objective.route)):
        return None
    routes = chance.shuffled(_routes(layout, steps, ends, size, objective))
    route = next((each for each in routes if _is_contested(layout, steps, ends, *each)), None)
    if route is None:
        return None
    room, way_out = route
    entries = [end for end in ends if end != way_out]
    if objective.starts_in_room:
        room = first[0]
    return Sites(layout, starts, room, way_out, entries, doors.hang(layout, starts, chance))


def _squares(area: list[Tile]) -> list[complex]:
    return [square for tile in area for square in tile.squares]


def _with_standing_room(layout: Layout, tile: Tile, squads: int) -> list[Tile]:
    """The tile, and the nearest others until the squads fit, even with a door at every end."""
    area = [tile]
    if squads > 1:
        for square in layout.steps_from(tile.squares):
            if sum(len(each.squares) - len(each.ends) for each in area) >= squads * SQUAD:
                break
            if layout.floor[square] not in area:
                area.append(layout.floor[square])
    return area


def _usable_ends(layout: Layout, steps: dict[complex, int]) -> list[End]:
    """Those that are far enough from the start, and have their clear space to themselves."""
    usable: list[End] = []
    for end in layout.open_ends:
        if steps[end.at] >= SAFE_STEPS and layout.floor[end.at].shape.kind != "room":
            clear = clearing(end)
            if not any(other.onward(n).at in clear for other in usable for n in (1, 2)):
                usable.append(end)
    return usable


def _routes(
    layout: Layout, steps: dict[complex, int], ends: list[End], size: Size, objective: Objective
) -> list[tuple[Tile | None, End | None]]:
    """Each choice of the room and the exit that makes a walk of the right length."""
    rooms = {room: steps[centre(room)] for room in layout.rooms}
    exits = [
        end
        for end in ends
        if all(other == end or _apart(end.at, other.at) >= _LEAST_FROM_EXIT for other in ends)
    ]
    match objective.route:
        case ["room"]:
            return [(room, None) for room, walk in rooms.items() if size.walk.holds(walk)]
        case ["exit"]:
            return [(None, end) for end in exits if size.walk.holds(steps[end.at])]
        case ["room", "exit"]:
            far = (room for room, walk in rooms.items() if 2 * walk >= size.walk.least)
            onward = {room: layout.steps_from([centre(room)]) for room in far}
            return [
                (room, end)
                for room, end in itertools.product(onward, exits)
                if (leg := onward[room][end.at]) >= _LEAST_TO_CARRY
                and size.walk.holds(rooms[room] + leg)
            ]
    return [(None, None)]


def _is_contested(
    layout: Layout, steps: dict[complex, int], ends: list[End], room: Tile | None, out: End | None
) -> bool:
    """Whether the Stealers have more than one way to get to the Marines' first goal before them."""
    goal = centre(room) if room else out.at if out else None
    if goal is None:
        return True
    back = layout.steps_from([goal])
    return sum(back[end.at] < steps[goal] for end in ends if end != out) >= _LEAST_NEAR_GOAL


def inside(room: Tile) -> list[complex]:
    """Its squares apart from the doorways."""
    doorways = [end.at for end in room.ends]
    return [square for square in room.squares if square not in doorways]


def centre(room: Tile) -> complex:
    squares = inside(room)
    return min(squares, key=lambda square: sum(_apart(square, other) for other in squares))


def _apart(one: complex, other: complex) -> float:
    return abs((one - other).real) + abs((one - other).imag)
