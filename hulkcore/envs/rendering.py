"""A plain picture of what a spectator sees."""

from hulkcore.game import decisions, terrain_views, views
from hulkcore.game.state import State, position_of, scenario_of
from hulkcore.kernels import boards
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import roster, squares, state
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import DoorState, Power, Side

_ARROWS = {Facing.NORTH: "^", Facing.EAST: ">", Facing.SOUTH: "v", Facing.WEST: "<"}
_DOORS = {DoorState.CLOSED: "##", DoorState.SCRAMBLED: "##", DoorState.OPEN: "::"}
_TERRAIN = {
    ("ladder", "intact"): "H ",
    ("pitfall", "intact"): "O ",
    ("pitfall", "molten"): "@@",
    ("crate", "intact"): "[]",
    ("rubble", "intact"): "%%",
    ("tank", "intact"): "{}",
    ("shaft", "intact"): "~~",
    ("chute", "intact"): "U#",
    ("chute", "destroyed"): "U ",
    ("lift", "intact"): "L ",
    ("lift", "destroyed"): "Lx",
}


def text(search_state: State) -> str:
    scenario, g = scenario_of(search_state), position_of(search_state)
    points = scenario.names.points
    cells = dict.fromkeys(points, ". ")
    for feature in terrain_views.listed(scenario, g):
        if mark := _TERRAIN.get((feature["kind"], feature["state"])):
            cells |= dict.fromkeys(map(tuple, feature["squares"]), mark)
    cells |= {
        at: "**" for at, square in scenario.names.squares.items() if squares.is_burning(g, square)
    }
    for at, square in scenario.names.squares.items():
        if (power := warp.marker_at(g, square)) != Power.NONE:
            cells[at] = power.word[:2]
    for square, door in zip(g.mission.door_squares, g.doors, strict=True):
        cells[points[square]] = _DOORS.get(door, cells[points[square]])
    for piece in g.pieces.having("serial"):
        if piece.at != NOWHERE:
            cells[points[piece.at]] = _symbol(g, piece)
    levels = sorted(set(map(boards.level_of, points)), reverse=True)
    rows = []
    for level in levels:
        rows += [f"level {level}"] * (len(levels) > 1) + _rows(cells, level)
    if result := views.result(scenario, g):
        status = f"{result['winner'] or 'nobody'} won ({result['reason']})"
    else:
        status = f"{decisions.seat(scenario, g)} to {decisions.name(g)}"
    return "\n".join([f"turn {g.turn}: {status}", *rows])


def _rows(cells: dict[boards.Point, str], level: int) -> list[str]:
    on_level = [point for point in cells if boards.level_of(point) == level]
    width, height = (max(point[axis] for point in on_level) + 1 for axis in range(2))
    return [
        "".join(cells.get(boards.point_at(x, y, level), "  ") for x in range(width)).rstrip()
        for y in range(height)
    ]


def _symbol(g: state.Game, piece: state.Piece) -> str:
    if roster.is_blip(g, piece):
        return "? "
    return ("M" if piece.side == Side.MARINES else "G") + _ARROWS.get(piece.facing, "_")


def render(search_state: State, mode: str | None) -> str | None:
    if mode == "human":
        print(text(search_state))
    return text(search_state) if mode == "ansi" else None
