"""Positions with Tyranids."""

import hulkcore
from tests import support
from tests.bible.helpers import stealer_turn
from tests.rules.helpers import of_type
from tests.support import EAST, blip, play, terminator

ROOM = "\n".join(["......."] * 3 + ["...B..."] + ["......."] * 3)


def fight(creature):
    """Its dice, bonus and parries against a Terminator to its west, as a fight shows them."""
    mission = support.mission("MG", M=terminator(EAST), G=creature)
    game = hulkcore.Game(mission, ruleset="bible", dice=[3] * 12)
    events = game.apply("M assault 1,0")
    while game.decision == "parry":
        events += game.apply("G parry 3")
    (told,) = of_type(events, "assault")
    return len(told["defence_dice"]), told["defence_score"] - 3, len(of_type(events, "parried"))


def nest(count, *broods, diagram=ROOM, **keys):
    """The blip B hides so many, and may be traded for these."""
    return stealer_turn(diagram, **{"B": blip(count), "blips": {"broods": list(broods)}, **keys})


def buy(game, *names):
    """Each goes on the first square, and with the first facing, that is offered."""
    for name in names:
        play(game, f"choose {name}")
        place(game)


def place(game):
    while game.decision in ("place", "face"):
        game.apply(game.legal_actions()[0])


def units(game):
    return [shown["unit"] for shown in game.view(None)["pieces"] if shown["side"] == "stealers"]
