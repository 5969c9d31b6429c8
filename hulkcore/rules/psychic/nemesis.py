"""The blast of a Nemesis weapon: a die and bonus cards, against the target's close assault roll."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    agenda,
    casualties,
    log,
    melee,
    refusals,
    rolls,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import bonuses, prescience, targeting, warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import FRONT, Cause, Outcome, Step

_COST: Final = 1


def range_of(g: state.Game, psyker: state.Piece) -> int:
    """0 if he has no such weapon in hand."""
    return melee.weapon(g, psyker).blast_range


def judge(g: state.Game, psyker: state.Piece, square: Square) -> Verdict:
    if range_of(g, psyker) == 0:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    fit = targeting.judge_enemy(g, psyker, square)
    if fit < 0:
        return fit
    if warp.is_in_miasma(g, square):
        return refusals.refuse(Refusal.MIASMA)
    aim = vision.judge_aim(g, psyker, square, range_of(g, psyker))
    if aim < 0:
        return aim
    return _COST if bonuses.is_one_held(g, psyker.side) else refusals.refuse(Refusal.CARD_NOT_HELD)


def begin(g: state.Game, psyker: state.Piece, square: Square) -> None:
    psyker.ap = 0
    roster.kit(g, psyker).drained = True
    log.note(g, Happening.POINTS_CHANGED, psyker.slot, amount=psyker.ap)
    agenda.push(g, Step.MIND_BLAST, piece=psyker.slot, square=square)
    agenda.push(g, Step.CHANNEL_AT_DOOR, piece=psyker.slot, square=square)


def lacks_its_card(g: state.Game) -> bool:
    """Whether a blast has been declared with a hand that could not have declared it."""
    if g.agenda_depth == 0 or agenda.top(g).step != Step.MIND_BLAST:
        return False
    blast = agenda.top(g)
    return blast.remaining == 0 and not bonuses.is_one_held(g, g.pieces[blast.piece].side)


def run(g: state.Game, frame: state.Frame) -> None:
    """`frame.remaining` is the sum of the cards' bonuses.

    He must play one. A pass is left legal, so that he can be answered for with his hand unseen.
    """
    attack = int(frame.remaining)
    if attack == 0:
        attack = bonuses.play_weakest(g, g.pieces[frame.piece])
    if attack == 0:
        return  # only in a resampled game, whose hand may have lost its bonuses
    target = squares.occupant(g, frame.square)
    attack += prescience.bonus(g, g.pieces[frame.piece])
    attack += rolls.die(g)
    defence = melee.score(g, target, FRONT, rolls.hand(g, melee.own_dice(g, target)), 0)
    log.note(
        g,
        Happening.MIND_BLASTED,
        frame.piece,
        target=target.slot,
        at=target.at,
        amount=attack,
        against=defence,
        own_dice=1,
        outcome=Outcome.SUCCESS if attack > defence else Outcome.FAILURE,
    )
    agenda.push(g, Step.FREE_ACTION, side=target.side, piece=target.slot)
    if attack > defence:
        casualties.strike(g, target, Cause.PSI)
