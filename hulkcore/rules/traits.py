"""Questions about the pieces round a square, for the traits that depend on them."""

from hulkcore.kernels import flames, grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import roster, squares, state
from hulkcore.rules.terms import NO_PIECE, Cause, Side, Slot


def is_beside_synapse(g: state.Game, side: Side, square: Square) -> bool:
    for beside in squares.listed(g.board.adjacent, square):
        if (
            squares.holds_one_of(g, side, beside)
            and roster.profile(g, squares.occupant(g, beside)).synapse
        ):
            return True
    return False


def protector_of(g: state.Game, ward: state.Piece) -> Slot:
    """A bodyguard who is beside it, and is not himself about to die."""
    if not roster.profile(g, ward).synapse or ward.at == NOWHERE:
        return NO_PIECE
    for beside in squares.listed(g.board.adjacent, ward.at):
        if squares.holds_one_of(g, ward.side, beside):
            guard = squares.occupant(g, beside)
            if roster.profile(g, guard).protects and guard.doom == Cause.NONE:
                return guard.slot
    return NO_PIECE


def is_next_to_enemy(g: state.Game, side: Side, square: Square) -> bool:
    for beside in squares.listed(g.board.adjacent, square):
        if squares.holds_one_of(g, roster.enemy_of(side), beside):
            return True
    return False


def leaves_an_enemy(g: state.Game, piece: state.Piece, square: Square) -> bool:
    """Whether the step would take it away from one that it stands beside."""
    if piece.at == NOWHERE:
        return False
    for beside in squares.listed(g.board.adjacent, piece.at):
        is_enemy = squares.holds_one_of(g, roster.enemy_of(piece.side), beside)
        if is_enemy and grid.direction(g.board, square, beside) == NOT_ADJACENT:
            return True
    return False


def would_hit_a_friend(g: state.Game, shooter: state.Piece, square: Square) -> bool:
    """Whether one who spares his friends has any where a shot at that section would reach."""
    if not roster.profile(g, shooter).spares_friends:
        return False
    for friend in roster.of_side(g, shooter.side):
        if friend.at == NOWHERE or squares.section(g, friend.at) != squares.section(g, square):
            continue
        if flames.would_reach(g.board, g.floor, square, friend.at):
            return True
    return False


def would_hit_a_friend_on(g: state.Game, shooter: state.Piece, square: Square) -> bool:
    """The same, for a shot at one square."""
    return roster.profile(g, shooter).spares_friends and squares.holds_one_of(
        g, shooter.side, square
    )
