"""What models see, and what they can aim at."""

from hulkcore.kernels import arcs, grid, sight
from hulkcore.kernels.layout import CLOSED_DOOR, NOWHERE, Facing, Square
from hulkcore.rules import barriers, levels, native, refusals, roster, squares, state
from hulkcore.rules.armies import sightlines
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Side, Slot


def has_eyes(piece: state.Piece) -> bool:
    """A model on the board. A blip or a prone model has no facing, and sees nothing."""
    return piece.at != NOWHERE and piece.facing != Facing.NONE


@native.exported
def sees(g: state.Game, viewer: state.Piece, square: Square) -> bool:
    if not has_eyes(viewer):
        return False
    if sight.sees(g.board, g.floor, viewer.at, viewer.facing, square, NOWHERE):
        return not _is_hidden(g, viewer.at, square)
    is_seen_otherwise = g.mission.has_other_sight and _sees_otherwise(g, viewer, square, NOWHERE)
    return is_seen_otherwise and not _is_hidden(g, viewer.at, square)


def _is_hidden(g: state.Game, origin: Square, square: Square) -> bool:
    return g.mission.has_veils and (
        warp.hides(g, origin, square) or sightlines.is_invisible(g, origin, square)
    )


def _sees_otherwise(g: state.Game, viewer: state.Piece, square: Square, vacated: Square) -> bool:
    if g.mission.has_levels and levels.sees(g, viewer, square, vacated):
        return True
    return sightlines.sees_past(g, viewer, square)


def _sees_a_blip_otherwise(g: state.Game, viewer: state.Piece) -> bool:
    if g.mission.has_levels and levels.sees_a_blip(g, viewer):
        return True
    return sightlines.sees_a_blip_past(g, viewer)


def would_see_if_shut(g: state.Game, viewer: state.Piece, square: Square, doorway: Square) -> bool:
    """It shuts the door for a moment, so no judge may call it: they share their position."""
    cell = g.floor.cells[doorway]
    g.floor.cells[doorway] = cell | CLOSED_DOOR
    is_in_sight = sees(g, viewer, square)
    g.floor.cells[doorway] = cell
    return is_in_sight


def is_seen(g: state.Game, side: Side, square: Square, vacated: Square = NOWHERE) -> bool:
    """Whether any model of the side sees the square, with nobody standing on `vacated`."""
    for viewer in roster.of_side(g, side):
        if (
            has_eyes(viewer)
            and sight.sees(g.board, g.floor, viewer.at, viewer.facing, square, vacated)
            and not warp.hides(g, viewer.at, square)
        ):
            return True
    if g.mission.has_other_sight:
        for viewer in roster.of_side(g, side):
            if (
                has_eyes(viewer)
                and _sees_otherwise(g, viewer, square, vacated)
                and not warp.hides(g, viewer.at, square)
            ):
                return True
    return False


def sees_a_blip(g: state.Game, viewer: state.Piece) -> bool:
    for band in range(len(g.blip_squares.words) if has_eyes(viewer) else 0):
        if sight.sees_any(g.board, g.floor, viewer.at, viewer.facing, g.blip_squares, band):
            return True
    return g.mission.has_other_sight and has_eyes(viewer) and _sees_a_blip_otherwise(g, viewer)


def is_a_blip_seen(g: state.Game, side: Side) -> bool:
    """It is asked after every step, and most of the board has no blip."""
    for band in range(len(g.blip_squares.words)):
        if g.blip_squares.words[band] == 0:
            continue
        for viewer in roster.of_side(g, side):
            if has_eyes(viewer) and sight.sees_any(
                g.board, g.floor, viewer.at, viewer.facing, g.blip_squares, band
            ):
                return True
    if g.mission.has_other_sight:
        for viewer in roster.of_side(g, side):
            if has_eyes(viewer) and _sees_a_blip_otherwise(g, viewer):
                return True
    return False


def judge_aim(g: state.Game, shooter: state.Piece, square: Square, reach: int) -> Verdict:
    """Whether the square is in arc, in sight and in range."""
    if not arcs.in_arc_across(g.board, shooter.at, shooter.facing, square):
        return refusals.refuse(Refusal.OUT_OF_ARC)
    distance = grid.distance(g.board, shooter.at, square)
    if distance > reach:
        return refusals.refuse(Refusal.OUT_OF_RANGE, distance, reach)
    if not sees(g, shooter, square):
        return refusals.refuse(Refusal.OUT_OF_SIGHT)
    if g.mission.rules.fire_shields and squares.is_burning(g, square):
        return refusals.refuse(Refusal.ON_FIRE)
    if not roster.has_extras(g):
        return refusals.FREE
    if barriers.stop_shot(g, shooter, square):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    return sightlines.judge_stealth(g, shooter, square, distance)


def judge_range(g: state.Game, origin: Square, square: Square, reach: int) -> Verdict:
    """For what needs no line of sight."""
    distance = grid.distance(g.board, origin, square)
    if distance > reach:
        return refusals.refuse(Refusal.OUT_OF_RANGE, distance, reach)
    return refusals.FREE


def remember(g: state.Game, mover: Slot) -> None:
    """Keep what decides sight, before something changes it."""
    if not g.mission.rules.earlier_sight_bars_placing:
        return
    grid.copy_floor(g.earlier_floor, g.floor)
    extras = roster.extras(g)
    extras.mover = mover
    if mover != NO_PIECE:
        extras.mover_was_at = g.pieces[mover].at
        extras.mover_faced = g.pieces[mover].facing


def was_seen(g: state.Game, side: Side, square: Square) -> bool:
    """By a model that is still in play, when `remember` was last called."""
    extras = roster.extras(g)
    for viewer in roster.of_side(g, side):
        at = extras.mover_was_at if viewer.slot == extras.mover else viewer.at
        facing = extras.mover_faced if viewer.slot == extras.mover else viewer.facing
        had_eyes = at != NOWHERE and facing != Facing.NONE and g.earlier_floor.cells[at] != 0
        if had_eyes and sight.sees(g.board, g.earlier_floor, at, facing, square, NOWHERE):
            return True
    return False
