"""What forbids a deed that is possible in itself: the piece's plight, or a reaction's cause."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import actions, canisters, objects, refusals, roster, squares, state
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """Only for a rule set with extras."""
    kind = actions.kind(action)
    if roster.kit(g, piece).must_convert and kind != Kind.CONVERT:
        return refusals.refuse(Refusal.MUST_CONVERT)
    if roster.kit(g, piece).prone and kind != Kind.STAND:
        return refusals.refuse(Refusal.PRONE)
    is_spent = roster.kit(g, piece).hauled >= canisters.MOST_SQUARES
    if (
        is_spent
        and kind in (Kind.MOVE, Kind.CLIMB, Kind.JUMP, Kind.LEAP)
        and objects.carries_canister(g, piece)
    ):
        return refusals.refuse(Refusal.TOO_HEAVY, canisters.MOST_SQUARES)
    is_shot = kind in (Kind.SHOOT, Kind.SALVO, Kind.FIRE_TURRET, Kind.FIRE, Kind.SHOOT_AND_MOVE)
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
