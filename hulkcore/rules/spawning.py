"""Pieces that others bring into play: an engineer's turret, and a spawner's young."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import actions, agenda, log, movement, overwatch, refusals, rolls, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Outcome, Step

_BORN_ON: Final = 5


def judge_deploying(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if roster.kit(g, piece).has_deployed:
        return refusals.refuse(Refusal.ALREADY_USED)
    return _judge_place(g, piece, action)


def deploy(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    roster.kit(g, piece).has_deployed = True
    turret = _bring(g, piece, actions.square(action))
    log.note(g, Happening.TURRET_DEPLOYED, piece.slot, target=turret.slot, at=turret.at)
    log.note(g, Happening.PLACED, turret.slot, at=turret.at)
    if roster.profile(g, turret).gun.overwatch_range > 0:
        overwatch.begin(g, turret, action, outcome)


def judge_spawning(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """Spawners of one kind share their young."""
    if roster.kit(g, piece).has_spawned:
        return refusals.refuse(Refusal.ALREADY_USED)
    profile = roster.profile(g, piece)
    most = profile.brood * roster.count_of(g, piece.side, piece.profile)
    if roster.count_of(g, piece.side, profile.spawns) >= most:
        return refusals.refuse(Refusal.TOO_MANY)
    if g.forces[piece.side].model_count >= g.mission.rules.model_limit:
        return refusals.refuse(Refusal.TOO_MANY)
    return _judge_place(g, piece, action)


def roll(g: state.Game, piece: state.Piece, action: Action) -> Outcome:
    outcome = rolls.test(g, _BORN_ON)
    square = actions.square(action)
    log.note(g, Happening.SPAWN_ROLLED, piece.slot, at=square, against=_BORN_ON, outcome=outcome)
    return outcome


def odds(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> float:
    return rolls.hit_or_miss(rolls.chance_of_at_least(1, _BORN_ON), outcome)


def spawn(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    roster.kit(g, piece).has_spawned = True
    if outcome == Outcome.SUCCESS:
        young = _bring(g, piece, actions.square(action))
        roster.extras(g).born_at = young.at
        log.note(g, Happening.PLACED, young.slot, at=young.at)


def _judge_place(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if grid.direction(g.board, piece.at, square) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if g.forces[piece.side].piece_count >= g.mission.sides[piece.side].slot_count:
        return refusals.refuse(Refusal.TOO_MANY)
    born = g.mission.profiles[roster.profile(g, piece).spawns]
    footing = movement.judge_placing(g, NOWHERE, square, born)
    return footing if footing < 0 else roster.listed_cost(g, piece, actions.kind(action))


def _bring(g: state.Game, parent: state.Piece, square: Square) -> state.Piece:
    """It has no points until its side's next phase."""
    squad = roster.squad_of(g, parent)
    born = roster.create(g, parent.side, roster.profile(g, parent).spawns, squad)
    born.ammo = roster.profile(g, born).gun.ammo
    roster.put(g, born, square)
    agenda.push(g, Step.FACE_NEW_MODEL, side=parent.side)
    return born
