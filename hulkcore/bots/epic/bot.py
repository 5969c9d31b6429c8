"""Hand each decision to the part that knows about it."""

import random
from collections.abc import Callable

from hulkcore.bots.epic import (
    bluffs,
    command,
    garrisons,
    manoeuvres,
    melee,
    muster,
    routes,
    shooting,
)
from hulkcore.bots.epic.outlook import PASS, Outlook
from hulkcore.epic.rules import movement, orders
from hulkcore.epic.rules.state import Action
from hulkcore.game.game import Game

_STRAYS, _MISSES_A_SNAP_SHOT = 0.25, 0.5


def _first_offered(look: Outlook) -> Action:
    """Every chance is taken to regroup, to call for support, or to be a hero in close combat."""
    return look.legal[0]


_DECIDERS: dict[str, Callable[[Outlook], Action]] = {
    "place_building": muster.place_building,
    "buy": muster.buy,
    "dismiss": muster.dismiss,
    "edge": muster.edge,
    "nominate": muster.nominate,
    "deploy": muster.deploy,
    "hide": bluffs.hide,
    "orders": command.order,
    "reveal": garrisons.reveal,
    "move": manoeuvres.move,
    "snap_fire": shooting.snap,
    "lie_low": garrisons.lie_low,
    "fire": shooting.fire,
    "place_marker": bluffs.place_marker,
    "casualty": garrisons.casualty,
    "pair": melee.pair,
    "primary": melee.primary,
    "assault_titan": melee.assault_titan,
    "occupy": garrisons.occupy,
}


def decide(look: Outlook) -> Action:
    return _DECIDERS.get(look.question.decision, _first_offered)(look)


def choose(game: Game, seed: str) -> Action:
    return decide(Outlook(game, game.to_act, seed))


def lapse(game: Game, meant: Action, chance: random.Random) -> Action:
    """What the `easy` level plays in place of a good action. No lapse throws a piece away."""
    if game.decision == "snap_fire" and chance.random() < _MISSES_A_SNAP_SHOT:
        return PASS
    if meant["type"] not in ("order", "move") or chance.random() >= _STRAYS:
        return meant
    b = Outlook(game, game.to_act, "").b
    if meant["type"] == "order":
        permitted = orders.permitted(b, b.detachments[meant["detachment"]])[0]
        strays = [{**meant, "order": each} for each in permitted if each != "fall_back"]
        return chance.choice(strays) if strays else meant
    piece = b.pieces[meant["piece"]]
    options = movement.options(b, piece) if b.order_of(piece) != "fall_back" else []
    moves = [action for action, move in options if routes.is_harmless(b, move)]
    return chance.choice(moves or [meant])
