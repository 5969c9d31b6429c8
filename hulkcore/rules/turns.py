"""The sequence of play: set-up, each side's phases, and the end phase."""

from hulkcore.rules import (
    actions,
    activation,
    agenda,
    ambushes,
    bag,
    command,
    entries,
    fire,
    grants,
    gunnery,
    lifts,
    log,
    melting,
    menu,
    overwatch,
    powers,
    psi,
    reinforcement,
    roster,
    smoke,
    state,
    teams,
    victory,
    vision,
)
from hulkcore.rules.armies import fates, obligations, rounds, warlocks
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import cards, casting
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import (
    NO_PIECE,
    SIDES,
    UNKNOWN_COUNTER,
    Action,
    Kind,
    ObjectId,
    Phase,
    Side,
    Step,
)


def first_side(g: state.Game) -> Side:
    return Side.STEALERS if g.mission.rules.stealers_first else Side.MARINES


def set_up(g: state.Game) -> None:
    """The Stealers place their blips, the marines deploy, and then any squads of the Stealers'."""
    if g.mission.has_cards:
        cards.deal(g)
    if g.mission.has_armies:
        warlocks.charge_blades(g)
    agenda.push(g, Step.START_TURN)
    agenda.push(g, Step.VICTORY)
    agenda.push(g, Step.CHOOSE_CARRIER)
    if roster.next_waiting(g, Side.STEALERS, False) != NO_PIECE:
        agenda.push(g, Step.DEPLOY, side=Side.STEALERS)
    agenda.push(g, Step.DEPLOY, side=Side.MARINES)
    reinforcement.draw(g, Side.STEALERS, g.mission.sides[Side.STEALERS].starting_blips)


def take_up_position(g: state.Game, side: Side, command_points: int) -> None:
    """Begin a ready position in the side's action phase. Points below zero are drawn."""
    g.turn = 1
    g.turn_of = side
    log.note(g, Happening.TURN_STARTED, amount=g.turn)
    for piece in roster.by_age(g):
        if roster.is_blip(g, piece) and piece.count == UNKNOWN_COUNTER:
            piece.count = bag.guess(g)
    if g.mission.has_cards:
        cards.deal(g)
    for number in range(SIDES):
        if number == side or not g.mission.rules.command_points_lapse:
            command.deal(g, Side(number), command_points)
        else:
            command.lapse(g, Side(number))
    _open_action_phase(g, side)
    if g.mission.has_armies:
        rounds.open_position(g, side)
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)


def run_start_turn(g: state.Game, frame: state.Frame) -> None:
    g.turn += 1
    log.note(g, Happening.TURN_STARTED, amount=g.turn)
    agenda.push(g, Step.START_SIDE_TURN, side=first_side(g))
    if not _draws_in_own_turn(g):
        command.deal(g, Side.STEALERS, -1)
        _open_command_phase(g, Side.MARINES)
    elif g.turn == 1 and g.mission.rules.own_command_phases:
        command.lapse(g, roster.enemy_of(first_side(g)))


def _draws_in_own_turn(g: state.Game) -> bool:
    return g.mission.rules.command_points_lapse or g.mission.rules.own_command_phases


def _open_command_phase(g: state.Game, side: Side) -> None:
    if not g.mission.has_psykers or g.mission.rules.psi_only_fights or not psi.call_up(g, side):
        command.deal(g, side, -1)
        return
    g.turn_of = side
    command.lapse(g, side)
    _enter(g, Phase.COMMAND)
    agenda.push(g, Step.DEAL_POINTS, side=side)
    agenda.push(g, Step.INSPIRE, side=side)


def run_deal_points(g: state.Game, frame: state.Frame) -> None:
    command.deal(g, frame.side, -1)
    if g.mission.sides[frame.side].timed and psi.call_up(g, frame.side):
        agenda.push(g, Step.BUY_TIME, side=frame.side)


def run_start_side_turn(g: state.Game, frame: state.Frame) -> None:
    g.turn_of = frame.side
    if frame.side != first_side(g):
        _stand_down(g, frame.side)
        if g.mission.rules.own_command_phases:
            command.show(g, frame.side)
    agenda.push(g, Step.START_ACTION_PHASE, side=frame.side)
    if roster.has_extras(g):
        gunnery.recharge(g, frame.side)
        for piece in roster.of_side(g, frame.side):
            roster.kit(g, piece).hauled = 0
        if g.mission.has_cards:
            agenda.push(g, Step.DRAW_CARDS, side=frame.side)
    arrivals = g.mission.sides[frame.side].reinforcements
    if arrivals > 0 and not g.forces[frame.side].in_disarray:
        if _draws_in_own_turn(g):
            command.deal(g, frame.side, -1)
        _enter(g, Phase.REINFORCEMENT)
        if ambushes.may_take(g, frame.side):
            agenda.push(g, Step.AMBUSH, side=frame.side)
        else:
            reinforcement.draw(g, frame.side, arrivals)
    elif _draws_in_own_turn(g):
        _open_command_phase(g, frame.side)


def run_start_action_phase(g: state.Game, frame: state.Frame) -> None:
    _open_action_phase(g, frame.side)
    if g.mission.has_armies:
        rounds.open_phase(g, frame.side)


def _open_action_phase(g: state.Game, side: Side) -> None:
    _enter(g, Phase.ACTION)
    for piece in roster.of_side(g, side):
        piece.ap = roster.profile(g, piece).ap
    teams.open_phase(g, side)
    agenda.push(g, Step.ACT, side=side)
    if g.forces[side].in_disarray:
        for piece in roster.of_side(g, side):
            roster.kit(g, piece).must_convert = (
                roster.is_blip(g, piece) and not roster.profile(g, piece).is_ambush
            )


def _enter(g: state.Game, phase: Phase) -> None:
    g.phase = phase
    log.note(g, Happening.PHASE_STARTED, side=g.turn_of, amount=phase)


def run_act(g: state.Game, frame: state.Frame) -> None:
    if g.mission.has_armies:
        obligations.review(g)
    if not g.out_of_time:
        agenda.ask(g, frame.side, teams.seat_in_hand(g))
    elif g.free_shot != NO_PIECE and g.mission.rules.free_shot_outlasts_timer:
        agenda.repeat(g)
        agenda.push(g, Step.FREE_SHOT, side=g.turn_of)
    else:
        _end_action_phase(g)


def offer_act(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    has_pool = command.has_pool(g, frame.side)
    has_teams = g.mission.has_teams
    for piece in roster.of_side(g, frame.side):
        if not has_teams or teams.is_in_hand(g, piece):
            has_points = has_pool and command.left(g, piece) > 0
            menu.add_deeds(g, out, piece, activation.may_pay_itself(g, piece), has_points)
    if roster.has_extras(g):
        _offer_extras(g, frame.side, out)
    menu.add(out, actions.plain(Kind.END_TURN))


def _offer_extras(g: state.Game, side: Side, out: menu.Menu) -> None:
    if g.mission.has_cards:
        for piece in roster.of_side(g, side):
            if teams.is_in_hand(g, piece):
                casting.offer(g, out, piece)
    if g.mission.has_armies:
        fates.offer(g, side, out)
    if g.mission.has_teams:
        grants.offer(g, out)
        menu.add(out, actions.plain(Kind.HAND_OVER))


def judge_act(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) == Kind.END_TURN:
        return obligations.judge_ending(g)
    if actions.kind(action) == Kind.INVOKE:
        return fates.judge(g, frame.side, action)
    if actions.kind(action) == Kind.HAND_OVER:
        return teams.judge_handing_over(g)
    if actions.kind(action) == Kind.GRANT_CP:
        return grants.judge(g, action)
    return activation.judge(g, frame.side, action)


def answer_act(g: state.Game, frame: state.Frame, action: Action) -> None:
    kind = actions.kind(action)
    if kind == Kind.END_TURN and not teams.has_teammate_to_move(g):
        _end_action_phase(g)
        return
    agenda.repeat(g)
    if kind in (Kind.END_TURN, Kind.HAND_OVER):
        g.free_shot = NO_PIECE
        teams.hand_over(g, kind == Kind.END_TURN)
    elif kind == Kind.GRANT_CP:
        grants.grant(g, action)
    elif kind == Kind.INVOKE:
        fates.invoke(g, frame.side, action)
    else:
        activation.perform(g, action)


def act_at_cost(g: state.Game, deed: Action, cost: int) -> None:
    """`answer_act`, for a caller that has just judged the deed."""
    agenda.repeat(g)
    activation.perform_at_cost(g, g.pieces[actions.slot(deed)], deed, cost)


def _end_action_phase(g: state.Game) -> None:
    is_in_disarray = g.forces[g.turn_of].in_disarray
    if not is_in_disarray and not g.mission.has_armies:
        _close_action_phase(g)
        return
    agenda.push(g, Step.CLOSE_ACTION_PHASE)
    if is_in_disarray:
        agenda.push(g, Step.SCATTER, side=g.turn_of)
    if g.mission.has_armies:
        rounds.close_phase(g, g.turn_of)


def run_close_action_phase(g: state.Game, frame: state.Frame) -> None:
    _close_action_phase(g)


def _close_action_phase(g: state.Game) -> None:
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
    for kit in g.kits:
        kit.just_moved = False
        kit.turn_paid = False
        kit.has_spawned = False
        kit.assaulted = 0
    entries.end_waiting(g, g.turn_of)
    if g.mission.rules.command_points_lapse:
        command.lapse(g, g.turn_of)
    if g.turn_of == first_side(g):
        agenda.push(g, Step.START_SIDE_TURN, side=roster.enemy_of(g.turn_of))
    else:
        agenda.push(g, Step.START_END_PHASE)
    if not roster.has_extras(g):
        return
    if g.mission.has_cards:
        agenda.push(g, Step.UPKEEP)
    if roster.extras(g).ambush_in_hand:
        agenda.push(g, Step.LAY_AMBUSH, side=g.turn_of)
    if g.fire_burns or g.mission.has_smoke or g.mission.has_terrain:
        agenda.push(g, Step.END_SIDE_TURN)
        if g.mission.rules.fire_burns_lingerers and g.turn_of == Side.STEALERS:
            fire.catch_lingerers(g, g.turn_of)


def run_end_side_turn(g: state.Game, frame: state.Frame) -> None:
    vision.remember(g, NO_PIECE)
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)
    has_own_end_phase = g.mission.rules.fire_outlasts_phase and g.turn_of == first_side(g)
    if g.mission.rules.fire_fades_each_phase or has_own_end_phase:
        fire.fade(g)
    if g.mission.has_smoke:
        smoke.end_turn(g)
    if g.turn_of == Side.STEALERS:
        melting.cool(g)
    lifts.close_doors(g)


def run_start_end_phase(g: state.Game, frame: state.Frame) -> None:
    if g.phase != Phase.END:  # psychic markers may have opened it
        _enter(g, Phase.END)
    agenda.push(g, Step.CLEAN_UP)
    agenda.push(g, Step.START_WANDERING, item=ObjectId(0))


def run_clean_up(g: state.Game, frame: state.Frame) -> None:
    _stand_down(g, first_side(g))
    vision.remember(g, NO_PIECE)
    if not g.mission.rules.fire_fades_each_phase:
        fire.fade(g)
    powers.drop_barriers(g)
    agenda.push(g, Step.FINISH_TURN)
    agenda.push(g, Step.REVEAL)


def _stand_down(g: state.Game, side: Side) -> None:
    """Overwatch lasts through one phase of the enemy's, whichever side moves first."""
    if g.mission.sides[side].may_watch:
        for piece in roster.of_side(g, side):
            overwatch.end_turn(g, piece)


def run_finish_turn(g: state.Game, frame: state.Frame) -> None:
    command.end_turn(g, first_side(g))
    if roster.has_extras(g):
        roster.extras(g).seconds_bought = 0
    g.turn_over = True
    if not victory.settle(g):
        g.turn_over = False
        agenda.push(g, Step.START_TURN)
