"""Hand each decision to the part that knows about it."""

import random
from collections.abc import Callable

from hulkcore.bots import checks, tabletop
from hulkcore.bots.heuristic import (
    arrivals,
    deployment,
    fights,
    flamer,
    marines,
    mishaps,
    psyker,
    reactions,
    stealers,
    terrain,
    weapons,
)
from hulkcore.bots.heuristic.armies import command
from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.bots.heuristic.cards import Cards
from hulkcore.bots.heuristic.rough_scene import RoughScene
from hulkcore.bots.heuristic.scene import MARINES, STEALERS, Scene
from hulkcore.game import internals, seeds
from hulkcore.game.game import Game
from hulkcore.game.types import Action

_Decider = Callable[[Scene], Action | None]


def _deploy_for_marines(scene: Scene) -> Action:
    is_marine = scene.subject.side == MARINES
    return deployment.deploy_well(scene) if is_marine else scene.legal[0]


def _deploy_for_stealers(scene: Scene) -> Action:
    is_marine = scene.subject.side == MARINES
    return deployment.deploy_badly(scene) if is_marine else arrivals.stalk(scene)


_DECIDERS: dict[tuple[str, str], _Decider] = {
    (MARINES, "deploy"): _deploy_for_marines,
    (MARINES, "carry"): deployment.choose_carrier,
    (MARINES, "act"): marines.act,
    (MARINES, "react"): reactions.react,
    (MARINES, "template"): flamer.lay_template,
    (MARINES, "extend_flame"): flamer.extend,
    (MARINES, "inspire"): psyker.inspire,
    (MARINES, "detonate"): lambda scene: weapons.detonate(scene, scene.subject),
    (STEALERS, "deploy"): _deploy_for_stealers,
    (STEALERS, "reinforce"): arrivals.reinforce,
    (STEALERS, "act"): stealers.act,
    (STEALERS, "react"): reactions.shoot_back,
    (STEALERS, "substitute"): arrivals.substitute,
    (STEALERS, "ambush"): mishaps.ambush,
}
_FOR_EITHER_SIDE: dict[str, _Decider] = {
    "place": mishaps.place,
    "face": mishaps.face,
    "move_object": arrivals.steer_object,
    "hold_fire": reactions.hold_fire,
    "overkill": reactions.overkill,
    "channel": fights.channel,
    "parry": fights.parry,
    "reroll": fights.reroll,
}
"""A decision that is in neither table is declined: the bot never needs to buy time."""


class HeuristicBot:
    """A choice depends only on the seed and on the seat's view, never on earlier choices."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._seed = seeds.given_or_fresh(seed)

    def choose(self, game: Game) -> Action:
        checks.require_live(game)
        if tabletop.is_epic(game):
            return tabletop.choose(game, self._seed)
        legal = game.legal_actions()
        if len(legal) == 1:
            return legal[0]
        view = game.view(game.to_act)
        chance = random.Random(f"{self._seed}:{view['version']}")
        sort = RoughScene if view.get("terrain") else Scene
        scene = sort(terrain.of(internals.scenario(game)), view, legal, game.preview, chance)
        if "psychic" not in view:
            return _decide(scene)
        cards = Cards(game, scene)
        return cards.answer() or cards.before(_decide(scene))


def _decide(scene: Scene) -> Action:
    if "armies" in scene.view and (for_armies := command.decider(scene)):
        return for_armies(Front(scene)) or _do_nothing(scene.legal)
    decision = scene.view["decision"] or ""
    decide = _DECIDERS.get((scene.side, decision)) or _FOR_EITHER_SIDE.get(decision)
    return (decide and decide(scene)) or _do_nothing(scene.legal)


def _do_nothing(legal: list[Action]) -> Action:
    return next((action for action in legal if action["type"] in ("end_turn", "pass")), legal[0])
