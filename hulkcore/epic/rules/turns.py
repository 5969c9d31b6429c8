"""The sequence of play."""

from hulkcore.epic.content.terms import other
from hulkcore.epic.rules import close_combat, fields, ground, orders, state, titans, victory
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Step

MOVEMENT_SEGMENTS = ("fall_back", "charge", "advance", "first_fire")
FIRE_SEGMENTS = ("first_fire", "advance", "charge")


def _enter(b: Battle, phase: str) -> None:
    b.phase, b.segment = phase, ""
    if phase == "orders":
        text = f"Turn {b.turn} begins, with the {b.first} side as First Player."
        b.tell("turn_began", text, turn=b.turn, first_player=b.first)
    else:
        b.tell("phase_began", f"The {phase} phase begins.", phase=phase)


def order_phase(b: Battle, step: Step) -> None:
    _enter(b, "orders")
    b.has_new_losses = True
    b.push(*b.each_player("morale"), *b.each_player("begin_orders"), Step("movement_phase"))


def movement_phase(b: Battle, step: Step) -> None:
    _enter(b, "movement")
    if not b.options["staged_reveal"]:
        orders.reveal(b)
    segments = (Step("movement_segment", "", {"segment": name}) for name in MOVEMENT_SEGMENTS)
    b.push(*b.each_player("reveal"), *segments, Step("combat_phase"))


def movement_segment(b: Battle, step: Step) -> None:
    b.segment = step.data["segment"]
    if b.segment == "first_fire":
        orders.reveal(b)
        b.push(Step("titans", b.first))
    else:
        orders.reveal(b, (b.segment,))
        b.push(Step("titans", b.first), *b.each_player("begin_move"))


def combat_phase(b: Battle, step: Step) -> None:
    fields.arm_mines(b)
    _enter(b, "combat")
    orders.reveal(b)
    titans.repair(b)
    close_combat.distract_commanders(b)
    first, *later = (Step("fire_segment", "", {"segment": name}) for name in FIRE_SEGMENTS)
    choices = (*b.each_player("reveal"), *b.each_player("lie_low"))
    b.push(Step("fields"), *choices, first, Step("lapse"), *later, Step("close_combat"))


def fire_segment(b: Battle, step: Step) -> None:
    b.segment = step.data["segment"]
    b.push(Step("titans", b.first), *b.each_player("begin_fire"))


def close_combat_segment(b: Battle, step: Step) -> None:
    b.phase, b.segment = "combat", "close_combat"
    b.push(
        *b.each_player("begin_fire"),
        *b.each_player("heroics"),
        Step("brawls"),
        *b.each_player("assault_titan"),
        *b.each_player("occupy"),
        Step("end_phase"),
    )


def end_phase(b: Battle, step: Step) -> None:
    _enter(b, "end")
    choices = (*b.each_player("end_choices"), *b.each_player("reinforcements"))
    b.push(Step("shake_buildings"), Step("vortices"), *choices, Step("next_turn"))


def next_turn(b: Battle, step: Step) -> None:
    victory.check(b, at_end_of_turn=True)
    if b.over:
        return
    for piece in b.on_table():
        if piece.assaulting and not ground.occupants(b, piece.assaulting, other(piece.side)):
            b.change(piece, assaulting="")
    b.pieces = {name: state.refreshed(each) for name, each in b.pieces.items()}
    b.detachments = {name: state.without_orders(each) for name, each in b.detachments.items()}
    b.turn, b.first = b.turn + 1, other(b.first)
    b.push(Step("order_phase"))
