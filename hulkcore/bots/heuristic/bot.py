"""Hand each decision to the part that knows about it."""

import random
from collections.abc import Callable

from hulkcore.bots import checks
from hulkcore.bots.heuristic import arrivals, deployment, marines, reactions, stealers, terrain
from hulkcore.bots.heuristic.scene import MARINES, STEALERS, Scene
from hulkcore.game import seeds, storage
from hulkcore.game.game import Game
from hulkcore.game.types import Action

_DECIDERS: dict[tuple[str, str], Callable[[Scene], Action | None]] = {
    (MARINES, "deploy"): deployment.deploy_well,
    (MARINES, "carry"): deployment.choose_carrier,
    (MARINES, "act"): marines.act,
    (MARINES, "react"): reactions.react,
    (MARINES, "face"): reactions.face_attacker,
    (MARINES, "place"): arrivals.place_badly,
    (MARINES, "move_object"): arrivals.steer_object,
    (STEALERS, "deploy"): deployment.deploy_badly,
    (STEALERS, "reinforce"): arrivals.reinforce,
    (STEALERS, "act"): stealers.act,
    (STEALERS, "face"): arrivals.face,
    (STEALERS, "place"): arrivals.place_well,
    (STEALERS, "move_object"): arrivals.steer_object,
}


class HeuristicBot:
    """A choice depends only on the seed and on the seat's view, never on earlier choices."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._seed = seeds.given_or_fresh(seed)

    def choose(self, game: Game) -> Action:
        checks.require_live(game)
        legal = game.legal_actions()
        if len(legal) == 1:
            return legal[0]
        view = game.view(game.to_act)
        chance = random.Random(f"{self._seed}:{view['version']}")
        scene = Scene(terrain.of(storage.scenario(game)), view, legal, game.preview, chance)
        decide = _DECIDERS.get((scene.side, view["decision"] or ""))
        return (decide and decide(scene)) or _do_nothing(legal)


def _do_nothing(legal: list[Action]) -> Action:
    return next((action for action in legal if action["type"] in ("end_turn", "pass")), legal[0])
