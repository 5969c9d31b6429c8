"""Positions under the Marshall Mod, and its Marines."""

from tests import support
from tests.support import piece

RELOAD, MISSILES = "flamer-reload", "missile-reload"

_FAR_END = {"winner": "draw", "reason": "late", "when": [{"type": "turn_ended", "at_least": 50}]}


def position(diagram, *, door=None, **keys):
    """It goes on when a side is wiped out. `door` has further keys for every door."""
    if door:
        keys["doors"] = [each | door for each in support.mission(diagram)["doors"]]
    return support.position(diagram, ruleset="marshall", victory=[_FAR_END], **keys)


def bug_phase(diagram, **keys):
    return position(diagram, turn_of="stealers", **keys)


def unit(name, facing, **keys):
    return {"unit": name, "facing": facing, **keys}


def armed(facing, *weapons, **keys):
    return unit("terminator", facing, weapons=list(weapons), **keys)


def librarian(facing, **keys):
    return unit("librarian", facing, **keys)


def techmarine(facing, **keys):
    return unit("techmarine", facing, **keys)


def tarantula(facing, **keys):
    return unit("tarantula", facing, **keys)


def thing(kind=None, name="box", **place):
    return {"name": name, **({"kind": kind} if kind else {}), **place}


def item(game, name="box"):
    return next(each for each in game.view(None)["objects"] if each["id"] == name)


def stacks(game):
    return {tuple(each["at"]): each["markers"] for each in game.view(None)["flame_stacks"]}


def gun(game, name="M"):
    return [state for state in ("overwatch", "jammed") if piece(game, name)[state]]


def scores(events):
    (fight,) = [event for event in events if event["type"] == "assault"]
    return fight["score"], fight["defence_score"]


def needed(events):
    return [event["needed"] for event in events if event["type"] == "shot"]


def rolling(game, results, *actions):
    """Play the actions, which must roll exactly these dice, and return their events."""
    with support.dice(game, *results):
        return support.play(game, *actions)
