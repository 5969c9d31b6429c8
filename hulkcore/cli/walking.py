"""Follow a route from `reach`, one action at a time, for as long as nothing happens."""

import re

import hulkcore
from hulkcore.content.drawing import FACINGS
from hulkcore.errors import unknown
from hulkcore.game.notation import square_text
from hulkcore.kernels import boards

_DESTINATION = re.compile(
    r"(?:to\s+)?[\[(]?([0-9]{1,4}(?:\s*,\s*[0-9]{1,4}){1,2})[\])]?(?:\s+(\w+))?"
)
_UNEVENTFUL = (
    "moved",
    "turned",
    "door_opened",
    "overwatch_ended",
    "guard_ended",
    "command_points_spent",
    "passed",
)


def preference(route: hulkcore.Route) -> tuple[int, float, int]:
    return route["cost"], route["killed"], len(route["actions"])


class Walk:
    def __init__(self, game: hulkcore.Game, seat: str, piece: str, destination: str) -> None:
        self._game, self._seat, self._piece = game, seat, piece
        self._seq = game.view(seat)["seq"]
        self.steps_left = _route(game, piece, destination)["actions"]

    def take_step(self) -> bool:
        """False once the walk is over, or the player should look at the board again."""
        events = self._game.events(self._seat, after=self._seq)
        if not self.steps_left or not all(map(self._is_uneventful, events)):
            return False
        try:
            self._game.apply(self.steps_left[0])
        except hulkcore.IllegalAction:
            return False
        del self.steps_left[0]
        return True

    def _is_uneventful(self, event: hulkcore.Event) -> bool:
        return event["type"] in _UNEVENTFUL and event.get("piece") in (None, self._piece)


def _route(game: hulkcore.Game, piece: str, destination: str) -> hulkcore.Route:
    found = _DESTINATION.fullmatch(destination.strip().lower())
    if found is None:
        raise hulkcore.InvalidArgument("write it as: walk PIECE X,Y [FACING]")
    square, facing = list(boards.point_at(*map(int, found[1].split(",")))), found[2]
    if facing is not None and facing not in FACINGS:
        raise hulkcore.InvalidArgument(unknown("facing", facing, FACINGS))
    routes = [
        route
        for route in game.reach(piece)
        if route["to"] == square and facing in (None, route["facing"])
    ]
    if not routes:
        where = square_text(square) + (f" facing {facing}" if facing else "")
        raise hulkcore.InvalidArgument(f"{piece} cannot get to {where} now; see `reach {piece}`")
    return min(routes, key=preference)
