"""Which units and weapons are used in a game, judged by each action and the events that follow."""

from collections import Counter

from hulkcore.content import rulesets
from hulkcore.game.state import position_of
from hulkcore.rules import actions
from hulkcore.rules.armies import troopers
from hulkcore.rules.terms import Kind

_KINDS_USED = {
    **dict.fromkeys(("shoot", "shoot_and_move", "flame", "melt"), ("gun",)),
    "assault": ("melee", "shield"),
}
_ATTACKS = {*_KINDS_USED, "fire", "salvo", "shout"}
_SHARE_OF_ASSAULTS_TAKEN = 0.3
_SHARE_OF_RUNS_KEPT_UP = 0.85


def seldom_chosen(state, rng):
    """Often none. Plain random play hardly fights, and never runs the three steps of a scream."""
    g, legal = position_of(state), state.legal_actions()
    steps = [each for each in legal if actions.kind(each) == Kind.MOVE and g.mission.has_armies]
    runs = [each for each in steps if troopers.drill(g, g.pieces[actions.slot(each)]).screams]
    if runs and rng.random() < _SHARE_OF_RUNS_KEPT_UP:
        return [each for each in runs if actions.slot(each) == g.active] or runs
    is_eager = rng.random() < _SHARE_OF_ASSAULTS_TAKEN
    return [each for each in legal if is_eager and actions.kind(each) == Kind.ASSAULT]


def count(rules, before, action, events):
    """`before` has the pieces by id. A unit is used when it attacks."""
    used = Counter()
    kind, piece = action["type"], before.get(action.get("piece"))
    if kind in _ATTACKS:
        used[f"unit: {piece['unit']}"] += 1
        used.update(_carried(rules, piece, *_KINDS_USED.get(kind, ())))
    for event in events:
        piece = before.get(event.get("piece"))
        if event["type"] == "fired":
            used[f"weapon: {event['weapon']}"] += 1
        elif event["type"] in ("screamed", "shouted") or _is_a_sting(action, event):
            used.update(_carried(rules, piece, "mask"))
    return used


def _is_a_sting(action, event):
    """Nothing else makes a piece shoot as part of its own assault."""
    is_own_shot = event["type"] == "shot" and event["piece"] == action.get("piece")
    return is_own_shot and action["type"] == "assault"


def _carried(rules, piece, *kinds):
    names = piece["weapons"] if piece else ()
    return [f"weapon: {name}" for name in names if rules.weapons[name].kind in kinds]


def everything(ruleset):
    rules = rulesets.load(ruleset)
    units = [f"unit: {name}" for name, unit in rules.units.items() if not unit.becomes]
    return [*units, *(f"weapon: {name}" for name in rules.weapons)]


def never_used(ruleset, done):
    return [each for each in everything(ruleset) if not done[each]]
