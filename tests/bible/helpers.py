"""Positions under the rule set `bible`."""

import hulkcore
from tests import support
from tests.rules.helpers import of_type
from tests.support import EAST, NORTH, SOUTH, WEST, piece

# The facing that puts an enemy to the east on that side of a model.
FRONT, RIGHT, REAR, LEFT = EAST, NORTH, WEST, SOUTH

FAR_END = {"winner": "draw", "reason": "late", "when": [{"type": "turn_ended", "at_least": 50}]}


def position(diagram, **keys):
    """Play goes on even if a side has no piece."""
    return support.position(diagram, **{"ruleset": "bible", "victory": [FAR_END], **keys})


def stealer_turn(diagram, **keys):
    return position(diagram, turn_of="stealers", **keys)


def corridor(gap):
    """M and G, with G so many squares away."""
    return "M" + "." * (gap - 1) + "G"


def unit(name, facing, **keys):
    return {"unit": name, "facing": facing, **keys}


def armed(facing, *weapons, **keys):
    return unit("terminator", facing, weapons=list(weapons), **keys)


def rolling(game, results, *actions):
    """Play the actions, which must roll exactly these dice, and return their events."""
    with support.dice(game, *results):
        return support.play(game, *actions)


def gun(game, name="M"):
    return [state for state in ("overwatch", "jammed") if piece(game, name)[state]]


def ap(game, name="M"):
    return piece(game, name)["ap"]


def points_left(game, side="marines"):
    pool = game.view(side)["command_points"][side]
    return pool["drawn"] - pool["spent"]


def needed(events):
    return [shot["needed"] for shot in of_type(events, "shot")]


def scores(events):
    (fight,) = of_type(events, "assault")
    return fight["score"], fight["defence_score"]


def sees(game, name, x, y):
    return [x, y] in game.sight(name)["visible"]


def settle(game):
    """Answer with the first legal action until a side may act or react."""
    while game.decision not in ("act", "react", None):
        game.apply(game.legal_actions()[0])


def end_phases(game, count):
    """So many action phases end, with nobody acting."""
    for _ in range(count):
        game.apply("end_turn")
        settle(game)


def defence(marine, diagram="MG", **others):
    """His dice, bonus and parries against a genestealer to his east, as a fight shows them."""
    mission = support.mission(
        diagram, turn_of="stealers", M=marine, G=support.genestealer(WEST), **others
    )
    game = hulkcore.Game(mission, ruleset="bible", dice=[3] * 9)
    x, y = piece(game, "M")["at"]
    events = game.apply(f"G assault {x},{y}")
    while game.decision in ("detonate", "parry"):
        events += game.apply("M parry 3" if game.decision == "parry" else "pass")
    (fight,) = of_type(events, "assault")
    return len(fight["defence_dice"]), fight["defence_score"] - 3, len(of_type(events, "parried"))
