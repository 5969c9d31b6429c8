"""Small positions for the tests of pictures, files, the terminal and the arena."""

import hulkcore


def piece(name, unit, at=None, **keys):
    side = "imperial" if name.startswith("i") else "rebel"
    return {"id": name, "side": side, "unit": unit, **({"at": at} if at else {}), **keys}


def position(*pieces, phase="orders", **start):
    return {
        "name": "Skirmish",
        "ruleset": "epic",
        "table": [100, 60],
        "buildings": [{"id": "b1", "shape": "cross", "at": [20, 45]}],
        "start": {"phase": phase, "pieces": list(pieces), **start},
    }


DUEL = position(
    piece("i1", "land-raider", [50, 50]), piece("r1", "land-raider", [70, 30], facing=180)
)
AMBUSH = position(
    piece("i1", "land-raider", [50, 50], order="charge"),
    piece("i2", "tactical", status="hidden", commander=True, detachment="Lurkers"),
    piece("r1", "rhino", [70, 10], facing=180, order="advance"),
    phase="movement",
    counters=[
        {"id": "c1", "side": "imperial", "at": [20, 45], "detachment": "Lurkers"},
        {"id": "c2", "side": "imperial", "at": [5, 55]},
    ],
    markers=[{"id": "k1", "kind": "mine", "at": [35, 10], "side": "rebel", "load": "vortex"}],
)


def after(mission, *actions, **settings):
    game = hulkcore.Game(mission, seed=1, **settings)
    for action in actions:
        game.apply(action)
    return game
