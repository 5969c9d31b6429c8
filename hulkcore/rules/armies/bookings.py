"""What a deed uses up, ends and counts towards, for a model of the later armies."""

from hulkcore.rules import actions, state
from hulkcore.rules.armies import (
    dances,
    discipline,
    prices,
    punishments,
    screams,
    troopers,
    warlocks,
)
from hulkcore.rules.terms import Action, Kind, Step


def begin(g: state.Game, piece: state.Piece, action: Action, cost: int, own_points: int) -> None:
    """It has been paid for, and nothing has come of it yet."""
    kind = actions.kind(action)
    army = troopers.army(g, piece.side)
    if army.is_hurried and cost > 0 and troopers.takes_its_own_action(g, piece):
        army.deeds_left -= 1
    if kind == Kind.CANCEL_OVERWATCH:
        return
    _ready_shot(g, piece, action, cost)
    dances.go_on(g, piece, action)
    warlocks.obey(g, piece, warlocks.needed_for(kind))
    _lose_readiness(troopers.of(g, piece), kind)
    _count(g, piece, action, own_points)
    if g.turn_of == piece.side:
        punishments.note_deed(g, piece, action, own_points)


def _ready_shot(g: state.Game, piece: state.Piece, action: Action, cost: int) -> None:
    """A step that something else has paid for earns none."""
    trooper = troopers.of(g, piece)
    may_earn = actions.kind(action) in (Kind.MOVE, Kind.TURN)
    is_paid_for = g.doing.step == Step.WITHDRAW or dances.includes(g, piece, action)
    trooper.earns_no_shot = may_earn and is_paid_for
    trooper.surcharge = prices.surcharge(g, piece, cost) if may_earn else 0


def _lose_readiness(trooper: state.Trooper, kind: Kind) -> None:
    trooper.stance = False
    trooper.loaded = 0
    trooper.storming = trooper.storming and kind == Kind.SHOOT
    if kind not in (Kind.AIM, Kind.SHOOT, Kind.SHOOT_AND_MOVE):
        trooper.aim = 0


def _count(g: state.Game, piece: state.Piece, action: Action, own_points: int) -> None:
    kind = actions.kind(action)
    trooper = troopers.of(g, piece)
    drill = troopers.drill(g, piece)
    is_an_assault = troopers.is_an_assault(g, piece, action)
    trooper.has_fired |= drill.farseer and troopers.is_a_shot(kind)
    trooper.has_assaulted |= trooper.soloist and is_an_assault
    trooper.locked = drill.needs_orders and is_an_assault and piece.slot == g.active
    if drill.screams and troopers.is_a_move(kind):
        trooper.steps = min(trooper.steps + 1, screams.STEPS_TO_SCREAM)
    if drill.move_only_ap > 0 and not discipline.is_movement(kind):
        trooper.laboured += own_points


def end_activation(g: state.Game, piece: state.Piece) -> None:
    """It is about to lose its points."""
    punishments.note_idling(g, piece, piece.ap)
    dances.end(g, piece)
    troopers.of(g, piece).locked = False
