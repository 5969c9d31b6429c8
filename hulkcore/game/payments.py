"""What an action was paid with, read from the positions before and after its rehearsal."""

from hulkcore.game import types
from hulkcore.rules import state
from hulkcore.rules.armies import chain_of_command
from hulkcore.rules.terms import NO_PIECE, Slot


def payment(before: state.Game, after: state.Game, actor: Slot) -> types.Payment:
    return {
        "command_points": _spent(after) - _spent(before) + _bonus_spent(before, after, actor),
        "ap_lost": _ap_lost(before, after, actor),
    }


def _spent(g: state.Game) -> int:
    by_squads = sum([pool.spent + pool.grants_spent for pool in g.pools])
    return by_squads + sum([force.spent for force in g.forces])


def _bonus_spent(before: state.Game, after: state.Game, actor: Slot) -> int:
    """The actor is still in play."""
    was = chain_of_command.bonus_points(before, before.pieces[actor])
    return was - chain_of_command.bonus_points(after, after.pieces[actor])


def _ap_lost(before: state.Game, after: state.Game, actor: Slot) -> int:
    if before.active in (NO_PIECE, actor):
        return 0
    was, now = before.pieces[before.active], after.pieces[before.active]
    return was.ap - now.ap if now.serial == was.serial else 0
