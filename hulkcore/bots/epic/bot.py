"""Hand each decision to the part that knows about it."""

import random

from hulkcore.bots.epic import bluffs, retreat
from hulkcore.bots.epic.outlook import DONE, Outlook
from hulkcore.epic import previews
from hulkcore.epic.rules import ground, movement
from hulkcore.epic.rules.state import Action
from hulkcore.game.game import Game

_MISSES_A_SNAP_SHOT = 0.5


def choose(game: Game, seed: str) -> Action:
    return decide(Outlook(game, game.to_act, seed))


def lapse(game: Game, meant: Action, chance: random.Random) -> Action:
    """What the `easy` level plays in place of a good action."""
    if game.decision == "snap_fire" and chance.random() < _MISSES_A_SNAP_SHOT:
        return {"type": "pass"}
    return meant


def buy_troops(look: Outlook) -> Action:
    return (look.offered("buy") or look.legal[-1:])[0]


def decide(look: Outlook) -> Action:
    b, decision = look.b, look.question.decision
    if decision in ("hide", "place_marker"):
        return getattr(bluffs, decision)(look)  # type: ignore[no-any-return]
    if decision == "buy":
        return buy_troops(look)
    if decision == "orders":
        orders = look.offered("order")
        return next((each for each in orders if each["order"] == "advance"), orders[0])
    if decision in ("fire", "snap_fire"):
        return max(reversed(look.legal), key=lambda each: previews.preview(b, each)["kill"])
    if decision == "move":
        return retreat.fall_back(look) or _approach(look)
    return DONE if decision in ("reveal", "lie_low") else look.legal[0]


def _approach(look: Outlook) -> Action:
    options = movement.options(look.b, look.b.pieces[look.b.waiting[0]])
    gaps = [
        (min((ground.gap(move.piece, foe) for foe in look.foes), default=0), action)
        for action, move in options
        if move.ending == "stop"
    ]
    return min(gaps, key=lambda each: each[0])[1] if gaps else look.legal[-1]
