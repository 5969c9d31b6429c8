"""Positions under the later rule sets, and their previews."""

import hulkcore
from tests.support import mission, play


def unit(name, facing, *weapons, **keys):
    return {"unit": name, "facing": facing, **({"weapons": weapons} if weapons else {}), **keys}


def watcher(facing, name="terminator"):
    return unit(name, facing, overwatch=True)


def scene(ruleset, diagram, *actions, dice=(), options=None, **keys):
    """The game after the actions, which are played with the dice."""
    written = mission(diagram, ruleset=ruleset, **keys)
    game = hulkcore.Game(written, seed=1, dice=dice, options=options)
    play(game, *actions)
    return game


def odds(game, action):
    preview = game.preview(action)
    return preview["kill"], preview["killed"]


def route(game, name, to, facing):
    (found,) = [each for each in game.reach(name) if (each["to"], each["facing"]) == (to, facing)]
    return found
