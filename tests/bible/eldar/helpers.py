"""Positions with Eldar, whose Farseer holds only the cards that a test gives him."""

import dataclasses

import hulkcore
from tests import support
from tests.bible.helpers import FAR_END, unit
from tests.rules.helpers import of_type
from tests.support import EAST, WEST, legal, piece, play

AVENGER, DRAGON, REAPER = "dire-avenger", "fire-dragon", "dark-reaper"
SCORPION, BANSHEE = "striking-scorpion", "howling-banshee"
ASPECTS = (AVENGER, DRAGON, REAPER, SCORPION, BANSHEE)
EXARCHS = tuple(f"{aspect.partition('-')[2]}-exarch" for aspect in ASPECTS)
ELDAR = (*ASPECTS, *EXARCHS, "warlock", "wraithguard")

STEALER = unit("genestealer", WEST)


def model(name, *weapons, facing=EAST, **keys):
    """On the Marines' side. With no weapons it has its own, and a Warlock has no psi points."""
    keys = {"psi": 0, **keys} if name == "warlock" else keys
    return unit(name, facing, **({"weapons": list(weapons)} if weapons else {}), **keys)


def foe(name, *weapons, facing=WEST, **keys):
    return model(name, *weapons, facing=facing, side="stealers", **keys)


def mission(diagram, *cards, **keys):
    """The cards are the hand of the Marines' side, or of the only side that has Eldar."""
    drawn = support.mission(diagram, **{"ruleset": "bible", "victory": [FAR_END], **keys})
    pieces = drawn["start"]["pieces"]
    sides = sorted({each.get("side", "marines") for each in pieces if each["unit"] in ELDAR})
    if sides:
        drawn["start"]["farseer"] = {side: [] for side in sides} | {sides[0]: list(cards)}
    return drawn


def position(diagram, *cards, options=None, seed=1, **keys):
    return hulkcore.Game(mission(diagram, *cards, **keys), seed=seed, options=options)


def enemy_turn(diagram, *cards, **keys):
    return position(diagram, *cards, turn_of="stealers", **keys)


def rolling(game, results, *actions):
    """Play the actions, which must roll exactly these dice, and return their events.

    The dice are counted as they are used: after a re-roll, the events list them as they end up.
    """
    used = game._progress.dice_used
    script = game._setup.dice[:used] + tuple(results)
    game._setup = dataclasses.replace(game._setup, dice=(*script, 1))
    events = play(game, *actions)
    assert game._progress.dice_used - used == len(results)
    game._setup = dataclasses.replace(game._setup, dice=script)
    return events


def decline(game):
    """Play no card, parry or reaction until a side may act, and return the events."""
    events = []
    while game.decision not in ("act", None):
        events += game.apply("pass" if "pass" in legal(game) else game.legal_actions()[0])
    return events


def end_phase(game):
    return play(game, "end_turn") + decline(game)


def next_turn(game):
    return end_phase(game) + end_phase(game)


def has(game, name, key):
    """A key of a piece that is only there while it is set."""
    return piece(game, name).get(key)


def farseer(game, seat="marines", side="marines"):
    return game.view(seat)["armies"][side]["farseer"]


def kill(game, action):
    return game.preview(action)["kill"]


def shots(events):
    return [(shot["piece"], shot["needed"]) for shot in of_type(events, "shot")]


def pitfalls(game):
    features = game.view(None)["terrain"]
    return [tuple(each["squares"][0]) for each in features if each["kind"] == "pitfall"]


def fight(game, action, name="M"):
    """The dice, bonus and parries of that model, in a close assault in which every die is a 3."""
    used = game._progress.dice_used
    game._setup = dataclasses.replace(game._setup, dice=game._setup.dice[:used] + (3,) * 12)
    events = game.apply(action)
    while game.decision in ("parry", "channel"):
        parry = f"{name} parry 3"
        events += game.apply(parry if parry in legal(game) else "pass")
    (fought,) = of_type(events, "assault")
    whose = "" if fought["piece"] == name else "defence_"
    dice = fought[whose + "dice"]
    return (
        len(dice),
        fought[whose + "score"] - max(dice, default=0),
        len(of_type(events, "parried")),
    )


def in_defence(defender):
    return fight(enemy_turn("MG", M=defender, G=STEALER), "G assault 0,0")
