"""What the later armies do as a side's action phase opens, and as it closes."""

from hulkcore.rules import agenda, roster, state
from hulkcore.rules.armies import bookings, dozing, screams, troopers, warlocks, wounds
from hulkcore.rules.terms import NO_PIECE, Side, Step


def open_position(g: state.Game, side: Side) -> None:
    """A ready position has its psi points already, and perhaps its cards."""
    warlocks.charge_blades(g)
    _push_questions(g, side, not troopers.army(g, side).is_given)
    for army in troopers.host(g).armies:
        army.is_given = False


def open_phase(g: state.Game, side: Side) -> None:
    for piece in roster.of_side(g, side):
        _refresh(troopers.of(g, piece))
    for enemy in roster.of_side(g, roster.enemy_of(side)):
        trooper = troopers.of(g, enemy)
        trooper.screams = 0
        trooper.marked = False
        trooper.frozen = False
    for piece in roster.of_side(g, side):
        warlocks.draw_power(g, piece)
    _push_questions(g, side, True)


def _refresh(trooper: state.Trooper) -> None:
    """All that has lasted from its side's last turn through the enemy's."""
    trooper.rested = trooper.soloist
    trooper.soloist = False
    trooper.orders = 0
    trooper.aim = 0
    trooper.bonus_ap = 0
    trooper.haste = 0
    trooper.steps = 0
    trooper.laboured = 0
    trooper.dozing = False
    trooper.used = False
    trooper.has_fired = False
    trooper.has_assaulted = False
    trooper.stance = False
    trooper.storming = False
    trooper.fated = False
    trooper.guided = False
    trooper.stalking = False
    trooper.half_point = False


def _push_questions(g: state.Game, side: Side, draws: bool) -> None:
    for piece in roster.of_side(g, side):
        is_dim = troopers.drill(g, piece).dim
        troopers.of(g, piece).drowsy = is_dim and not dozing.is_in_contact(g, piece)
    agenda.push(g, Step.FORESEE, side=roster.enemy_of(side))
    agenda.push(g, Step.SOLO, side=side)
    if draws and g.mission.sides[side].has_farseer:
        agenda.push(g, Step.CONSULT, side=side)
    if g.mission.rules.backup:
        agenda.push(g, Step.BACKUP, side=side)


def close_phase(g: state.Game, side: Side) -> None:
    g.free_shot = NO_PIECE
    troopers.host(g).is_bound = False
    troopers.army(g, side).is_hurried = False
    troopers.army(g, side).deeds_left = 0
    for piece in roster.of_side(g, side):
        bookings.end_activation(g, piece)
        piece.ap = 0
    agenda.push(g, Step.STAND_TO, side=side)
    if g.mission.has_commissars:
        agenda.push(g, Step.PUNISH, side=side)


def run_stand_to(g: state.Game, frame: state.Frame) -> None:
    for piece in roster.of_side(g, frame.side):
        screams.scream(g, piece)
        trooper = troopers.of(g, piece)
        trooper.idle_ap = 0
        trooper.last_deed = 0
        trooper.last_cost = 0
    if g.mission.rules.regeneration:
        wounds.regenerate(g, frame.side)
