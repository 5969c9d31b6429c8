"""A jet of flame: for one round, a few squares in a chain, each chosen once the last has burnt."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, Square
from hulkcore.rules import (
    actions,
    agenda,
    bursts,
    fire,
    log,
    questions,
    refusals,
    squares,
    state,
    tables,
    teams,
    traits,
    victory,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Step


def judge(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> Verdict:
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    aim = vision.judge_aim(g, shooter, square, weapon.range)
    if aim < 0:
        return aim
    if traits.would_hit_a_friend_on(g, shooter, square):
        return refusals.refuse(Refusal.FRIEND_IN_THE_WAY)
    if fire.is_piled_high(g, square):
        return refusals.refuse(Refusal.STACK_FULL, have=g.flames[square].depth)
    return refusals.FREE


def lay(
    g: state.Game, shooter: state.Piece, weapon: int, square: Square, markers_left: int
) -> None:
    """As in any chain, the markers block nothing until it ends."""
    fire.add_marker(g, square, shooter)
    g.flames[square].depth = max(g.flames[square].depth, 1)
    g.flames[square].fuel = ~weapon
    g.burned_areas |= g.mission.areas_at[square]
    g.flamed_from_areas |= g.mission.areas_at[shooter.at]
    agenda.push(g, Step.EXTEND_JET, piece=shooter.slot, square=square, remaining=markers_left - 1)
    agenda.push(g, Step.REVEAL)
    fire.catch_those_on(g, square)


def run(g: state.Game, frame: state.Frame) -> None:
    shooter = g.pieces[frame.piece]
    if frame.remaining > 0 and shooter.serial != 0 and not victory.is_decided(g):
        for square in squares.listed(g.board.adjacent, frame.square):
            if _judge_next(g, frame, square) >= 0:
                teams.ask_owner(g, shooter)
                return
    bursts.end_chain(g)


def judge_extension(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_form(frame, action, Kind.EXTEND_FLAME)
    return form if form < 0 else _judge_next(g, frame, actions.square(action))


def _judge_next(g: state.Game, frame: state.Frame, square: Square) -> Verdict:
    if grid.direction(g.board, frame.square, square) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if squares.has_markers(g, square):
        return refusals.refuse(Refusal.ON_FIRE)
    weapon = g.mission.ordnance[~g.flames[frame.square].fuel]
    return judge(g, g.pieces[frame.piece], weapon, square)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        bursts.end_chain(g)
        return
    shooter = g.pieces[frame.piece]
    square = actions.square(action)
    log.note(g, Happening.FLAMED, shooter.slot, origin=shooter.at, at=square, amount=shooter.ammo)
    lay(g, shooter, ~g.flames[frame.square].fuel, square, frame.remaining)
