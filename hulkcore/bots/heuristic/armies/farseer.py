"""The Farseer's cards. Each is played as soon as it can be, since it lasts the whole turn."""

from hulkcore.bots.heuristic.armies.attacks import Fighter
from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.game.types import Action

_BEST_FIRST = (
    "force-of-asuryan",
    "battle-fate",
    "temporal-freeze",
    "doom",
    "temporal-haste",
    "guide",
    "crystal-seer",
    "storm-of-silence",
    "mind-war",
    "shadow-stalker",
)
_SHOOTING_RANGE = 10


def keep(front: Front) -> Action:
    """A Mind War, if it would cost the enemy a third of his points."""
    points = sum(enemy.unit.ap for enemy in front.enemies)
    is_a_horde = 2 * points >= 3 * front.scene.terrain.rules["hurried_deeds"]
    best_first = ("mind-war",) * is_a_horde + _BEST_FIRST
    return min(front.scene.legal, key=lambda action: best_first.index(action["option"]))


def invoke(front: Front) -> Action | None:
    return next((action for action in front.scene.legal if action["type"] == "invoke"), None)


def target(front: Front) -> Action | None:
    """Whoever is nearest to the other side. A ricochet goes only to an enemy."""
    scene = front.scene
    to_friends = scene.terrain.steps_to(frozenset(each.square for each in front.friends))
    is_for_enemies = scene.pending["purpose"] == "ricochet"
    offered = {
        square: action
        for action in scene.legal
        if (square := scene.aim(action)) is not None
        if scene.enemy_at(square) or not is_for_enemies
    }
    if not offered:
        return None
    return offered[min(offered, key=lambda at: max(to_friends[at], front.steps[at]))]


def hasten(front: Front) -> Action | None:
    model = front.scene.subject
    if Fighter(front, model).is_brawler:
        option = "assault" if front.steps[model.square] == 1 else "move"
    else:
        option = "shoot" if front.steps[model.square] <= _SHOOTING_RANGE else "move"
    return front.scene.answer("choose", option=option)
