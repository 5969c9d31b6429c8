"""How much bonus a psyker lacks in a close assault or a Nemesis blast, with usual dice."""

from typing import Final

from hulkcore.rules import fights, hands, melee, roster, squares, state
from hulkcore.rules.psychic import prescience
from hulkcore.rules.terms import DIE_FACES, FRONT, Step

_OWN_ROLL: Final = 2
"""He wants to win even with this."""
_ROLL_OF_ONE_DIE: Final = 4


def _usual_score(g: state.Game, enemy: state.Piece, extra: int) -> int:
    face = DIE_FACES if melee.own_dice(g, enemy) > 1 else _ROLL_OF_ONE_DIE
    return melee.score(g, enemy, FRONT, hands.with_die(hands.EMPTY, face), extra)


def lacking_in_blast(g: state.Game, psyker: state.Piece, target: state.Piece) -> int:
    return _usual_score(g, target, 0) - _OWN_ROLL - prescience.bonus(g, psyker)


def lacking(g: state.Game) -> int:
    """At a `channel` decision. A door will fall to patience."""
    frame = g.doing
    if frame.step == Step.CHANNEL_AT_DOOR:
        if not is_a_blast(g):
            return 0
        target = squares.occupant(g, frame.square)
        return lacking_in_blast(g, g.pieces[frame.piece], target) - frame.remaining
    fight = roster.extras(g).fight
    roll = hands.with_die(hands.EMPTY, _OWN_ROLL)
    if frame.piece == fight.attacker:
        own = fights.score_of_attack(g, fight, roll)
        return _usual_score(g, g.pieces[fight.defender], fight.defence_psi) - own
    own = melee.score(g, g.pieces[frame.piece], FRONT, roll, fight.defence_psi)
    return _usual_score(g, g.pieces[fight.attacker], fight.attack_psi) - own


def is_a_blast(g: state.Game) -> bool:
    return g.doing.step == Step.CHANNEL_AT_DOOR and roster.kit(g, g.pieces[g.doing.piece]).drained
