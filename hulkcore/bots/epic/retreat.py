"""Falling back. A piece that does not get away from every enemy is lost."""

from collections.abc import Iterator

from hulkcore.bots.epic import routes
from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import CM, SLACK, Point
from hulkcore.epic.rules import movement, paths, samples
from hulkcore.epic.rules.state import Action, Piece

_SWERVES = sorted(range(-165, 181, 15), key=abs)
_SHORTEST = paths.LEAST_RETREAT + CM // 10


def fall_back(look: Outlook) -> Action | None:
    """None if nobody has to. One who is hemmed in waits, since the others may make room."""
    b = look.b
    fleeing = [each for each in movement.still_waiting(b) if b.order_of(each) == "fall_back"]
    for search in (_retreat, _leave):
        for piece in fleeing:
            if action := search(look, piece):
                return action
    return {"type": "hold", "piece": fleeing[0].id} if fleeing else None


def _retreat(look: Outlook, piece: Piece) -> Action | None:
    b, risky = look.b, None
    for path in _ways_back(look, piece):
        action = routes.move(piece, path)
        move = routes.judged(look, action)
        if move and not move.target and paths.has_retreated(b, move.piece):
            if not routes.is_mined(b, move):
                return action
            risky = risky or action
    for action, move in () if risky else movement.options(b, piece):
        if move.ending == "stop" and paths.has_retreated(b, move.piece):
            return action
    return risky


def _ways_back(look: Outlook, piece: Piece) -> Iterator[list[Point]]:
    """Short ones first, which keep a detachment together. Then those with a bend."""
    far = paths.allowance(look.b, piece) - 2 * SLACK
    threat = min(
        look.foes, key=lambda foe: geometry.distance(piece.x, piece.y, foe.x, foe.y), default=None
    )
    away = geometry.bearing(piece.x - threat.x, piece.y - threat.y) if threat else piece.facing
    starts = routes.starts(look.b, piece)
    for length in (_SHORTEST + 2 * CM, _SHORTEST, far // 2, far):
        for swerve in _SWERVES:
            for lead, start in starts:
                yield [*lead, geometry.ahead(*start, away + swerve, length)]
    for swerve in _SWERVES[::3]:
        for lead, start in starts:
            bend = geometry.ahead(*start, away + swerve, far // 3)
            for turn in (45, -45, 85, -85):
                yield [*lead, bend, geometry.ahead(*bend, away + swerve + turn, 2 * far // 3)]


def _leave(look: Outlook, piece: Piece) -> Action | None:
    """To leave the table is better than to be destroyed."""
    exits = (each for each in samples.moves(look.b, piece) if each["type"] == "exit")
    return next((action for action in exits if routes.judged(look, action)), None)
