"""Put a deed that the policy wants into the form that the rules accept now, if there is one."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, engine, roster, state, vision
from hulkcore.rules.terms import Action, Kind
from hulkcore.search.mcts.moves import NO_ACTION


def legal_form(g: state.Game, deed: Action) -> Action:
    if engine.judge_candidate(g, deed) >= 0:
        return deed
    in_points = actions.commanded(deed)
    is_payable = actions.SHAPES[actions.kind(deed)].deed
    return in_points if is_payable and engine.judge_candidate(g, in_points) >= 0 else NO_ACTION


def nearest_shot(g: state.Game, shooter: state.Piece) -> Action:
    """At the target of his run of fire, or else at the nearest model that he may shoot."""
    best = NO_ACTION
    least = 1 << 20
    if shooter.at == NOWHERE or not roster.can(g, shooter, Kind.SHOOT):
        return best
    for enemy in roster.of_side(g, roster.enemy_of(shooter.side)):
        if enemy.at == NOWHERE or not vision.sees(g, shooter, enemy.at):
            continue
        distance = (
            0 if enemy.slot == shooter.run_piece else grid.distance(g.board, shooter.at, enemy.at)
        )
        shot = legal_form(g, actions.by(shooter.slot, Kind.SHOOT, actions.aimed(enemy.at)))
        if shot != NO_ACTION and distance < least:
            best = shot
            least = distance
    return best
