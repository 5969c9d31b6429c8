"""The agenda: take steps until one has to ask, and take its answer."""

from hulkcore.epic.rules import (
    close_combat,
    collisions,
    deployment,
    end_phase,
    fields,
    firing,
    forces,
    hidden,
    melee,
    movement,
    orders,
    pairing,
    scenery,
    support,
    titans,
    travel,
    turns,
    victory,
)
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import Question, Run, passes
from hulkcore.epic.rules.state import Action
from hulkcore.errors import IllegalAction

STEPS: dict[str, Run] = {
    "set_up": scenery.begin,
    "choose_ground": scenery.choose_ground,
    "begin_deployment": deployment.begin,
    "order_phase": turns.order_phase,
    "morale": orders.roll_morale,
    "begin_orders": orders.begin,
    "movement_phase": turns.movement_phase,
    "movement_segment": turns.movement_segment,
    "titans": titans.take_turns,
    "begin_move": movement.begin,
    "combat_phase": turns.combat_phase,
    "fields": fields.before_combat,
    "fire_segment": turns.fire_segment,
    "begin_fire": firing.begin,
    "lapse": support.lapse,
    "close_combat": turns.close_combat_segment,
    "brawls": pairing.begin,
    "end_phase": turns.end_phase,
    "shake_buildings": end_phase.shake_buildings,
    "vortices": fields.at_end_of_turn,
    "reinforcements": deployment.reinforce,
    "next_turn": turns.next_turn,
}
QUESTIONS: dict[str, Question] = {
    "place_building": scenery.PLACE_BUILDING,
    "buy": forces.BUY,
    "dismiss": forces.DISMISS,
    "edge": scenery.EDGE,
    "nominate": scenery.NOMINATE,
    "deploy": deployment.DEPLOY,
    "hide": deployment.HIDE,
    "orders": orders.QUESTION,
    "reveal": hidden.REVEAL,
    "move": movement.QUESTION,
    "travel": travel.QUESTION,
    "overrun": collisions.OVERRUN,
    "lie_low": hidden.LIE_LOW,
    "fire": firing.QUESTION,
    "place_marker": support.PLACE_MARKER,
    "casualty": hidden.CASUALTY,
    "heroics": close_combat.HEROICS,
    "pair": pairing.QUESTION,
    "assault": melee.QUESTION,
    "assault_titan": titans.ASSAULT,
    "occupy": close_combat.OCCUPY,
    "end_choices": end_phase.QUESTION,
}
_ONCE_ASKED = QUESTIONS | {
    name: QUESTIONS[name]._replace(is_due=lambda b, step: True)
    for name in ("reveal", "travel", "fire", "end_choices")
}
"""These can be declined, so a record saved at one opens even if today's rules would not ask it."""


def question(b: Battle) -> Question:
    """The one that is being asked."""
    if b.over:
        raise IllegalAction("game_over", "the game is over")
    return _ONCE_ASKED[b.agenda[-1].name]


def advance(b: Battle) -> None:
    while not b.over:
        if b.has_new_losses and b.phase != "setup":
            b.has_new_losses = False
            victory.check(b)
        elif (name := b.agenda[-1].name) in STEPS:
            STEPS[name](b, b.agenda.pop())
        elif QUESTIONS[name].is_due(b, b.agenda[-1]):
            break
        else:
            QUESTIONS[name].close(b, b.agenda.pop())
    b.has_new_losses = False


def answer(b: Battle, action: Action) -> None:
    """Raises IllegalAction, perhaps with the position half changed: play on a copy."""
    asked, step, kind = question(b), b.agenda[-1], action["type"]
    if kind == asked.ends:
        asked.check_end(b, step)
        asked.close(b, b.agenda.pop())
    elif kind in asked.answers:
        asked.answers[kind](b, step, action)
    else:
        kinds = ", ".join(filter(None, (*asked.answers, asked.ends)))
        message = f"the decision is {asked.decision}, which takes {kinds}, and not {kind}"
        raise IllegalAction("wrong_decision", message)


def legal_actions(b: Battle) -> list[Action]:
    if b.over:
        return []
    asked, step = question(b), b.agenda[-1]
    found = list(asked.offer(b, step))
    if asked.ends and passes(asked.check_end, b, step):
        found.append({"type": asked.ends})
    return found
