"""Ambush counters: blips that are laid on the board, and that hide one model or nothing.

Nobody knows which until one is seen or has an enemy beside it, for only then is it rolled for.
"""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    log,
    menu,
    movement,
    questions,
    refusals,
    reinforcement,
    rolls,
    roster,
    snap_fire,
    state,
    teams,
    traits,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Outcome, Side, Slot, Step

MOST_IN_PLAY: Final = 2
LEAST_DISTANCE: Final = 6
FORCED: Final = 1
"""As the `remaining` of a spring that a psychic power sets off."""


def may_take(g: state.Game, side: Side) -> bool:
    """Only in place of a blip that could have come."""
    if not g.mission.rules.ambushes or reinforcement.room_for(g, side, 1) <= 0:
        return False
    return roster.count_of(g, side, g.mission.ambush_profile) < MOST_IN_PLAY


def run_choice(g: state.Game, frame: state.Frame) -> None:
    agenda.ask(g, frame.side)


def offer_choice(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add(out, actions.plain(Kind.AMBUSH))
    menu.add(out, actions.plain(Kind.PASS))


def judge_choice(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) in (Kind.AMBUSH, Kind.PASS):
        return refusals.FREE
    return refusals.refuse(Refusal.WRONG_DECISION)


def answer_choice(g: state.Game, frame: state.Frame, action: Action) -> None:
    arrivals = g.mission.sides[frame.side].reinforcements
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        roster.extras(g).ambush_in_hand = True
        log.note(g, Happening.AMBUSH_TAKEN, side=frame.side)
        arrivals -= 1
    reinforcement.draw(g, frame.side, arrivals)


def run_laying(g: state.Game, frame: state.Frame) -> None:
    roster.extras(g).ambush_in_hand = False
    for square in range(len(g.board.tiles)):
        if _judge_square(g, frame.side, Square(square)) >= 0:
            agenda.ask(g, frame.side)
            return
    log.note(g, Happening.AMBUSH_LOST, side=frame.side)


def offer_laying(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in range(len(g.board.tiles)):
        menu.add(out, actions.plain(Kind.PLACE, actions.aimed(square)))


def judge_laying(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.PLACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    return _judge_square(g, frame.side, actions.square(action))


def _judge_square(g: state.Game, side: Side, square: Square) -> Verdict:
    profile = g.mission.profiles[g.mission.ambush_profile]
    footing = movement.judge_placing(g, NOWHERE, square, profile)
    if footing < 0:
        return footing
    for enemy in roster.of_side(g, roster.enemy_of(side)):
        distance = grid.distance(g.board, enemy.at, square)
        if distance < LEAST_DISTANCE:
            return refusals.refuse(Refusal.TOO_CLOSE, LEAST_DISTANCE, distance)
    if vision.is_seen(g, roster.enemy_of(side), square):
        return refusals.refuse(Refusal.IN_SIGHT)
    return refusals.FREE


def answer_laying(g: state.Game, frame: state.Frame, action: Action) -> None:
    squad = teams.next_squad(g, frame.side)
    counter = roster.create(g, frame.side, g.mission.ambush_profile, squad)
    roster.put(g, counter, actions.square(action))
    log.note(g, Happening.PLACED, counter.slot, at=counter.at)


def is_exposed(g: state.Game, piece: state.Piece) -> bool:
    """Whether it is an ambush counter that must now be rolled for."""
    if piece.serial == 0 or not roster.profile(g, piece).is_ambush or warp.is_frozen(g, piece.at):
        return False
    if traits.is_next_to_enemy(g, piece.side, piece.at):
        return True
    return vision.is_seen(g, roster.enemy_of(piece.side), piece.at)


def next_exposed(g: state.Game) -> Slot:
    for piece in roster.of_side(g, Side.STEALERS):
        if is_exposed(g, piece):
            return piece.slot
    return NO_PIECE


def run_spring(g: state.Game, frame: state.Frame) -> None:
    """The frame has a square if the counter has just moved there, which its model answers for."""
    counter = g.pieces[frame.piece]
    if frame.remaining != FORCED and not is_exposed(g, counter):
        return
    needed = g.mission.rules.ambush_score
    outcome = rolls.test(g, needed)
    log.note(
        g, Happening.AMBUSH_ROLLED, counter.slot, at=counter.at, against=needed, outcome=outcome
    )
    if outcome == Outcome.FAILURE and g.turn_of == counter.side:
        snap_fire.volley(g, roster.enemy_of(counter.side), counter)
    count = int(outcome == Outcome.SUCCESS)
    log.note(g, Happening.CONVERTED, counter.slot, at=counter.at, amount=count, counter=count)
    if count > 0 and g.forces[counter.side].model_count < g.mission.rules.model_limit:
        model = _hatch(g, counter)
        if frame.square != NOWHERE:
            agenda.revise_aftermath(g, NO_PIECE, model)
        return
    if count > 0:
        log.note(g, Happening.MODELS_LOST, side=counter.side, amount=count)
    roster.remove(g, counter)


def _hatch(g: state.Game, counter: state.Piece) -> state.Piece:
    """The model carries on where the counter left off."""
    side = counter.side
    square = counter.at
    points = counter.ap
    has_acted = counter.acted
    is_active = g.active == counter.slot
    squad = roster.squad_of(g, counter)
    unit = roster.profile(g, counter).becomes
    roster.remove(g, counter)
    model = roster.create(g, side, unit, squad)
    model.ap = min(points, roster.profile(g, model).ap)
    model.acted = has_acted
    model.ammo = roster.profile(g, model).gun.ammo
    if is_active:
        g.active = model.slot
    roster.put(g, model, square)
    log.note(g, Happening.PLACED, model.slot, at=square)
    agenda.push(g, Step.FACE_NEW_MODEL, side=side)
    return model
