"""Close quarters: what is worth running into, and the choices once it is joined."""

from hulkcore.bots.epic.aims import Aims
from hulkcore.bots.epic.outlook import DONE, Outlook
from hulkcore.epic import odds
from hulkcore.epic.rules import ground, melee
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Move
from hulkcore.epic.rules.state import Action, Piece

_PREY_WEIGHED = 3
_GAIN_OF_A_PIP, _MOST_PIPS = 0.1, 4
_EAGERNESS = 0.25
"""A stand that charges has no shot to lose, and one that is engaged is hard to shoot."""


def prey(look: Outlook, piece: Piece, reach: int) -> list[Piece]:
    if look.b.order_of(piece) != "charge" and piece.unit.kind != "titan":
        return []
    foes = look.nearest_foes(piece, _PREY_WEIGHED, reach)
    return [foe for foe in foes if not foe.building and foe.unit.kind != "titan"]


def _strength(b: Battle, piece: Piece) -> int:
    return melee.factor(b, piece) if piece.unit.kind == "infantry" else piece.unit.caf


def gain(look: Outlook, aims: Aims, move: Move) -> float:
    """What the fight at the end of a move should destroy, less what it should lose."""
    b, piece = look.b, move.piece
    if piece.unit.kind != "infantry":
        if (target := b.pieces.get(move.target)) is None:
            return 0
        kill, killed = odds.of_collision(b, piece, target)
        return kill * aims.worth(target) - killed * aims.worth(piece)
    foes = (
        ground.occupants(b, move.target, look.enemy) if move.target else ground.touching(b, piece)
    )
    if not foes:
        return 0
    foe = foes[0]
    helpers = len(ground.opponents(b, foe)) // len(foes)
    lead = _strength(b, piece) + 1 + 3 * helpers - _strength(b, foe) - 2 * bool(foe.building)
    edge = _GAIN_OF_A_PIP * min(max(lead, -_MOST_PIPS), _MOST_PIPS)
    wins, loses = (0.5 + edge) * odds.fails_save(foe), (0.5 - edge) * odds.fails_save(piece)
    return wins * aims.worth(foe) + (_EAGERNESS - loses) * aims.worth(piece)


def pair(look: Outlook) -> Action:
    b = look.b
    return max(
        look.legal,
        key=lambda each: (
            _strength(b, b.pieces[each["piece"]]) - _strength(b, b.pieces[each["target"]])
        ),
    )


def primary(look: Outlook) -> Action:
    return max(look.legal, key=lambda each: _strength(look.b, look.b.pieces[each["piece"]]))


def assault_titan(look: Outlook) -> Action:
    """Only a crippled one: nearly everyone who tries another is shaken off and killed."""
    b = look.b
    for action in reversed(look.offered("assault_titan")):
        if any(foe.crippled for foe in ground.touching(b, b.pieces[action["piece"]])):
            return action
    return DONE
