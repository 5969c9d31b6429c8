"""Which units and weapons are used in a game, judged by each action and the events that follow."""

from collections import Counter

from hulkcore.content import rulesets

_KINDS_USED = {
    **dict.fromkeys(("shoot", "shoot_and_move", "flame", "melt"), ("gun",)),
    "assault": ("melee", "shield"),
}
_ATTACKS = {*_KINDS_USED, "fire", "salvo", "shout"}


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
