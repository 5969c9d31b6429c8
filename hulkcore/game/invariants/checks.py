"""The form of a check, and what several of them ask."""

from collections.abc import Iterator

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import state
from hulkcore.rules.terms import NO_PIECE, Slot

Checks = Iterator[tuple[bool, str]]
"""Whether each holds, with the complaint if it does not."""


def is_live(g: state.Game, slot: Slot) -> bool:
    return slot != NO_PIECE and g.pieces[slot].serial != 0


def is_on_board(g: state.Game, slot: Slot) -> bool:
    return is_live(g, slot) and g.pieces[slot].at != NOWHERE


def frames_of(g: state.Game) -> list[state.Frame]:
    """The agenda from the bottom up, and then the step in hand."""
    return [*g.agenda.part(0, g.agenda_depth), g.doing]
