"""The choices that come before a model acts: where it deploys, what a blip breeds, and solos."""

from hulkcore.bots.heuristic.armies.attacks import Fighter
from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.game.types import Action
from hulkcore.rules.armies import solos

_MODEL_PRICE = 6
"""What each model that a blip hides is worth."""


def deploy(front: Front) -> Action:
    """As near to the enemy as can be, and facing him."""
    terrain = front.scene.terrain

    def cost(action: Action) -> tuple[int, int]:
        pose = terrain.pose(action["to"], action["facing"])
        return front.steps[pose.square], -front.scene.terrain.descent(front.steps, pose)

    return min(front.scene.legal, key=cost)


def breed(front: Front) -> Action | None:
    """A mixed swarm, in which the dearer are likelier. Blips merge to afford something more."""
    scene = front.scene
    budget, prices = scene.pending["budget"], scene.pending["prices"]
    dearer = [b["price"] for b in scene.view["broods"] if b["available"] and b["price"] > budget]
    merges = [action for action in scene.legal if action["type"] == "merge"]
    pooled = budget + _MODEL_PRICE * sum(scene.pieces[each["piece"]].count for each in merges)
    if merges and dearer and pooled >= min(dearer):
        return merges[0]
    offered = {a["option"]: a for a in scene.legal if a["type"] == "choose"}
    if not offered:
        return None
    weights = [prices[name] for name in offered] + [_MODEL_PRICE * (budget >= _MODEL_PRICE)]
    return scene.chance.choices([*offered.values(), None], weights)[0]


def solo(front: Front) -> Action | None:
    """For the nearest who wants to fight, if the extra points could get him there."""
    scene = front.scene
    offered = [(scene.pieces[a["piece"]], a) for a in scene.legal if a["type"] == "solo"]
    keen = [
        (front.steps[model.square], model.id, action)
        for model, action in offered
        if model.on_board and front.steps[model.square] <= model.unit.ap + solos.POINTS
        if Fighter(front, model).is_brawler
    ]
    return min(keen)[-1] if keen else None
