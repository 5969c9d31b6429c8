"""Blips turn into models: when their player chooses, or when an enemy sees them."""

from hulkcore.kernels import flat, grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    bag,
    log,
    menu,
    movement,
    refusals,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_ENTRY, Action, Kind, Outcome, Phase, Side, Step


def judge_voluntary(g: state.Game, blip: state.Piece, action: Action) -> Verdict:
    if blip.acted:
        return refusals.refuse(Refusal.ALREADY_ACTED)
    return roster.listed_cost(g, blip, Kind.CONVERT)


def convert_voluntarily(g: state.Game, blip: state.Piece, action: Action, outcome: Outcome) -> None:
    _convert(g, blip, True)


def run_reveal(g: state.Game, frame: state.Frame) -> None:
    """One blip at a time, because its models may hide the next."""
    if not vision.sees_a_blip(g, Side.MARINES):
        return
    for blip in roster.of_side(g, Side.STEALERS):
        if (
            blip.at != NOWHERE
            and roster.is_blip(g, blip)
            and vision.is_seen(g, Side.MARINES, blip.at)
        ):
            agenda.repeat(g)
            agenda.push(g, Step.VICTORY)
            _convert(g, blip, False)
            return


def _convert(g: state.Game, blip: state.Piece, voluntary: bool) -> None:
    conversion = g.conversion
    log.mention(g, conversion.blip, blip.slot)
    conversion.origin = blip.at
    conversion.entry = blip.entry
    conversion.side = blip.side
    conversion.remaining = blip.count
    conversion.voluntary = voluntary
    conversion.lurking = blip.lurking
    conversion.ap = 0
    if g.phase == Phase.ACTION and g.turn_of == blip.side and (voluntary or not blip.acted):
        conversion.ap = g.mission.profiles[roster.profile(g, blip).becomes].ap
    log.note(
        g,
        Happening.CONVERTED,
        blip.slot,
        at=blip.at,
        entry=blip.entry,
        amount=blip.count,
        flag=voluntary,
    )
    bag.discard(g, blip)
    roster.remove(g, blip)
    if conversion.entry != NO_ENTRY:
        room = g.mission.rules.entry_models - g.entries[conversion.entry].models
        for _ in range(room):
            if _has_model_left(g):
                _bring_model(g, NOWHERE)
    elif _has_model_left(g):
        _bring_model(g, conversion.origin)
    agenda.push(g, Step.PLACE)


def _has_model_left(g: state.Game) -> bool:
    in_play = g.forces[g.conversion.side].model_count
    return g.conversion.remaining > 0 and in_play < g.mission.rules.model_limit


def _bring_model(g: state.Game, square: Square) -> None:
    conversion = g.conversion
    model = roster.create(g, conversion.side, g.mission.profiles[conversion.blip.profile].becomes)
    model.ap = conversion.ap
    model.lurking = conversion.lurking
    conversion.remaining -= 1
    if square == NOWHERE:
        roster.put_in_entry(g, model, conversion.entry)
    else:
        roster.put(g, model, square)
    log.note(g, Happening.PLACED, model.slot, at=square, entry=model.entry, facing=model.facing)


def run_place(g: state.Game, frame: state.Frame) -> None:
    conversion = g.conversion
    side = conversion.side
    if _has_model_left(g) and _has_room(g):
        agenda.ask(g, side if conversion.voluntary else roster.enemy_of(side))
        return
    if conversion.remaining > 0:
        log.note(g, Happening.MODELS_LOST, side=side, amount=conversion.remaining)
    flat.clear(conversion)
    agenda.push(g, Step.FACE_NEW_MODEL, side=side)


def _has_room(g: state.Game) -> bool:
    if g.conversion.origin == NOWHERE:
        return False
    for square in squares.listed(g.board.adjacent, g.conversion.origin):
        if _judge_square(g, square) >= 0:
            return True
    return False


def offer_place(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in squares.listed(g.board.adjacent, g.conversion.origin):
        menu.add(out, actions.plain(Kind.PLACE, actions.aimed(square)))


def judge_place(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.PLACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if grid.direction(g.board, g.conversion.origin, actions.square(action)) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    return _judge_square(g, actions.square(action))


def _judge_square(g: state.Game, square: Square) -> Verdict:
    footing = movement.judge_footing(g, g.conversion.origin, square)
    if footing < 0:
        return footing
    if g.conversion.voluntary and vision.is_seen(g, roster.enemy_of(g.conversion.side), square):
        return refusals.refuse(Refusal.IN_SIGHT)
    return refusals.FREE


def answer_place(g: state.Game, frame: state.Frame, action: Action) -> None:
    _bring_model(g, actions.square(action))
    agenda.repeat(g)
