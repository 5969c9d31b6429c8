"""Taking turns at the move with the other seats of a side."""

from collections.abc import Callable

from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.game.types import Action

_IN_THE_WAY = 2
"""In steps."""


def give_way(scene: Scene, piece: Piece, place_in_line: Callable[[Piece], int]) -> Action | None:
    """Before it starts to act, if a teammate's piece just in front of it has yet to move."""
    hand_over = scene.answer("hand_over")
    if hand_over is None or piece.acted:
        return None
    steps = scene.terrain.steps_from(piece.square)
    is_held_up = any(
        steps[other.square] <= _IN_THE_WAY
        and (place_in_line(other) < place_in_line(piece) or not piece.on_board)
        for other in scene.occupants.values()
        if _awaits_a_teammate(scene, other)
    )
    return hand_over if is_held_up else None


def before_overwatch(scene: Scene, marine: Piece, routes: frozenset[int]) -> Action | None:
    """If it would pin down a teammate's marine who has a way to go and has yet to move."""
    if not scene.terrain.rules["overwatch_hits_friends"] or marine.square in routes:
        return None
    steps = scene.terrain.steps_from(marine.square)
    would_pin = any(
        other.square in routes and steps[other.square] <= other.ap + _IN_THE_WAY
        for other in scene.marines
        if _awaits_a_teammate(scene, other)
    )
    return scene.answer("hand_over") if would_pin else None


def _awaits_a_teammate(scene: Scene, piece: Piece) -> bool:
    if piece.side != scene.side or scene.is_ours(piece):
        return False
    return (
        piece.ap > 0 and not piece.acted and piece.seat not in scene.view.get("finished_seats", ())
    )
