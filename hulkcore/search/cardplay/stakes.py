"""What a piece and a card in hand are worth. All are house values, in the script's points."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import MAX_SQUARES, NOWHERE, Square
from hulkcore.rules import roster, state
from hulkcore.rules.terms import Kind, Power, Side, Suit

KILL: Final = 1000
NEAR: Final = 7
"""In squares, as the crow flies."""

_AURA: Final = 900
_DEADLY_POWER: Final = 500
_LESSER_POWER: Final = 100
_FORCE_ICON: Final = 80
_POINT_OF_BONUS: Final = 30


def of_piece(g: state.Game, piece: state.Piece) -> int:
    """Every blip counts alike, whatever it hides."""
    if roster.is_blip(g, piece):
        return 3 * KILL // 2
    profile = roster.profile(g, piece)
    is_special = profile.mastery > 0 or roster.can(g, piece, Kind.FLAME)
    is_marine = piece.side == Side.MARINES and not profile.machine
    return KILL * (profile.hits_to_kill + int(is_marine) + int(is_special))


def of_card(g: state.Game, side: Side, card: int) -> int:
    face = g.mission.cards[card]
    if face.power == Power.AURA:
        return _AURA
    is_deadly = face.power in (Power.SMITE, Power.LIGHTNING_ARC, Power.HELLFIRE, Power.VORTEX)
    may_counter = face.force != Suit.NONE and g.mission.sides[roster.enemy_of(side)].has_hand
    extras = _FORCE_ICON * int(may_counter) + _POINT_OF_BONUS * face.bonus
    if face.power in (Power.SWITCH, Power.TELEPORT):  # the bots have no plan for these
        return extras
    return (_DEADLY_POWER if is_deadly else _LESSER_POWER) + extras


def distance_to(g: state.Game, side: Side, square: Square) -> int:
    """To its nearest piece on the board."""
    least = MAX_SQUARES
    for piece in roster.of_side(g, side):
        if piece.at != NOWHERE:
            least = min(least, grid.distance(g.board, square, piece.at))
    return least


def is_engaged(g: state.Game, piece: state.Piece) -> bool:
    return distance_to(g, roster.enemy_of(piece.side), piece.at) <= NEAR
