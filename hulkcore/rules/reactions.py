"""A model that has seen an enemy act may answer, with command points."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    activation,
    agenda,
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
    state,
    strikes,
    teams,
    turrets,
    vision,
)
from hulkcore.rules.armies import farseer, fates, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import cards, casting, psykers
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Side, Step


def find_witnesses(g: state.Game, side: Side, square: Square, other: Square) -> bool:
    """A side is asked even if it has no secret points left, or the silence would give that away."""
    if not g.mission.rules.reactions or not command.has_pool(g, side):
        return False
    found = False
    for model in roster.of_side(g, side):
        sees = vision.sees(g, model, square) or (other != NOWHERE and vision.sees(g, model, other))
        model.witness = sees and might_react(g, model)
        found |= model.witness
    return found


def might_react(g: state.Game, model: state.Piece) -> bool:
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
    has_gun = may_shoot and roster.can(g, model, Kind.SHOOT)
    if has_gun and shooting.judge_unjammed(g, model, aim) >= 0:
        return True
    if roster.can(g, model, Kind.FLAME) and flamer.judge_shot(g, model, aim) >= 0:
        return True
    has_turret = may_shoot and roster.can(g, model, Kind.FIRE_TURRET)
    if has_turret and turrets.judge_firing(g, model, aim) >= 0:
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
        model.witness = model.witness and might_react(g, model)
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
        if other.witness and might_react(g, other):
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
