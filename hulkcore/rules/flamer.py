"""The flamer: its shots, and its last resort. `bursts` has the choices that follow a shot."""

from hulkcore.rules import (
    actions,
    agenda,
    bursts,
    explosions,
    fire,
    log,
    markers,
    refusals,
    roster,
    squares,
    state,
    traits,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome, Spread, Step


def judge_shot(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if shooter.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    fills_sections = roster.profile(g, shooter).gun.spread == Spread.SECTION
    if fills_sections and squares.section(g, square) == squares.section(g, shooter.at):
        return refusals.refuse(Refusal.OWN_SECTION)
    aim = bursts.judge_aim(g, shooter, square)
    if aim < 0:
        return aim
    if fills_sections and traits.would_hit_a_friend(g, shooter, square):
        return refusals.refuse(Refusal.FRIEND_IN_THE_WAY)
    if fills_sections and fire.is_piled_high(g, square):
        return refusals.refuse(Refusal.STACK_FULL, have=g.flames[square].depth)
    return roster.listed_cost(g, shooter, Kind.FLAME)


def shoot(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    spread = roster.profile(g, shooter).gun.spread
    g.flamed_from_areas |= g.mission.areas_at[shooter.at]
    bursts.use_fuel(g, shooter, square)
    if spread == Spread.SECTION:
        fire.start(g, square, shooter)
    elif spread == Spread.CHAIN:
        bursts.add_to_chain(g, shooter, square)
    elif spread == Spread.SQUARE:
        bursts.drop_first(g, shooter, square, markers.NO_CORNER)
    else:
        agenda.push(g, Step.TEMPLATE, piece=shooter.slot, square=square)


def judge_self_destruction(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if piece.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    return roster.listed_cost(g, piece, Kind.SELF_DESTRUCT)


def self_destruct(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    spread = roster.profile(g, piece).gun.spread
    log.note(g, Happening.SELF_DESTRUCTED, piece.slot, at=piece.at)
    if spread == Spread.SECTION:
        _burn_out_section(g, piece)
    elif spread == Spread.TEMPLATE:
        agenda.push(g, Step.TEMPLATE, piece=piece.slot, square=piece.at)
    else:
        bursts.spill(g, piece, markers.NO_CORNER)


def _burn_out_section(g: state.Game, piece: state.Piece) -> None:
    explosions.gut_section(g, piece)
    for square in squares.listed(g.board.sections, squares.section(g, piece.at)):
        fire.add_marker(g, square, piece)
        fire.light(g, square)
        log.attach_square(g, square)
    fire.note_spread(g)
