"""Prescience: the caster adds 1 to his attacks, until the enemy's next turn has ended."""

from typing import Final

from hulkcore.rules import log, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import DIE_FACES

LONGEST: Final = 3
"""In ends of either side's turn, if it is cast in the enemy's."""


def unleash(g: state.Game, frame: state.Frame) -> None:
    turns = LONGEST - int(g.turn_of == frame.side)
    g.kits[frame.piece].foresight = turns
    log.note(g, Happening.FORESIGHT_GAINED, frame.piece, amount=turns)


def bonus(g: state.Game, piece: state.Piece) -> int:
    return int(g.mission.has_cards and roster.kit(g, piece).foresight > 0)


def eased(g: state.Game, attacker: state.Piece, needed: int) -> int:
    """What cannot harm its target still cannot."""
    return needed - 1 if bonus(g, attacker) > 0 and 1 < needed <= DIE_FACES else needed


def wane(g: state.Game) -> None:
    for piece in roster.by_age(g):
        roster.kit(g, piece).foresight = max(roster.kit(g, piece).foresight - 1, 0)
