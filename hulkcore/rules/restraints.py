"""What forbids a deed that is possible in itself: a side's disarray, or a reaction's cause."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import actions, refusals, roster, squares, state
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """Only for a rule set with extras."""
    kind = actions.kind(action)
    if roster.kit(g, piece).must_convert and kind != Kind.CONVERT:
        return refusals.refuse(Refusal.MUST_CONVERT)
    is_shot = kind in (Kind.SHOOT, Kind.SALVO, Kind.FIRE_TURRET, Kind.FIRE)
    if is_shot and is_bystander(g, piece, actions.square(action)):
        return refusals.refuse(Refusal.BYSTANDER)
    return refusals.FREE


def is_bystander(g: state.Game, shooter: state.Piece, square: Square) -> bool:
    """Whether the shooter is reacting, and the enemy on the square is not the one that acted."""
    if not g.mission.rules.reactions_spare_bystanders or shooter.side == g.turn_of:
        return False
    if not squares.is_occupied(g, square) or square == roster.extras(g).provoker_at:
        return False
    return squares.occupant(g, square).side != shooter.side
