"""Going from one level to another by choice: up or down a ladder, or through a pitfall."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    agenda,
    ground,
    log,
    movement,
    objects,
    refusals,
    roster,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NEVER, Action, Kind, Outcome, Step


def cost_between(g: state.Game, piece: state.Piece, origin: Square, square: Square) -> int:
    """Of a climb, if the piece stood on the origin and the square were free; or NEVER."""
    profile = roster.profile(g, piece)
    hole = ground.hole_between(g, origin, square)
    cost = NEVER
    if ground.has(g, hole, ground.LADDER):
        cost = roster.listed_cost(g, piece, Kind.CLIMB)
    elif hole == square:
        cost = profile.scale_cost
    return cost if cost == NEVER else ground.cost_of_entering(g, origin, square, profile, cost)


def judge_climb(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    cost = cost_between(g, piece, piece.at, square)
    if cost == NEVER:
        return refusals.refuse(Refusal.NO_WAY_THROUGH)
    arrival = _judge_arrival(g, piece, square)
    return arrival if arrival < 0 else cost


def _judge_arrival(g: state.Game, piece: state.Piece, square: Square) -> Verdict:
    if ground.is_filled(g, square) and not squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    return movement.judge_arrival(g, piece, square)


def climb(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    log.note(g, Happening.CLIMBED, piece.slot, origin=piece.at, at=actions.square(action))
    _come_through(g, piece, actions.square(action))


def _come_through(g: state.Game, piece: state.Piece, square: Square) -> None:
    roster.put(g, piece, square)
    if not roster.is_blip(g, piece):
        agenda.push(g, Step.FACE_ANEW, piece=piece.slot)
    movement.arrive(g, piece)


def judge_jump(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """One that is announced with the step onto the hole costs no more than that step."""
    square = actions.square(action)
    hole = g.board.above[square]
    if not ground.has(g, hole, ground.HOLE):
        return refusals.refuse(Refusal.NO_HOLE)
    cost = roster.listed_cost(g, piece, Kind.JUMP)
    if hole != piece.at:
        cost = movement.judge_step(g, piece, actions.aimed(hole))
        if cost < 0:
            return cost
        is_ambush = roster.profile(g, piece).is_ambush
        distance = movement.judge_distance(g, piece, hole) if is_ambush else refusals.FREE
        if distance < 0:
            return distance  # it would be sprung there, and so must stop
    is_a_crash = squares.is_occupied(g, square) and not roster.profile(g, piece).sure_footed
    if is_a_crash and not ground.is_filled(g, square):
        return refusals.refuse(Refusal.ON_FIRE) if squares.is_burning(g, square) else cost
    arrival = _judge_arrival(g, piece, square)
    profile = roster.profile(g, piece)
    if arrival < 0 or not profile.sure_footed:
        return arrival if arrival < 0 else cost
    return ground.cost_of_entering(g, hole, square, profile, cost)


def jump(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    if g.board.above[square] != piece.at:
        movement.shift(g, piece, g.board.above[square])
    if roster.profile(g, piece).sure_footed:
        log.note(g, Happening.JUMPED, piece.slot, origin=piece.at, at=square)
        _come_through(g, piece, square)
    else:
        log.note(g, Happening.LEAPT, piece.slot, at=piece.at)
        objects.haul(g, piece)
        agenda.push(g, Step.FALL, piece=piece.slot)
