"""A model that is not sure-footed falls through a hole, onto the floor or onto another piece.

He stays on the hole until it is settled where he lands.
"""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    casualties,
    fire,
    ground,
    log,
    menu,
    movement,
    objects,
    overwatch,
    prone,
    refusals,
    rolls,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Cause, Kind, Outcome, Step

KEEPS_FOOTING_ON: Final = 2
DODGED_ON: Final = 3
SURVIVED_ON: Final = 4
UPRIGHT_ON: Final = 5
_SPRAWLING: Final = 1
"""As the `remaining` of a landing that needs no roll."""


def is_open_pitfall(g: state.Game, square: Square) -> bool:
    if not ground.has(g, square, ground.PITFALL):
        return False
    return g.board.below[square] == NOWHERE or not ground.is_filled(g, g.board.below[square])


def run_stumble(g: state.Game, frame: state.Frame) -> None:
    piece = g.pieces[frame.piece]
    if piece.serial == 0 or not is_open_pitfall(g, piece.at):
        return
    outcome = rolls.test(g, KEEPS_FOOTING_ON)
    log.note(
        g,
        Happening.FOOTING_ROLLED,
        piece.slot,
        at=piece.at,
        against=KEEPS_FOOTING_ON,
        outcome=outcome,
    )
    if outcome == Outcome.FAILURE:
        agenda.push(g, Step.FALL, piece=piece.slot)


def run_fall(g: state.Game, frame: state.Frame) -> None:
    """A pitfall that was melted over no floor is the end of him."""
    piece = g.pieces[frame.piece]
    square = g.board.below[piece.at]
    g.free_shot = NO_PIECE
    if square == NOWHERE:
        casualties.strike(g, piece, Cause.FALL)
    elif squares.is_occupied(g, square):
        _collide(g, piece, squares.occupant(g, square))
    else:
        agenda.push(g, Step.LAND, piece=piece.slot, square=square)


def _collide(g: state.Game, piece: state.Piece, victim: state.Piece) -> None:
    is_nimble = roster.profile(g, victim).sure_footed
    needed = DODGED_ON if is_nimble else SURVIVED_ON
    outcome = rolls.test(g, needed)
    log.note(
        g,
        Happening.COLLISION_ROLLED,
        piece.slot,
        target=victim.slot,
        at=victim.at,
        against=needed,
        outcome=outcome,
    )
    has_room = first_room(g, victim if is_nimble else piece, victim.at) != NOWHERE
    if outcome == Outcome.FAILURE or not has_room:
        agenda.push(g, Step.LAND, piece=piece.slot, square=victim.at, remaining=_SPRAWLING)
        casualties.strike(g, victim, Cause.CRUSHED)
    elif is_nimble:
        agenda.push(g, Step.LAND, piece=piece.slot, square=victim.at)
        agenda.push(g, Step.DODGE, piece=victim.slot, square=victim.at)
    else:
        prone.knock_down(g, victim)
        agenda.push(g, Step.TUMBLE, piece=piece.slot, square=victim.at)


def first_room(g: state.Game, piece: state.Piece, origin: Square) -> Square:
    """A square beside the origin that the piece could be put on, or NOWHERE."""
    for square in squares.listed(g.board.adjacent, origin):
        if movement.judge_placing(g, origin, square, roster.profile(g, piece)) >= 0:
            return square
    return NOWHERE


def run_aside(g: state.Game, frame: state.Frame) -> None:
    """One who dodges is moved by his own side, and one who tumbles off another by the enemy."""
    piece = g.pieces[frame.piece]
    if frame.step == Step.DODGE:
        teams.ask_owner(g, piece)
    else:
        agenda.ask(g, roster.enemy_of(piece.side))


def offer_aside(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add_places_beside(g, out, frame.square)


def judge_aside(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    square = actions.square(action)
    if actions.kind(action) != Kind.PLACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if grid.direction(g.board, frame.square, square) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    return movement.judge_placing(g, frame.square, square, roster.profile(g, g.pieces[frame.piece]))


def answer_aside(g: state.Game, frame: state.Frame, action: Action) -> None:
    square = actions.square(action)
    if frame.step == Step.DODGE:
        overwatch.end(g, g.pieces[frame.piece])
        movement.shift(g, g.pieces[frame.piece], square)
    else:
        agenda.push(g, Step.LAND, piece=frame.piece, square=square, remaining=_SPRAWLING)


def run_landing(g: state.Game, frame: state.Frame) -> None:
    piece = g.pieces[frame.piece]
    log.note(g, Happening.FELL, piece.slot, origin=piece.at, at=frame.square)
    roster.put(g, piece, frame.square)
    agenda.revise_aftermath(g, piece.slot, piece)
    if is_open_pitfall(g, piece.at):
        agenda.push(g, Step.FALL, piece=piece.slot)
        return
    if frame.remaining != _SPRAWLING and _roll_landing(g, piece) == Outcome.SUCCESS:
        agenda.push(g, Step.FACE_ANEW, piece=piece.slot)
    else:
        prone.knock_down(g, piece)
    if squares.is_burning(g, piece.at):
        fire.catch(g, piece)
        objects.destroy_those_in_fire(g)


def _roll_landing(g: state.Game, piece: state.Piece) -> Outcome:
    outcome = rolls.test(g, UPRIGHT_ON)
    log.note(
        g, Happening.LANDING_ROLLED, piece.slot, at=piece.at, against=UPRIGHT_ON, outcome=outcome
    )
    return outcome
