"""What follows a deed: overwatch, blips coming into sight, and a reaction by a witness."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    activation,
    agenda,
    aims,
    assault,
    command,
    flamer,
    log,
    menu,
    native,
    objects,
    ordnance,
    overwatch,
    powers,
    questions,
    refusals,
    restraints,
    roster,
    shooting,
    snap_fire,
    squares,
    state,
    strikes,
    teams,
    turrets,
    victory,
    vision,
)
from hulkcore.rules.armies import farseer, fates, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import cards, casting, psykers
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Side, Step


def run_aftermath(g: state.Game, frame: state.Frame) -> None:
    """`frame.remaining` is the deed's `activation.Stir`."""
    if frame.remaining == activation.Stir.MAY_END_GAME and victory.settle(g):
        return
    if g.mission.rules.shots_precede_answers and _awaits_free_shot(g, frame):
        agenda.repeat(g)
        agenda.push(g, Step.FREE_SHOT, side=frame.side)
        agenda.push(g, Step.REVEAL)
        return
    enemy = roster.enemy_of(frame.side)
    other = _other_scene(g, frame)
    seen = other if frame.square == NOWHERE else frame.square
    if seen != NOWHERE and _find_witnesses(g, enemy, seen, other):
        if g.mission.rules.reactions_spare_bystanders:
            roster.extras(g).provoker_at = _actor_at(g, frame)
        if g.mission.rules.joint_reactions:
            agenda.push(g, Step.COMMITMENTS, side=enemy)
        agenda.push(g, Step.REACT, side=enemy, square=seen)
    if other != NOWHERE and g.mission.rules.doors_provoke and _is_blip_at(g, _actor_at(g, frame)):
        agenda.push(g, Step.FIRE_AT_OPENER, side=enemy, square=_actor_at(g, frame))
    agenda.push(g, Step.REVEAL)
    if draws_fire(g, frame):
        snap_fire.provoke(g, enemy, g.pieces[frame.piece])
    if frame.remaining == activation.Stir.NOTHING and agenda.top(g).step == Step.REVEAL:
        agenda.drop_top(g)


def _awaits_free_shot(g: state.Game, aftermath: state.Frame) -> bool:
    """Whether a step or a turn that has earned a shot could be answered before it."""
    if aftermath.piece == NO_PIECE or aftermath.piece != g.free_shot:
        return False
    enemy = roster.enemy_of(aftermath.side)
    may_react = g.mission.rules.reactions and command.has_pool(g, enemy)
    if not may_react and not g.mission.sides[enemy].may_watch:
        return False
    for model in roster.of_side(g, enemy):
        if may_react and _might_react(g, model) and vision.sees(g, model, aftermath.square):
            return True
        if snap_fire.is_watching(g, model, g.pieces[aftermath.piece]):
            return True
    return False


def draws_fire(g: state.Game, aftermath: state.Frame) -> bool:
    return aftermath.piece != NO_PIECE and g.pieces[aftermath.piece].serial != 0


def _actor_at(g: state.Game, aftermath: state.Frame) -> Square:
    """The aftermath does not name a blip, which is noticed only if it stands and works a door."""
    return roster.extras(g).mover_was_at if aftermath.square == NOWHERE else aftermath.square


def _is_blip_at(g: state.Game, square: Square) -> bool:
    if square == NOWHERE or not squares.is_occupied(g, square):
        return False
    return roster.is_blip(g, squares.occupant(g, square))


def run_fire_at_opener(g: state.Game, frame: state.Frame) -> None:
    """A blip has worked a door. If that has converted it, the model on its square draws fire."""
    if squares.is_occupied(g, frame.square) and not _is_blip_at(g, frame.square):
        vision.remember(g, NO_PIECE)
        agenda.push(g, Step.REVEAL)
        snap_fire.provoke(g, frame.side, squares.occupant(g, frame.square))


def _other_scene(g: state.Game, aftermath: state.Frame) -> Square:
    """Where else the deed could be seen: the square that was left, a birth, or a door."""
    rules = g.mission.rules
    if rules.departures_provoke and aftermath.piece != NO_PIECE:
        has_stepped = g.kits[aftermath.piece].just_moved
        if has_stepped:
            return roster.extras(g).mover_was_at
        if roster.extras(g).born_at != NOWHERE:
            return roster.extras(g).born_at
    if rules.doors_provoke and aftermath.side == g.turn_of:
        return roster.extras(g).changed_door
    if rules.closing_doors_provoke and aftermath.side == g.turn_of:
        doorway = roster.extras(g).changed_door
        if doorway != NOWHERE and squares.has_closed_door(g, doorway):
            return doorway
    return NOWHERE


def _find_witnesses(g: state.Game, side: Side, square: Square, other: Square) -> bool:
    """A side is asked even if it has no secret points left, or the silence would give that away."""
    if not g.mission.rules.reactions or not command.has_pool(g, side):
        return False
    found = False
    for model in roster.of_side(g, side):
        sees = vision.sees(g, model, square) or (other != NOWHERE and vision.sees(g, model, other))
        model.witness = sees and _might_react(g, model)
        found |= model.witness
    return found


def _might_react(g: state.Game, model: state.Piece) -> bool:
    if not roster.has_extras(g):
        return command.may_have_some(g, model)
    if g.mission.has_cards and (roster.kit(g, model).drained or cards.table(g).dazed == model.slot):
        return False
    if g.mission.has_armies:
        if troopers.drill(g, model).farseer and farseer.holds_a_card(g, model.side):
            return True
        if troopers.of(g, model).frozen or troopers.of(g, model).dozing:
            return False
    return command.may_have_some(g, model) and not roster.profile(g, model).machine


@native.exported
def is_target(g: state.Game, piece: state.Piece) -> bool:
    """Whether a witness could attack it, had he the points and no jam. Play never asks this."""
    if piece.at == NOWHERE or roster.is_blip(g, piece):
        return False
    for model in roster.of_side(g, roster.enemy_of(piece.side)):
        is_asked = model.witness and teams.is_in_hand(g, model)
        if is_asked and _could_attack(g, model, actions.aimed(piece.at)):
            return True
    return False


def _could_attack(g: state.Game, model: state.Piece, aim: Action) -> bool:
    if objects.has_hands_full(g, model):
        return False
    if psykers.may_play(g, model) and vision.sees(g, model, actions.square(aim)):
        return True
    may_shoot = not restraints.is_bystander(g, model, actions.square(aim))
    if (
        may_shoot
        and roster.can(g, model, Kind.SHOOT)
        and shooting.judge_unjammed(g, model, aim) >= 0
    ):
        return True
    if roster.can(g, model, Kind.FLAME) and flamer.judge_shot(g, model, aim) >= 0:
        return True
    if (
        may_shoot
        and roster.can(g, model, Kind.FIRE_TURRET)
        and turrets.judge_firing(g, model, aim) >= 0
    ):
        return True
    for weapon in range(len(g.mission.ordnance) if may_shoot else 0):
        is_deadly = strikes.can_strike(g, g.mission.ordnance[weapon], actions.square(aim))
        if is_deadly and ordnance.judge(g, model, actions.aimed(actions.square(aim), weapon)) >= 0:
            return True
    if roster.can(g, model, Kind.STORM) and powers.judge_storm(g, model, aim) >= 0:
        return True
    return roster.can(g, model, Kind.ASSAULT) and assault.judge(g, model, aim) >= 0


def run(g: state.Game, frame: state.Frame) -> None:
    """Each seat that has a witness is asked in turn."""
    for model in roster.of_side(g, frame.side):
        model.witness = model.witness and _might_react(g, model)
        if model.witness and g.to_act == Side.NONE:
            teams.ask_owner(g, model)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for model in roster.of_side(g, frame.side):
        if not teams.is_in_hand(g, model):
            continue
        if model.witness:
            has_points = command.left(g, model) > 0
            menu.add_deeds(g, out, model, activation.may_pay_itself(g, model), has_points)
            if g.mission.has_cards:
                casting.offer(g, out, model)
        elif model.overwatch:
            menu.add(out, actions.by(model.slot, Kind.CANCEL_OVERWATCH))
    if g.mission.has_armies:
        fates.offer(g, frame.side, out)
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    kind = actions.kind(action)
    if kind == Kind.PASS:
        return refusals.FREE
    if kind == Kind.INVOKE:
        return fates.judge(g, frame.side, action)
    if actions.SHAPES[kind].deed and kind != Kind.CANCEL_OVERWATCH:
        model = g.pieces[actions.slot(action)]
        if model.side == frame.side and not model.witness:
            return refusals.refuse(Refusal.NOT_A_WITNESS)
    return activation.judge(g, frame.side, action)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    kind = actions.kind(action)
    if kind == Kind.CANCEL_OVERWATCH:
        overwatch.end(g, g.pieces[actions.slot(action)])
        agenda.repeat(g)
    elif kind == Kind.PASS:
        _pass(g, frame)
    elif kind == Kind.INVOKE:
        agenda.repeat(g)
        fates.invoke(g, frame.side, action)
    elif g.mission.rules.joint_reactions:
        _commit(g, g.pieces[actions.slot(action)], action)
    else:
        for model in roster.of_side(g, frame.side):
            model.witness = False
        model = g.pieces[actions.slot(action)]
        activation.begin(g, model, action)
        carry_out(g, model, action)


def _pass(g: state.Game, frame: state.Frame) -> None:
    for model in roster.of_side(g, frame.side):
        model.witness = model.witness and not teams.is_in_hand(g, model)
    g.free_shot = NO_PIECE
    questions.note_pass(g)
    if g.mission.has_teams:
        agenda.repeat(g)


def _commit(g: state.Game, model: state.Piece, action: Action) -> None:
    """It is paid for now, and done when every witness has chosen."""
    activation.begin(g, model, action)
    model.witness = False
    roster.kit(g, model).committed = action
    for other in roster.of_side(g, model.side):
        if other.witness and _might_react(g, other):
            log.note(g, Happening.REACTION_COMMITTED, model.slot)
            break
    agenda.repeat(g)


def run_commitments(g: state.Game, frame: state.Frame) -> None:
    """Oldest model first. One whose target has gone, or whose way is shut, has lost its points."""
    for model in roster.of_side(g, frame.side):
        action = Action(roster.kit(g, model).committed)
        if action == actions.NOTHING:
            continue
        roster.kit(g, model).committed = actions.NOTHING
        agenda.repeat(g)
        if activation.judge_deed(g, model, action) >= 0:
            carry_out(g, model, action)
        else:
            log.note(g, Happening.REACTION_WASTED, model.slot)
        return


def carry_out(g: state.Game, model: state.Piece, action: Action) -> None:
    if actions.kind(action) in (Kind.MOVE, Kind.TURN):
        agenda.push(g, Step.FREE_SHOT, side=model.side)
    activation.carry_out(g, model, action)


def run_free_shot(g: state.Game, frame: state.Frame) -> None:
    if g.free_shot == NO_PIECE:
        return
    shooter = g.pieces[g.free_shot]
    if _has_shot(g, shooter) and _may_afford_shot(g, shooter):
        frame.piece = shooter.slot
        teams.ask_owner(g, shooter)
    else:
        g.free_shot = NO_PIECE


def _has_surcharge(g: state.Game, shooter: state.Piece) -> bool:
    return g.mission.has_armies and troopers.of(g, shooter).surcharge > 0


def _may_afford_shot(g: state.Game, shooter: state.Piece) -> bool:
    """As far as the enemy can tell."""
    if not _has_surcharge(g, shooter) or troopers.of(g, shooter).half_point:
        return True
    return shooter.ap > 0 or command.may_have_some(g, shooter)


def _has_shot(g: state.Game, shooter: state.Piece) -> bool:
    for square in aims.in_arc(g, aims.spot(g, shooter)):
        shot = actions.by(shooter.slot, Kind.SHOOT, actions.aimed(square))
        if activation.judge_deed(g, shooter, shot) >= 0:
            return True
        shot = actions.by(shooter.slot, Kind.MELT, actions.aimed(square))
        if roster.can(g, shooter, Kind.MELT) and activation.judge_deed(g, shooter, shot) >= 0:
            return True
        for weapon in range(len(g.mission.ordnance)):
            shot = actions.by(shooter.slot, Kind.FIRE, actions.aimed(square, weapon))
            if _is_mobile(g, shot) and activation.judge_deed(g, shooter, shot) >= 0:
                return True
    for item in range(_objects_to_try(g, shooter)):
        shot = actions.by(shooter.slot, Kind.SHOOT_OBJECT, actions.aimed(detail=item))
        if activation.judge_deed(g, shooter, shot) >= 0:
            return True
    shout = actions.by(shooter.slot, Kind.SHOUT)
    return roster.can(g, shooter, Kind.SHOUT) and activation.judge_deed(g, shooter, shout) >= 0


def _is_mobile(g: state.Game, action: Action) -> bool:
    """Whether it fires ordnance that may take a free shot."""
    return actions.kind(action) == Kind.FIRE and ordnance.weapon_of(g, action).fires_on_the_move


def _objects_to_try(g: state.Game, shooter: state.Piece) -> int:
    return len(g.items) if roster.can(g, shooter, Kind.SHOOT_OBJECT) else 0


def offer_free_shot(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    shooter = g.pieces[frame.piece]
    for square in aims.in_arc(g, aims.spot(g, shooter)):
        shot = actions.by(frame.piece, Kind.SHOOT, actions.aimed(square))
        menu.add(out, shot)
        if _has_surcharge(g, shooter):
            menu.add(out, actions.commanded(shot))
        if roster.can(g, shooter, Kind.MELT):
            shot = actions.by(frame.piece, Kind.MELT, actions.aimed(square))
            menu.add(out, shot)
            menu.add(out, actions.commanded(shot))
        for weapon in range(len(g.mission.ordnance)):
            menu.add(out, actions.by(frame.piece, Kind.FIRE, actions.aimed(square, weapon)))
    for item in range(_objects_to_try(g, shooter)):
        shot = actions.by(frame.piece, Kind.SHOOT_OBJECT, actions.aimed(detail=item))
        menu.add(out, shot)
        if _has_surcharge(g, shooter):
            menu.add(out, actions.commanded(shot))
    if roster.can(g, shooter, Kind.SHOUT):
        menu.add(out, actions.by(frame.piece, Kind.SHOUT))
        menu.add(out, actions.commanded(actions.by(frame.piece, Kind.SHOUT)))
    menu.add(out, actions.plain(Kind.PASS))


def judge_free_shot(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    is_other_shot = actions.kind(action) in (Kind.SHOOT_OBJECT, Kind.MELT, Kind.SHOUT)
    is_other_shot = is_other_shot or _is_mobile(g, action)
    kind = actions.kind(action) if is_other_shot else Kind.SHOOT
    form = questions.judge_form(frame, action, kind)
    return form if form < 0 else activation.judge(g, frame.side, action)


def answer_free_shot(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        g.free_shot = NO_PIECE
        questions.note_pass(g)
        return
    if frame.side == g.turn_of and agenda.top(g).step == Step.AFTERMATH:
        agenda.drop_top(g)  # the step and its shot are answered once, after the shot
    activation.perform(g, action)
