"""Score the moves that end in shots, or in overwatch."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    aims,
    roster,
    state,
)
from hulkcore.rules.terms import (
    DIE_FACES,
    NEVER,
    Kind,
)
from hulkcore.search.mcts import appraisal, moves, threats
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION
from hulkcore.search.mcts.weights import ONE


def offer(
    g: state.Game,
    mind: Mind,
    marine: state.Piece,
    where: int,
    budget: int,
    place: int,
    out: moves.Options,
) -> None:
    """So many shots, with or without overwatch after them. The move holds only the first deed."""
    weights = mind.brief.weights
    footprint = mind.footprints[where]
    cost = footprint.cost
    peril = mind.perils[where]
    life = threats.life(g, mind, marine)
    flanks = appraisal.flank_blows(mind, where)
    watch = roster.listed_cost(g, marine, Kind.OVERWATCH)
    target = _target(g, mind, marine, where)
    each = max(roster.listed_cost(g, marine, Kind.SHOOT), 1)
    has_stepped = cost > 0 and aims.square_of(footprint.earlier) != aims.square_of(where)
    gun = roster.profile(g, marine).gun
    is_free = cost > 0 and (gun.fires_on_the_move if has_stepped else gun.fires_on_the_turn)
    run = marine.run_shots if cost == 0 else 0
    best = moves.WORST
    for shots in range((budget - cost) // each + 1 if target != NOWHERE else 1):
        kills = 0
        if target != NOWHERE:
            kills = _expected_kills(g, marine, run, shots + int(is_free), max(peril.queue, 1))
        cleared = peril.in_lane * kills * weights.lane_clearing // max(peril.queue, 1) >> 20
        left = max(peril.bare - cleared, 0)
        spent = cost + shots * each
        worth = place + (weights.kill * kills >> 10)
        score = moves.WORST
        if kills > 0:
            score = (
                worth
                - appraisal.risk_of(mind, life, flanks + left)
                - appraisal.price_of(g, mind, marine, spent)
            )
        is_watching = spent == 0 and marine.overwatch
        if watch != NEVER and spent + watch <= budget and not is_watching:
            risk = appraisal.risk_of(
                mind, life, flanks + left * peril.watched // max(peril.bare, 1)
            )
            watching = (
                worth
                + appraisal.readiness(g, mind, where)
                - risk
                - appraisal.price_of(g, mind, marine, spent + watch)
            )
            if shots == 0:
                appraisal.offer(marine, where, Kind.OVERWATCH, watching, out)
            else:
                score = max(score, watching)
        if shots == 0 and kills > 0:
            moves.offer(out, moves.make(marine.slot, where, NO_ACTION), score)
        elif shots > 0:
            best = max(best, score)
    if best > moves.WORST:
        appraisal.offer(
            marine, where, Kind.SHOOT, best + weights.standing_shot * int(cost == 0), out, target
        )


def _target(g: state.Game, mind: Mind, marine: state.Piece, where: int) -> Square:
    """A blip counts, since it will have been revealed."""
    for index in range(mind.foe_count):
        square = g.pieces[mind.foes[index]].at
        if square != NOWHERE and appraisal.sees(g, marine, where, square):
            return square
    return NOWHERE


def _expected_kills(g: state.Game, marine: state.Piece, run: int, shots: int, most: int) -> int:
    """In thousandths. Sustained fire makes a kill likelier with each miss."""
    gun = roster.profile(g, marine).gun
    standing = 1.0
    spare = 0.0
    for shot in range(shots):
        needed = max(gun.needed - run - shot, gun.sustained_floor)
        miss = 1.0
        for _ in range(gun.dice):
            miss *= (needed - 1) / DIE_FACES
        spare += 1.0 - standing
        standing *= miss
    return int(ONE * min(1.0 - standing + 0.4 * spare, 1.0 * most))
