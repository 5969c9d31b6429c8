"""Choose among grenades, missiles and a gun's other modes, by the kills that a point buys."""

from typing import Final

from hulkcore.kernels import flames, grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    engine,
    roster,
    shooting,
    squares,
    state,
    strikes,
    tables,
    vision,
)
from hulkcore.rules.terms import Action, Effect, Kind, Outcome
from hulkcore.search.mcts import paying
from hulkcore.search.mcts.moves import NO_ACTION

# House values.
_POINTS_FOR_A_KILL: Final = 7
"""Nothing dearer is worth firing."""
_FREE_SHOTS_IN_A_POINT: Final = 2
_ROUNDS_IN_A_POINT: Final = 3
_FRIEND_IN_ENEMIES: Final = 4
_FURTHEST: Final = 16


def better_than(
    g: state.Game, shooter: state.Piece, shot: Action, may_melt: bool = False
) -> Action:
    """The legal `fire` that does best, if it beats the shot, which may be NO_ACTION.

    What melts the floor is left alone unless it is allowed, since friends may have to cross it.
    """
    carried = roster.profile(g, shooter).ordnance
    best = NO_ACTION
    if carried == 0 or shooter.at == NOWHERE:
        return best
    most = 1.0 / _POINTS_FOR_A_KILL
    if shot != NO_ACTION:
        kills = shooting.odds(g, shooter, shot, Outcome.SUCCESS)
        most = max(most, kills / _price(g, shot, int(roster.profile(g, shooter).gun.ammo > 0)))
    for number in range(len(g.mission.ordnance)):
        weapon = g.mission.ordnance[number]
        if carried >> number & 1 == 0 or weapon.dice == 0 or (weapon.melts and not may_melt):
            continue
        if weapon.effect == Effect.JET:
            continue  # the fuel may be needed for the objective, which `fires` looks after
        for enemy in roster.of_side(g, roster.enemy_of(shooter.side)):
            action = _aimed_to_hit(g, shooter, number, enemy.at)
            if action != NO_ACTION:
                kills = _kills(g, shooter, weapon, actions.square(action))
                worth = kills / _price(g, action, weapon.rounds)
                if worth > most:
                    best = action
                    most = worth
    return best


def best_shot(g: state.Game, shooter: state.Piece) -> Action:
    """With his gun or his ordnance; or NO_ACTION."""
    shot = paying.nearest_shot(g, shooter)
    better = better_than(g, shooter, shot)
    return shot if better == NO_ACTION else better


def _price(g: state.Game, action: Action, rounds: int) -> float:
    cost = 1.0 * engine.judge_candidate(g, action)
    return max(cost, 1.0 / _FREE_SHOTS_IN_A_POINT) + rounds / _ROUNDS_IN_A_POINT


def _aimed_to_hit(g: state.Game, shooter: state.Piece, number: int, target: Square) -> Action:
    """What fills a section need not be aimed at the enemy, who may be round a corner."""
    if target == NOWHERE or grid.distance(g.board, shooter.at, target) > _FURTHEST:
        return NO_ACTION
    action = _fired(g, shooter, number, target)
    if action != NO_ACTION or g.mission.ordnance[number].effect != Effect.SECTION:
        return action
    for square in squares.listed(g.board.sections, squares.section(g, target)):
        if not squares.has_closed_door(g, square) and vision.sees(g, shooter, square):
            action = _fired(g, shooter, number, square)
            if action != NO_ACTION:
                return action
    return NO_ACTION


def _fired(g: state.Game, shooter: state.Piece, number: int, square: Square) -> Action:
    return paying.legal_form(g, actions.by(shooter.slot, Kind.FIRE, actions.aimed(square, number)))


def _kills(g: state.Game, shooter: state.Piece, weapon: tables.Gun, aim: Square) -> float:
    total = 0.0
    for piece in roster.by_age(g):
        if piece.at != NOWHERE and _is_struck(g, shooter, weapon, aim, piece.at):
            chance = strikes.odds(g, shooter, weapon, piece.at, False, Outcome.SUCCESS)
            total += chance if piece.side != shooter.side else -_FRIEND_IN_ENEMIES * chance
    return total


def _is_struck(
    g: state.Game, shooter: state.Piece, weapon: tables.Gun, aim: Square, square: Square
) -> bool:
    """Roughly: full auto may also uncover targets."""
    if square == shooter.at or not strikes.can_strike(g, weapon, square):
        return False
    if weapon.effect == Effect.ARC:
        return vision.judge_aim(g, shooter, square, weapon.range) >= 0
    if weapon.effect == Effect.SECTION and squares.section(g, square) == squares.section(g, aim):
        return flames.would_reach(g.board, g.floor, aim, square)
    return square == aim
