"""Warp Time: all that is done in its section, or that goes into it, costs double."""

from hulkcore.rules import actions, overwatch, roster, state
from hulkcore.rules.psychic import targeting, warp
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import Action, Kind, Power


def unleash(g: state.Game, frame: state.Frame) -> None:
    warp.lay(g, frame.square, Power.WARP_TIME)
    for piece in roster.by_age(g):
        if targeting.is_in_section(g, piece, frame.square):
            overwatch.end(g, piece)


def slowed(g: state.Game, piece: state.Piece, action: Action, verdict: Verdict) -> Verdict:
    is_slowed = warp.marker_at(g, piece.at) == Power.WARP_TIME
    if actions.kind(action) in (Kind.MOVE, Kind.CLIMB, Kind.JUMP, Kind.LEAP):
        is_slowed |= warp.marker_at(g, actions.square(action)) == Power.WARP_TIME
    return 2 * verdict if is_slowed and verdict > 0 else verdict
