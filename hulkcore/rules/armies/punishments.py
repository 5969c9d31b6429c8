"""The points that a conscript leaves or wastes, which a Commissar spends on shooting at him."""

from typing import Final

from hulkcore.kernels import arcs, grid
from hulkcore.kernels.layout import DIRECTIONS, FACINGS, NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    agenda,
    aims,
    entries,
    gunnery,
    log,
    overwatch,
    roster,
    squares,
    state,
    strikes,
    vision,
)
from hulkcore.rules.armies import commissars, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import (
    Action,
    Effect,
    Kind,
    Side,
    Step,
)

_HALF_TURN: Final = DIRECTIONS + 1
"""In `Trooper.last_deed`, where a step is its direction counted from 1."""


def note_idling(g: state.Game, piece: state.Piece, points: int) -> None:
    if g.mission.has_commissars and troopers.drill(g, piece).conscript:
        trooper = troopers.of(g, piece)
        trooper.idle_ap = min(trooper.idle_ap + points, troopers.MOST_AP)


def note_deed(g: state.Game, piece: state.Piece, action: Action, own_points: int) -> None:
    """As it begins. One that only undoes the last has wasted the points of both."""
    if not g.mission.has_commissars or not troopers.drill(g, piece).conscript:
        return
    trooper = troopers.of(g, piece)
    deed = _as_noted(g, piece, action)
    if deed != 0 and trooper.last_deed == _opposite(deed):
        note_idling(g, piece, own_points + trooper.last_cost)
        deed = 0
    elif _is_pointless(g, piece, action):
        note_idling(g, piece, own_points)
    trooper.last_deed = deed
    trooper.last_cost = own_points if deed != 0 else 0


def _as_noted(g: state.Game, piece: state.Piece, action: Action) -> int:
    if actions.kind(action) == Kind.MOVE and piece.at != NOWHERE:
        return 1 + grid.direction(g.board, piece.at, actions.square(action))
    is_a_turn = actions.kind(action) == Kind.TURN
    return _HALF_TURN if is_a_turn and (actions.facing(action) - piece.facing) % FACINGS == 2 else 0


def _opposite(deed: int) -> int:
    return deed if deed == _HALF_TURN else 1 + (deed - 1 + DIRECTIONS // 2) % DIRECTIONS


def _is_pointless(g: state.Game, piece: state.Piece, action: Action) -> bool:
    if actions.kind(action) == Kind.OVERWATCH:
        return not _may_get_a_shot(g, piece)
    if actions.kind(action) != Kind.FIRE:
        return False
    weapon = g.mission.ordnance[actions.number(action)]
    if weapon.effect != Effect.SECTION or weapon.smoke:
        return False
    for square in squares.listed(g.board.sections, squares.section(g, actions.square(action))):
        if strikes.can_strike(g, weapon, square):
            return False
    return True


def _may_get_a_shot(g: state.Game, watcher: state.Piece) -> bool:
    reach = roster.profile(g, watcher).gun.overwatch_range
    for square in aims.in_arc(g, aims.spot(g, watcher)):
        is_covered = vision.judge_aim(g, watcher, square, reach) >= 0
        if is_covered and _is_in_reach(g, roster.enemy_of(watcher.side), square):
            return True
    return False


def _is_in_reach(g: state.Game, side: Side, square: Square) -> bool:
    """As the crow flies, with the most command points, so that he has the benefit of any doubt."""
    rules = g.mission.sides[side]
    for enemy in roster.of_side(g, side):
        origin = entries.onto(g, enemy) if enemy.at == NOWHERE else enemy.at
        points = roster.profile(g, enemy).ap + rules.command_points
        if grid.distance(g.board, origin, square) <= points:
            return True
    points = g.mission.profiles[g.mission.blip_profile].ap + rules.command_points
    for entry in g.mission.entries:
        if rules.reinforcements > 0 and grid.distance(g.board, entry.onto, square) < points:
            return True
    return False


def run(g: state.Game, frame: state.Frame) -> None:
    """One shot at a time, at the oldest offender whom a Commissar sees."""
    for offender in roster.of_side(g, frame.side):
        if troopers.of(g, offender).idle_ap == 0 or offender.at == NOWHERE:
            continue
        for commissar in roster.of_side(g, frame.side):
            if _may_punish(g, commissar, offender):
                agenda.repeat(g)
                _shoot(g, commissar, offender)
                return


def _may_punish(g: state.Game, commissar: state.Piece, offender: state.Piece) -> bool:
    if not troopers.drill(g, commissar).punishes or not vision.sees(g, commissar, offender.at):
        return False
    is_held = troopers.of(g, commissar).frozen or warp.is_frozen(g, commissar.at)
    if is_held or warp.is_jinxed(g, commissar.at):
        return False
    cost = roster.listed_cost(g, commissar, Kind.SHOOT)
    reach = roster.profile(g, commissar).gun.range
    is_in_range = vision.judge_range(g, commissar.at, offender.at, reach) >= 0
    is_paid_for = 0 < cost <= troopers.of(g, offender).idle_ap
    return is_paid_for and is_in_range and commissars.judge_gun(g, commissar, offender.at) >= 0


def _shoot(g: state.Game, commissar: state.Piece, offender: state.Piece) -> None:
    """A quarter turn goes with the shot."""
    trooper = troopers.of(g, offender)
    log.note(g, Happening.PUNISHED, commissar.slot, target=offender.slot, amount=trooper.idle_ap)
    trooper.idle_ap -= roster.listed_cost(g, commissar, Kind.SHOOT)
    overwatch.end(g, commissar)
    if not arcs.in_arc_across(g.board, commissar.at, commissar.facing, offender.at):
        right = Facing((commissar.facing + 1) % FACINGS)
        is_to_the_right = arcs.in_arc_across(g.board, commissar.at, right, offender.at)
        commissar.facing = right if is_to_the_right else Facing((right + 2) % FACINGS)
        log.note(g, Happening.TURNED, commissar.slot, at=commissar.at, facing=commissar.facing)
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)
    outcome = strikes.roll(g, commissar, roster.profile(g, commissar).gun, offender.at, False)
    gunnery.spend(g, commissar, 1)
    strikes.resolve(g, commissar, offender.at, outcome)
