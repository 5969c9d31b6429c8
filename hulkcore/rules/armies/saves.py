"""The roll that a hit allows: against armour, or on the damage table of a body of wraithbone."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import agenda, log, malfunctions, prone, rolls, squares, state, vision
from hulkcore.rules.armies import troopers, wounds
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import (
    NO_PIECE,
    Damage,
    Outcome,
    Step,
)

_KNOCKED_DOWN_ON: Final = 3
_RIFT_ON: Final = 6
_CONSUMED_ON: Final = 6


def run(g: state.Game, frame: state.Frame) -> None:
    victim = g.pieces[frame.piece]
    if troopers.drill(g, victim).wraithbone:
        _roll_damage(g, victim)
        return
    needed = troopers.drill(g, victim).save
    outcome = rolls.test(g, needed)
    log.note(g, Happening.SAVE_ROLLED, victim.slot, against=needed, outcome=outcome)
    wounds.settle_hit(g, victim, outcome == Outcome.FAILURE)


def _damage_of(face: int) -> Damage:
    if face <= _KNOCKED_DOWN_ON:
        return Damage.KNOCKED_DOWN if face == _KNOCKED_DOWN_ON else Damage.UNHARMED
    return Damage.WARP_RIFT if face == _RIFT_ON else Damage.DESTROYED


def _roll_damage(g: state.Game, victim: state.Piece) -> None:
    damage = _damage_of(rolls.die(g))
    log.note(g, Happening.DAMAGE_ROLLED, victim.slot, amount=damage)
    if damage == Damage.KNOCKED_DOWN and vision.has_eyes(victim):
        prone.knock_down(g, victim)
        if g.free_shot == victim.slot:
            g.free_shot = NO_PIECE
    if damage == Damage.WARP_RIFT and victim.at != NOWHERE and wounds.left(g, victim) == 1:
        agenda.push(g, Step.RIFT, piece=victim.slot)
    wounds.settle_hit(g, victim, damage >= Damage.DESTROYED)


def run_rift(g: state.Game, frame: state.Frame) -> None:
    wreck = g.pieces[frame.piece]
    for square in squares.listed(g.board.sections, squares.section(g, wreck.at)):
        if squares.is_occupied(g, square):
            malfunctions.blast(g, wreck, square, _CONSUMED_ON)
