"""Count the rolls that pieces would face in a rehearsal: of fire, blasts and overwatch.

A count returns False where a roll must be played out, because more than one life hangs on it.
"""

from hulkcore.kernels import flames, grid
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    aftermaths,
    fire,
    fixtures,
    forecast,
    ground,
    roster,
    rubble,
    snap_fire,
    squares,
    state,
    traits,
    victory,
)
from hulkcore.rules.armies import troopers, watches, wounds
from hulkcore.rules.forecast import Exposure
from hulkcore.rules.terms import NO_PIECE, Side, Step


def _fate_is_shared(g: state.Game, piece: state.Piece, risks: Exposure) -> bool:
    """Whether a roll against it must be played out, because more than its own life hangs on it."""
    if traits.protector_of(g, piece) != NO_PIECE or wounds.is_hardy(g, piece):
        return True
    if piece.slot == risks.actor and risks.target == NO_PIECE:
        return False
    return roster.profile(g, piece).explodes or roster.profile(g, piece).protects


def do_bystanders_matter(g: state.Game, risks: Exposure) -> bool:
    """Whether what else a shot destroys could bear on the actor's fate, or on its target's."""
    actor = g.pieces[risks.actor]
    for piece in roster.by_age(g):
        may_answer = piece.overwatch and piece.side != actor.side and actor.side == g.turn_of
        if may_answer or roster.profile(g, piece).explodes or roster.profile(g, piece).protects:
            return True
        if g.mission.has_armies and troopers.drill(g, piece).wraithbone:
            return True
    return g.fire_burns and _is_a_door_holding_fire(g)


def _is_a_door_holding_fire(g: state.Game) -> bool:
    for doorway in g.mission.door_squares:
        if squares.has_closed_door(g, doorway) and flames.touches_fire(g.board, g.floor, doorway):
            return True
    return False


def count_burns(g: state.Game, risks: Exposure) -> bool:
    is_done = True
    for piece in roster.by_age(g):
        if piece.caught and _fate_is_shared(g, piece, risks):
            is_done = False
        elif piece.caught:
            piece.caught = False
            forecast.add_burn(risks.dangers[piece.slot], fire.killing_score(g, piece))
    for item in g.items:
        is_done &= not item.caught
    for feature in range(len(g.mission.features)):
        if not fixtures.is_marked(g, feature, ground.SCORCHED):
            continue
        if feature == risks.feature or do_bystanders_matter(g, risks):
            is_done = False
        else:
            fixtures.unmark(g, feature, ground.SCORCHED)
    return is_done


def count_blasts(g: state.Game, risks: Exposure) -> bool:
    """Before overwatch, any death may clear a line of fire or end the game."""
    actor = g.pieces[risks.actor]
    is_watched = actor.serial != 0 and g.mission.sides[roster.enemy_of(actor.side)].may_watch
    is_done = True
    for piece in roster.by_age(g):
        kit = roster.kit(g, piece)
        if kit.blasts > 0 and (is_watched or _fate_is_shared(g, piece, risks)):
            is_done = False
        else:
            risks.dangers[piece.slot].blasts += kit.blasts
            kit.blasts = 0
    for item in g.items:
        is_done &= item.blasts == 0
    return is_done


def draw_fire(g: state.Game, frame: state.Frame, risks: Exposure) -> bool:
    if frame.step == Step.AFTERMATH:
        if not risks.is_blind and victory.settle(g):
            return True
        frame.side = roster.enemy_of(frame.side)
    if not aftermaths.draws_fire(g, frame):
        return True
    mark = g.pieces[frame.piece]
    if frame.step == Step.FRIENDLY_FIRE:
        frame.side = Side.NONE if g.mission.rules.hold_fire else mark.side
    if frame.side == Side.NONE or mark.at == NOWHERE or not g.mission.sides[frame.side].may_watch:
        return True
    if g.mission.has_armies and risks.mark == NO_PIECE:
        risks.volleys_are_played |= watches.defy_counting(g, frame.side, mark)
    if risks.volleys_are_played:
        frame.step = Step.SNAP_FIRE
        return not _is_watched(g, frame.side, mark)
    is_fired_at = False
    for watcher in roster.of_side(g, frame.side):
        if snap_fire.is_watching(g, watcher, mark):
            gun = roster.profile(g, watcher).gun
            piles = rubble.piles_in_line(g, gun, watcher.at, mark.at)
            forecast.note_piles(risks, watcher.slot, piles)
            _count_volley(g, watcher, mark, risks.dangers[watcher.slot])
            risks.mark = mark.slot
            is_fired_at = True
    if not is_fired_at or not _fate_is_shared(g, mark, risks):
        return True
    risks.volley_is_split = True
    frame.step = Step.SNAP_FIRE
    return False


def _is_watched(g: state.Game, side: Side, mark: state.Piece) -> bool:
    for watcher in roster.of_side(g, side):
        if snap_fire.is_watching(g, watcher, mark):
            return True
    return False


def _count_volley(
    g: state.Game, watcher: state.Piece, mark: state.Piece, danger: forecast.Danger
) -> None:
    if danger.volleys < forecast.MOST_WAIVED and grid.distance(g.board, watcher.at, mark.at) == 1:
        danger.point_blank |= 1 << danger.volleys
    danger.volleys += 1
