"""Score the answers to the later armies' decisions. All are house values."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, engine, roster, squares, state
from hulkcore.rules.armies import breeding, solos, troopers
from hulkcore.rules.terms import WHOLE_PRICE, Action, Kind, ProfileId, Step
from hulkcore.search.mcts import atlas, auguries, duels, moves
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

_STEP: Final = 100
_HARMLESS_SCORE: Final = 2 * ONE
"""In close assault."""
_A_GUN: Final = ONE
_USUAL_AP: Final = 6


def is_asked(g: state.Game) -> bool:
    """Or else the active piece is bound to go on with an assault."""
    step = g.doing.step
    if step == Step.ACT:
        return troopers.host(g).is_bound
    is_for_a_card = step in (Step.KEEP, Step.FORESEE, Step.FORETELL, Step.HASTEN)
    is_for_models = step in (Step.BACKUP, Step.MUSTER, Step.BREED)
    return is_for_a_card or is_for_models or step in (Step.SOLO, Step.WITHDRAW, Step.RICOCHET)


def list_answers(g: state.Game, mind: Mind, out: moves.Options) -> None:
    engine.list_legal(g, mind.menu)
    for index in range(mind.menu.legal_count):
        action = mind.menu.legal[index]
        moves.offer(out, moves.answer(action), _score(g, mind, action))


def _score(g: state.Game, mind: Mind, action: Action) -> int:
    """Declining scores 0."""
    step = g.doing.step
    if actions.kind(action) == Kind.PASS:
        return 0
    if step == Step.ACT:
        return _pressing_on(g, mind, g.pieces[g.active], action)
    if step in (Step.KEEP, Step.FORESEE):
        return auguries.worth(g, mind, actions.option(action)) - 1
    if step == Step.FORETELL:
        target = squares.occupant(g, actions.square(action))
        return auguries.worth_of_target(g, mind, g.doing.remaining, target)
    if step == Step.HASTEN:
        return auguries.worth_of_haste(g, mind, g.pieces[g.doing.piece], action)
    if step == Step.BREED:
        return _purchase(g, action) if actions.kind(action) == Kind.CHOOSE else -_STEP
    if step == Step.SOLO:
        return _solo(g, mind, g.pieces[actions.slot(action)])
    if step == Step.MUSTER:
        return _muster(g, mind, action)
    if step == Step.WITHDRAW:
        gap = duels.steps_to_enemy(g, mind, g.to_act, actions.square(action))
        gain = gap - duels.gap(g, mind, g.pieces[g.doing.piece])
        return _STEP * (gain - int(actions.is_commanded(action))) - 1
    return _STEP


def _pressing_on(g: state.Game, mind: Mind, piece: state.Piece, action: Action) -> int:
    if actions.is_commanded(action):
        return -ONE
    if troopers.is_an_assault(g, piece, action):
        return ONE
    if troopers.turns_to_an_enemy(g, piece, action):
        return ONE - _STEP
    if actions.kind(action) == Kind.MOVE:
        return ONE - _STEP * (1 + duels.steps_to_enemy(g, mind, piece.side, actions.square(action)))
    return -ONE


def _strength(g: state.Game, which: ProfileId) -> int:
    profile = g.mission.profiles[which]
    score = duels.best_of(profile.melee.dice) + ONE * (profile.assault_bonus + profile.melee.bonus)
    harm = max(score - _HARMLESS_SCORE, 0) + _A_GUN * profile.gun.dice
    return harm * (1 + g.mission.drills[which].spare_wounds) * profile.ap // _USUAL_AP


def _purchase(g: state.Game, choice: Action) -> int:
    """Against the plain models that its price would buy. What buys none of those is free."""
    brood = g.mission.broods[actions.option(choice) - breeding.first_option(g)]
    plain = _strength(g, g.mission.profiles[g.conversion.blip.profile].becomes)
    is_small_change = troopers.host(g).budget < WHOLE_PRICE
    forgone = 0 if is_small_change else plain * brood.price // WHOLE_PRICE
    return 1 + (_STEP * (_strength(g, brood.profile) - forgone) >> 10)


def _solo(g: state.Game, mind: Mind, piece: state.Piece) -> int:
    """For the one who is nearest to an enemy that he can reach and is a match for."""
    best = -_STEP
    reach = piece.ap + solos.POINTS
    for enemy in roster.of_side(g, roster.enemy_of(piece.side)):
        if piece.at == NOWHERE or not troopers.holds_an_enemy(g, piece.side, enemy.at):
            continue
        steps = atlas.steps(mind.brief.atlas, piece.at, enemy.at)
        if steps <= reach and duels.is_a_match(g, piece, enemy):
            best = max(best, _STEP + reach - steps)
    return best


def _muster(g: state.Game, mind: Mind, action: Action) -> int:
    """The squad forms up from the front, facing the enemy."""
    square = actions.square(action)
    gap = duels.steps_to_enemy(g, mind, g.to_act, square)
    ahead = atlas.ahead(g, atlas.pose(square, actions.facing(action)))
    is_facing = ahead != NOWHERE and duels.steps_to_enemy(g, mind, g.to_act, ahead) < gap
    return _STEP * (int(is_facing) - 2 * gap)
