"""The sequence of play: set-up, each side's phases, and the end phase."""

from hulkcore.rules import (
    actions,
    activation,
    agenda,
    bag,
    command,
    entries,
    fire,
    log,
    menu,
    overwatch,
    refusals,
    reinforcement,
    roster,
    state,
    victory,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import NO_PIECE, SIDES, Action, Kind, ObjectId, Phase, Side, Step


def set_up(g: state.Game) -> None:
    """The Stealers place their blips, and then the marines deploy."""
    agenda.push(g, Step.START_TURN)
    agenda.push(g, Step.VICTORY)
    agenda.push(g, Step.CHOOSE_CARRIER)
    agenda.push(g, Step.DEPLOY, side=Side.MARINES)
    reinforcement.draw(g, Side.STEALERS, g.mission.sides[Side.STEALERS].starting_blips)


def take_up_position(g: state.Game, side: Side, command_points: int) -> None:
    """Begin a ready position in the side's action phase. Points below zero are drawn."""
    g.turn = 1
    g.turn_of = side
    log.note(g, Happening.TURN_STARTED, amount=g.turn)
    for piece in roster.by_age(g):
        if roster.is_blip(g, piece) and piece.count == 0:
            piece.count = bag.guess_count(g)
    _deal_command_points(g, command_points)
    _open_action_phase(g, side)
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)


def run_start_turn(g: state.Game, frame: state.Frame) -> None:
    g.turn += 1
    log.note(g, Happening.TURN_STARTED, amount=g.turn)
    _deal_command_points(g, -1)
    agenda.push(g, Step.START_SIDE_TURN, side=Side.MARINES)


def _deal_command_points(g: state.Game, points: int) -> None:
    for side in range(SIDES):
        if not command.has_pool(g, Side(side)):
            continue
        if points < 0:
            command.draw(g, Side(side))
        else:
            command.give(g, Side(side), points)


def run_start_side_turn(g: state.Game, frame: state.Frame) -> None:
    g.turn_of = frame.side
    agenda.push(g, Step.START_ACTION_PHASE, side=frame.side)
    arrivals = g.mission.sides[frame.side].reinforcements
    if arrivals > 0:
        _enter(g, Phase.REINFORCEMENT)
        reinforcement.draw(g, frame.side, arrivals)


def run_start_action_phase(g: state.Game, frame: state.Frame) -> None:
    _open_action_phase(g, frame.side)


def _open_action_phase(g: state.Game, side: Side) -> None:
    _enter(g, Phase.ACTION)
    for piece in roster.of_side(g, side):
        piece.ap = roster.profile(g, piece).ap
    agenda.push(g, Step.ACT, side=side)


def _enter(g: state.Game, phase: Phase) -> None:
    g.phase = phase
    log.note(g, Happening.PHASE_STARTED, side=g.turn_of, amount=phase)


def run_act(g: state.Game, frame: state.Frame) -> None:
    if g.out_of_time:
        close_action_phase(g)
    else:
        agenda.ask(g, frame.side)


def offer_act(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for piece in roster.of_side(g, frame.side):
        if activation.may_act(g, piece):
            menu.add_deeds(g, out, piece)
    menu.add(out, actions.plain(Kind.END_TURN))


def judge_act(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) == Kind.END_TURN:
        return refusals.FREE
    return activation.judge(g, frame.side, action)


def answer_act(g: state.Game, frame: state.Frame, action: Action) -> None:
    if actions.kind(action) == Kind.END_TURN:
        close_action_phase(g)
    else:
        agenda.repeat(g)
        activation.perform(g, action)


def close_action_phase(g: state.Game) -> None:
    log.note(g, Happening.TURN_ENDED, side=g.turn_of)
    g.active = NO_PIECE
    g.free_shot = NO_PIECE
    g.out_of_time = False
    for side in range(SIDES):
        for piece in roster.of_side(g, Side(side)):
            piece.ap = 0
            piece.acted = False
            piece.turned_free = False
            roster.end_run(piece)
    entries.end_waiting(g, g.turn_of)
    if g.turn_of + 1 < SIDES:
        agenda.push(g, Step.START_SIDE_TURN, side=Side(g.turn_of + 1))
    else:
        agenda.push(g, Step.START_END_PHASE)


def run_start_end_phase(g: state.Game, frame: state.Frame) -> None:
    _enter(g, Phase.END)
    agenda.push(g, Step.CLEAN_UP)
    agenda.push(g, Step.START_WANDERING, item=ObjectId(0))


def run_clean_up(g: state.Game, frame: state.Frame) -> None:
    for side in range(SIDES):
        if g.mission.sides[side].may_watch:
            for piece in roster.of_side(g, Side(side)):
                overwatch.end(g, piece)
    fire.put_out(g)
    agenda.push(g, Step.FINISH_TURN)
    agenda.push(g, Step.REVEAL)


def run_finish_turn(g: state.Game, frame: state.Frame) -> None:
    for side in range(SIDES):
        if command.has_pool(g, Side(side)):
            command.show(g, Side(side))
    g.turn_over = True
    if not victory.settle(g):
        g.turn_over = False
        agenda.push(g, Step.START_TURN)
