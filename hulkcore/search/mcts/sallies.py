"""With the later armies, the Marines' side also charges, and the Stealers' side also shoots."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, aims, roster, squares, state, vision
from hulkcore.rules.armies import troopers, warlocks
from hulkcore.rules.terms import NEVER, Action, Kind, Option, Side
from hulkcore.search.mcts import appraisal, atlas, duels, moves, paying, threats
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION
from hulkcore.search.mcts.weights import ONE

_STEPS_FOR_A_WATCH: Final = 3
"""The progress that overwatch is worth, with the enemy near."""


def offer_charge(
    g: state.Game, mind: Mind, marine: state.Piece, where: int, budget: int, out: moves.Options
) -> None:
    """On a model that is ahead of the pose."""
    ahead = atlas.ahead(g, where)
    each = roster.listed_cost(g, marine, Kind.ASSAULT)
    cost = mind.footprints[where].cost
    if each == NEVER or cost + each > budget or not troopers.holds_an_enemy(g, marine.side, ahead):
        return
    if warlocks.lacks(g, marine, Option.ASSAULT):
        return
    enemy = squares.occupant(g, ahead)
    rounds = (budget - cost) // max(each, 1)
    kills = duels.toll(g, marine, enemy, rounds)
    life = threats.life(g, mind, marine)
    blows = appraisal.flank_blows(mind, where) + (mind.perils[where].bare * (ONE - kills) >> 10)
    score = appraisal.worth_of_place(g, mind, marine, where)
    score += mind.brief.weights.kill * kills - life * duels.toll(g, enemy, marine, rounds) >> 10
    score -= appraisal.risk_of(mind, life, blows) + appraisal.price_of(g, mind, marine, cost + each)
    appraisal.offer(marine, where, Kind.ASSAULT, score, out, ahead)


def prize_of_assault(g: state.Game, piece: state.Piece, victim: state.Piece, prize: int) -> int:
    """The swarm's weights are for a Genestealer, who wins two rounds in three."""
    wins = duels.chance_of_beating(g, piece, victim)
    losses = duels.chance_of_beating(g, victim, piece)
    if not _can_shoot(g, piece):
        return prize * min(2 * wins, ONE) >> 10
    return prize * min(2 * wins - losses, ONE) >> 10


def _can_shoot(g: state.Game, piece: state.Piece) -> bool:
    is_loaded = not piece.jammed and (piece.ammo > 0 or roster.profile(g, piece).gun.ammo == 0)
    is_armed = is_loaded and roster.can(g, piece, Kind.SHOOT)
    return is_armed and not warlocks.lacks(g, piece, Option.SHOOT)


def offer_fire(
    g: state.Game, mind: Mind, piece: state.Piece, where: int, resting: int, out: moves.Options
) -> None:
    """For one of the Stealers' side, whose staying in that pose scores `resting`."""
    if piece.at == NOWHERE or not _can_shoot(g, piece):
        return
    weights = mind.brief.weights
    footprint = mind.footprints[where]
    left = piece.ap - footprint.cost
    shots = left // max(roster.listed_cost(g, piece, Kind.SHOOT), 1)
    for marine in roster.of_side(g, Side.MARINES):
        if shots > 0 and marine.at != NOWHERE and appraisal.sees(g, piece, where, marine.at):
            kills = duels.chance_of_hitting(g, piece, marine.at, shots) * footprint.alive >> 10
            if kills > 0:
                score = resting + ((weights.prey + weights.lone_life) * kills >> 10)
                appraisal.offer(piece, where, Kind.SHOOT, score, out, marine.at)
                return
    watch = roster.listed_cost(g, piece, Kind.OVERWATCH)
    ahead = atlas.ahead(g, where)
    if watch == NEVER or watch > left or ahead == NOWHERE:
        return
    gap = duels.steps_to_enemy(g, mind, piece.side, aims.square_of(where))
    if gap <= duels.IN_TOUCH and duels.steps_to_enemy(g, mind, piece.side, ahead) < gap:
        score = resting + _STEPS_FOR_A_WATCH * weights.progress
        appraisal.offer(piece, where, Kind.OVERWATCH, score, out)


def gun_drill(g: state.Game, piece: state.Piece) -> Action:
    """For one of the Stealers' side: to clear a jam, to reload or to flame; or NO_ACTION."""
    if piece.jammed:
        return paying.legal_form(g, actions.by(piece.slot, Kind.CLEAR_JAM))
    if piece.ammo == 0 and roster.can(g, piece, Kind.RELOAD):
        return paying.legal_form(g, actions.by(piece.slot, Kind.RELOAD))
    if not roster.can(g, piece, Kind.FLAME):
        return NO_ACTION
    for marine in roster.of_side(g, Side.MARINES):
        if marine.at != NOWHERE and vision.sees(g, piece, marine.at) and _is_alone(g, marine):
            flame = paying.legal_form(
                g, actions.by(piece.slot, Kind.FLAME, actions.aimed(marine.at))
            )
            if flame != NO_ACTION:
                return flame
    return NO_ACTION


def _is_alone(g: state.Game, marine: state.Piece) -> bool:
    """Whether none of the Stealers' side is in his section."""
    for square in squares.listed(g.board.sections, squares.section(g, marine.at)):
        if squares.holds_a_foe_of(g, marine, square):
            return False
    return True
