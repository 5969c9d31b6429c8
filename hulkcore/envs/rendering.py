"""A plain picture of what a spectator sees."""

from hulkcore.game import decisions, views
from hulkcore.game.state import State, position_of, scenario_of
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import roster, squares, state
from hulkcore.rules.terms import DoorState, Side

_ARROWS = {Facing.NORTH: "^", Facing.EAST: ">", Facing.SOUTH: "v", Facing.WEST: "<"}
_DOORS = {DoorState.CLOSED: "##", DoorState.SCRAMBLED: "##", DoorState.OPEN: "::"}


def text(search_state: State) -> str:
    scenario, g = scenario_of(search_state), position_of(search_state)
    points = scenario.names.points
    cells = {
        point: "**" if squares.is_burning(g, square) else ". "
        for point, square in scenario.names.squares.items()
    }
    for square, door in zip(g.mission.door_squares, g.doors, strict=True):
        cells[points[square]] = _DOORS.get(door, cells[points[square]])
    for piece in g.pieces.having("serial"):
        if piece.at != NOWHERE:
            cells[points[piece.at]] = _symbol(g, piece)
    width, height = (max(axis) + 1 for axis in zip(*points, strict=True))
    rows = ["".join(cells.get((x, y), "  ") for x in range(width)).rstrip() for y in range(height)]
    if result := views.result(scenario, g):
        status = f"{result['winner'] or 'nobody'} won ({result['reason']})"
    else:
        status = f"{decisions.seat(scenario, g)} to {decisions.name(g)}"
    return "\n".join([f"turn {g.turn}: {status}", *rows])


def _symbol(g: state.Game, piece: state.Piece) -> str:
    if roster.is_blip(g, piece):
        return "? "
    return ("M" if piece.side == Side.MARINES else "G") + _ARROWS.get(piece.facing, " ")


def render(search_state: State, mode: str | None) -> str | None:
    if mode == "human":
        print(text(search_state))
    return text(search_state) if mode == "ansi" else None
