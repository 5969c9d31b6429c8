"""Psychic cards among the script's moves. `search.cardplay` says what each is worth."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import actions, engine, roster, state
from hulkcore.rules.psychic import psykers
from hulkcore.rules.terms import NO_PIECE, Side, Slot, Test
from hulkcore.search.cardplay import answers, casts
from hulkcore.search.mcts import atlas, errands, moves
from hulkcore.search.mcts.atlas import NO_POSE
from hulkcore.search.mcts.minds import Mind

_STANDOFF: Final = 8
"""The steps that a hunted psyker keeps from the marines, since most of his powers reach as far."""


def offer_casts(g: state.Game, mover: Slot, out: moves.Options) -> None:
    """Each psyker's best, ahead of the moves that are listed by what it gains."""
    standard = out.best[0].score
    for caster in roster.of_side(g, g.to_act):
        bid = casts.best_bid(g, caster, mover)
        cast = casts.cast_of(bid)
        if cast != casts.NO_CAST:
            is_activated = g.turn_of == g.to_act and not actions.is_commanded(cast)
            move = moves.make(caster.slot if is_activated else NO_PIECE, NO_POSE, cast)
            moves.offer(out, move, standard + casts.gain_of(bid))


def list_answers(g: state.Game, mind: Mind, out: moves.Options) -> None:
    engine.list_legal(g, mind.menu)
    for index in range(mind.menu.legal_count):
        action = mind.menu.legal[index]
        moves.offer(out, moves.answer(action), answers.score(g, action))


def has_come_in_range(g: state.Game, mind: Mind, walker: state.Piece) -> bool:
    """Then he stops to think, while he has points to cast with."""
    if walker.at == mind.intent.origin or mind.intent.path_length == 0:
        return False
    return casts.cast_of(casts.best_bid(g, walker, walker.slot)) != casts.NO_CAST


def is_hunted(g: state.Game, piece: state.Piece) -> bool:
    """Whether it is a psyker whose death would help the marines to win."""
    if not psykers.is_psyker(g, piece):
        return False
    for ending in g.mission.endings:
        for condition in errands.conditions_of(g, ending):
            is_named = condition.test == Test.UNIT_LOST and ending.winner == Side.MARINES
            if is_named and condition.unit == roster.profile(g, piece).unit:
                return True
    return False


def steps_too_close(g: state.Game, mind: Mind, square: Square) -> int:
    least = _STANDOFF
    for marine in roster.of_side(g, Side.MARINES):
        least = min(least, atlas.steps(mind.brief.atlas, square, atlas.whereabouts(g, marine)))
    return _STANDOFF - least
