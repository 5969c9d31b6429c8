"""One burst of a flamer that lays markers: which way its template lies, and how it goes on."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOT_ADJACENT, NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    agenda,
    casualties,
    fire,
    log,
    markers,
    menu,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
    victory,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Spread, Step


def judge_aim(g: state.Game, shooter: state.Piece, square: Square) -> Verdict:
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    return vision.judge_aim(g, shooter, square, roster.profile(g, shooter).gun.range)


def use_fuel(g: state.Game, shooter: state.Piece, square: Square) -> None:
    shooter.ammo -= 1
    log.note(g, Happening.FLAMED, shooter.slot, origin=shooter.at, at=square, amount=shooter.ammo)


def add_to_chain(g: state.Game, shooter: state.Piece, square: Square) -> None:
    """The markers block nothing until the chain ends, so a kill may uncover its next victim."""
    markers.lay(g, square, markers.NO_CORNER, 1)
    g.burned_areas |= g.mission.areas_at[square]
    agenda.push(g, Step.EXTEND_FLAME, piece=shooter.slot, square=square)
    agenda.push(g, Step.REVEAL)
    fire.catch_those_on(g, square)


def drop_first(g: state.Game, shooter: state.Piece, square: Square, corner: Facing) -> None:
    """Those under it roll once, however many more are stacked on it."""
    agenda.push(g, Step.EXTEND_FLAME, piece=shooter.slot, square=square, facing=corner)
    _drop(g, square, corner, 1)


def spill(g: state.Game, piece: state.Piece, corner: Facing) -> None:
    """All of its fuel, where it stands."""
    _drop(g, piece.at, corner, piece.ammo)
    piece.caught = False
    casualties.blow_up(g, piece)


def _drop(g: state.Game, origin: Square, corner: Facing, count: int) -> None:
    markers.lay(g, origin, corner, count)
    for number in range(markers.PARTS):
        square = markers.part(g, origin, corner, number)
        if square != NOWHERE and not squares.has_closed_door(g, square):
            fire.take_hold(g, square)
    fire.note_spread(g)


def run_template(g: state.Game, frame: state.Frame) -> None:
    teams.ask_owner(g, g.pieces[frame.piece])


def offer_template(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for corner in range(FACINGS):
        menu.add(out, actions.by(frame.piece, Kind.TEMPLATE, actions.aimed(detail=corner)))


def judge_template(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return questions.judge_form(frame, action, Kind.TEMPLATE)


def answer_template(g: state.Game, frame: state.Frame, action: Action) -> None:
    """A flamer cannot aim at his own square, so a template there is his last resort."""
    shooter = g.pieces[frame.piece]
    if frame.square == shooter.at:
        spill(g, shooter, actions.facing(action))
    else:
        drop_first(g, shooter, frame.square, actions.facing(action))


def run_extension(g: state.Game, frame: state.Frame) -> None:
    shooter = g.pieces[frame.piece]
    if shooter.serial != 0 and _can_go_on(g, frame) and not victory.is_decided(g):
        teams.ask_owner(g, shooter)
    else:
        end_chain(g)


def _can_go_on(g: state.Game, frame: state.Frame) -> bool:
    for square in squares.listed(g.board.adjacent, frame.square):
        if _judge_next(g, frame, square) >= 0:
            return True
    return _judge_next(g, frame, frame.square) >= 0


def offer_extension(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add(out, actions.by(frame.piece, Kind.EXTEND_FLAME, actions.aimed(frame.square)))
    for square in squares.listed(g.board.adjacent, frame.square):
        menu.add(out, actions.by(frame.piece, Kind.EXTEND_FLAME, actions.aimed(square)))
    menu.add(out, actions.plain(Kind.PASS))


def judge_extension(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_form(frame, action, Kind.EXTEND_FLAME)
    return form if form < 0 else _judge_next(g, frame, actions.square(action))


def is_chain(g: state.Game, shooter: state.Piece) -> bool:
    return roster.profile(g, shooter).gun.spread == Spread.CHAIN


def _judge_next(g: state.Game, frame: state.Frame, square: Square) -> Verdict:
    shooter = g.pieces[frame.piece]
    if shooter.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    if square != frame.square and not is_chain(g, shooter):
        return refusals.refuse(Refusal.WRONG_SQUARE)
    if square != frame.square and grid.direction(g.board, frame.square, square) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if g.flames[square].depth >= g.mission.rules.flames_in_a_stack:
        return refusals.refuse(Refusal.STACK_FULL, have=g.flames[square].depth)
    return judge_aim(g, shooter, square) if is_chain(g, shooter) else refusals.FREE


def answer_extension(g: state.Game, frame: state.Frame, action: Action) -> None:
    shooter = g.pieces[frame.piece]
    square = actions.square(action)
    if questions.is_pass(action):
        questions.note_pass(g)
        end_chain(g)
    elif is_chain(g, shooter):
        use_fuel(g, shooter, square)
        add_to_chain(g, shooter, square)
    else:
        shooter.ammo -= 1
        markers.lay(g, square, frame.facing, 1)
        depth = g.flames[square].depth
        log.note(
            g, Happening.FIRE_STACKED, shooter.slot, at=square, amount=shooter.ammo, against=depth
        )
        agenda.repeat(g)


def end_chain(g: state.Game) -> None:
    has_spread = False
    for number in range(len(g.flames)):
        square = Square(number)
        is_smouldering = squares.has_markers(g, square) and not squares.is_burning(g, square)
        if is_smouldering and not squares.has_closed_door(g, square):
            fire.light(g, square)
            log.attach_square(g, square)
            has_spread = True
    if has_spread:
        fire.note_spread(g)
