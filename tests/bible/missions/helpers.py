"""Ready positions on the missions' boards, and long walks across them."""

from hulkcore.content import drawing
from tests.marshall.missions import helpers
from tests.marshall.missions.helpers import idle, march
from tests.missions.helpers import ending
from tests.support import piece

NO_BLIPS = {"blips": {"per_turn": 0}}


def model(unit, at, facing, **keys):
    return {"unit": unit, "at": list(at), "facing": facing, **keys}


def on_board(name, changes=None, **keys):
    changes = {"ruleset": "bible", **NO_BLIPS, **(changes or {})}
    return helpers.on_board(name, changes=changes, **keys)


def text(square):
    return ",".join(map(str, square))


def walk(game, name, **legs):
    """So many squares in each direction, opening any door on the way."""
    for facing, steps in legs.items():
        if piece(game, name)["facing"] != facing:
            march(game, name, f"turn {facing}")
        for _ in range(steps):
            ahead = list(drawing.ahead(piece(game, name)["at"], facing))
            if {"at": ahead, "state": "closed"} in game.view(None)["doors"]:
                march(game, name, f"open_door {text(ahead)}")
            march(game, name, f"move {text(ahead)}")
            decline_the_free_shot(game)


def decline_the_free_shot(game):
    if game.decision == "react":
        game.apply("pass")


def climb(game, name, square, facing):
    march(game, name, f"climb {text(square)}", f"face {facing}")


def turn(game):
    return game.view(None)["turn"]


def wait_out(game, last_turn):
    """Returns the ending, which must come as that turn ends and no sooner."""
    while turn(game) < last_turn:
        idle(game)
        assert ending(game) is None
    idle(game)
    assert turn(game) == last_turn
    return ending(game)
