"""Models that outlive a hit. Each hit that would kill takes a wound, unless `saves` stops it."""

from typing import Final

from hulkcore.rules import log, rolls, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import (
    Cause,
    Outcome,
    Side,
)

MOST_HITS: Final = 99
_HEALS_ON: Final = 6


def is_hardy(g: state.Game, piece: state.Piece) -> bool:
    if not g.mission.has_armies:
        return False
    drill = troopers.drill(g, piece)
    return drill.spare_wounds > 0 or drill.save > 0 or drill.wraithbone


def left(g: state.Game, piece: state.Piece) -> int:
    return 1 + troopers.drill(g, piece).spare_wounds - troopers.of(g, piece).wounds_lost


def take_hit(g: state.Game, victim: state.Piece) -> None:
    """Nothing outlives what must clear it from its square."""
    trooper = troopers.of(g, victim)
    if victim.doom in (Cause.CRUSHED, Cause.FALL):
        trooper.hits = 0
    elif is_hardy(g, victim):
        trooper.hits = min(trooper.hits + 1, MOST_HITS)


def may_be_saved(g: state.Game, victim: state.Piece) -> bool:
    """Armour is no help against a psychic attack."""
    drill = troopers.drill(g, victim)
    has_armour = drill.save > 0 and victim.doom != Cause.PSI
    return troopers.of(g, victim).hits > 0 and (has_armour or drill.wraithbone)


def endures(g: state.Game, victim: state.Piece) -> bool:
    """Whether it lives through all its hits, with no roll."""
    while troopers.of(g, victim).hits > 0:
        settle_hit(g, victim, True)
    return victim.doom == Cause.NONE


def settle_hit(g: state.Game, victim: state.Piece, wounds_it: bool) -> None:
    """The last wound is never marked off, since an Aura may still save it."""
    trooper = troopers.of(g, victim)
    if wounds_it and left(g, victim) == 1:
        trooper.hits = 0
        return
    trooper.hits -= 1
    if trooper.hits == 0:
        victim.doom = Cause.NONE
    if wounds_it:
        trooper.wounds_lost += 1
        log.note(g, Happening.WOUNDED, victim.slot, at=victim.at, amount=left(g, victim))


def regenerate(g: state.Game, side: Side) -> None:
    for piece in roster.of_side(g, side):
        trooper = troopers.of(g, piece)
        is_healing = troopers.drill(g, piece).regenerates and trooper.wounds_lost > 0
        if is_healing and not warp.is_frozen(g, piece.at):
            outcome = rolls.test(g, _HEALS_ON)
            trooper.wounds_lost -= int(outcome == Outcome.SUCCESS)
            log.note(
                g,
                Happening.REGENERATED,
                piece.slot,
                amount=left(g, piece),
                against=_HEALS_ON,
                outcome=outcome,
            )
