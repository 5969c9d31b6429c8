"""Lightning Arc: up to six hits, each at a new target. Its frames have the hits left as `item`."""

from typing import Final

from hulkcore.kernels.layout import NO_PATH, NOWHERE, PIECE, Square
from hulkcore.rules import (
    actions,
    agenda,
    bulkheads,
    casualties,
    charts,
    fixtures,
    gunnery,
    log,
    menu,
    questions,
    refusals,
    rolls,
    squares,
    state,
    teams,
)
from hulkcore.rules.armies import wounds
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import prescience, targeting, warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    NO_FEATURE,
    Action,
    CardUse,
    Cause,
    Kind,
    ObjectId,
    Outcome,
    Power,
    Step,
    Target,
)

HITS: Final = 6
_AGAINST_A_STEALER: Final = 3
_AGAINST_A_HYBRID: Final = 2
_AGAINST_THE_REST: Final = 4


def judge_target(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    if squares.is_occupied(g, square):
        fit = targeting.judge_model(g, caster, square)
        if fit < 0:
            return fit
    elif bulkheads.is_closed_at(g, square):
        return refusals.refuse(Refusal.IMMUNE)
    elif not squares.has_closed_door(g, square) and fixtures.target_at(g, square) == NO_FEATURE:
        return refusals.refuse(Refusal.NO_TARGET)
    if warp.has(g, square, warp.STRUCK):
        return refusals.refuse(Refusal.ALREADY_USED)
    reach = targeting.range_of(g, Power.LIGHTNING_ARC)
    if targeting.is_beyond(g, caster.at, square, reach):
        return targeting.judge(g, caster, Power.LIGHTNING_ARC, square)
    steps = targeting.route(g, caster.at, square, reach, targeting.WALLED | PIECE, warp.OPAQUE)
    return refusals.refuse(Refusal.NO_ROUTE) if steps == NO_PATH else refusals.FREE


def unleash(g: state.Game, frame: state.Frame) -> None:
    if frame.item > 1:
        agenda.carry_on(g, Step.LEAP, frame.square)
        agenda.top(g).item = ObjectId(frame.item - 1)
    agenda.carry_on(g, Step.ARC_STRIKE, frame.square)


def needed(g: state.Game, caster: state.Piece, square: Square) -> int:
    target = charts.nearest_class(charts.class_at(g, square))
    score = _AGAINST_A_HYBRID if target == Target.HYBRID else _AGAINST_THE_REST
    return prescience.eased(g, caster, _AGAINST_A_STEALER if target == Target.STEALER else score)


def run_strike(g: state.Game, frame: state.Frame) -> None:
    caster = g.pieces[frame.piece]
    score = needed(g, caster, frame.square)
    outcome = rolls.test(g, score)
    log.note(
        g,
        Happening.PSYCHIC_ROLLED,
        caster.slot,
        target=g.occupants[frame.square],
        at=frame.square,
        against=score,
        group=Power.LIGHTNING_ARC,
        outcome=outcome,
    )
    if outcome == Outcome.FAILURE:
        _mark_survivor(g, frame.square)
    elif squares.is_occupied(g, frame.square):
        if wounds.is_hardy(g, squares.occupant(g, frame.square)):
            _mark_survivor(g, frame.square)  # its death or an Aura takes the mark away
        casualties.strike(g, squares.occupant(g, frame.square), Cause.PSI)
    else:
        gunnery.destroy(g, caster, frame.square)


def _mark_survivor(g: state.Game, square: Square) -> None:
    warp.set_bit(g, square, warp.STRUCK)
    if not squares.is_occupied(g, square) and not squares.has_closed_door(g, square):
        for part in squares.listed(g.mission.feature_squares, fixtures.target_at(g, square)):
            if not squares.is_occupied(g, part):
                warp.set_bit(g, part, warp.STRUCK)


def _judge_leap(g: state.Game, frame: state.Frame, square: Square) -> Verdict:
    caster = g.pieces[frame.piece]
    fit = judge_target(g, caster, square)
    return fit if fit < 0 else targeting.judge(g, caster, Power.LIGHTNING_ARC, square)


def run_leap(g: state.Game, frame: state.Frame) -> None:
    """One who was hit and still stands on the last square has played an Aura, which ends it."""
    last = frame.square
    if last != NOWHERE and squares.is_occupied(g, last) and not warp.has(g, last, warp.STRUCK):
        return
    for square in range(len(g.board.tiles) if g.pieces[frame.piece].serial != 0 else 0):
        if _judge_leap(g, frame, Square(square)) >= 0:
            teams.ask_owner(g, g.pieces[frame.piece])
            return


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in range(len(g.board.tiles)):
        if judge_target(g, g.pieces[frame.piece], Square(square)) >= 0:
            menu.add(out, actions.with_card(CardUse.TARGET, square))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_target(action)
    return form if form < 0 else _judge_leap(g, frame, actions.square(action))


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        agenda.carry_on(g, Step.AIM, actions.square(action))
