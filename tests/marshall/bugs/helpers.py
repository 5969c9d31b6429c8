"""Positions under the Marshall Mod, and its Bugs."""

from tests import support
from tests.rules.helpers import entry, of_type
from tests.support import EAST, WEST, dice, genestealer, play, terminator

BUGS = (
    *("genestealer", "warrior", "broodlord", "termagaunt", "hormagaunt", "lictor", "patriarch"),
    *("hive-tyrant", "tyrant-guard", "biovore", "spore-mine"),
)
_DRAWS = ("blip_drawn", "unit_drawn", "counter_returned")
_DISTANT_END = {"winner": "draw", "reason": "late", "when": [{"type": "turn_ended", "at_least": 9}]}


def position(diagram, **keys):
    """Play goes on even if a side has no piece."""
    return support.position(diagram, ruleset="marshall", victory=[_DISTANT_END], **keys)


def bug_turn(diagram, **keys):
    return position(diagram, turn_of="stealers", **keys)


def unit(name, facing=None, **keys):
    return {"unit": name, **({"facing": facing} if facing else {}), **keys}


def gunner(gun, facing, **keys):
    return terminator(facing, weapons=[gun, "power-fist"], **keys)


def hiding(name, count=1, **keys):
    return support.blip(count, hides=name, **keys)


def pools(game, seat=None):
    """The command points that each pool has left."""
    shown = game.view(seat)["command_points"]
    return {name: p["drawn"] + p.get("granted", 0) - p["spent"] for name, p in shown.items()}


def units(game, side="stealers"):
    return [shown["unit"] for shown in game.view(None)["pieces"] if shown["side"] == side]


def settle(game):
    """Answer with the first legal action until a side may act again. Returns the events."""
    events = []
    while game.decision not in ("act", None):
        events += game.apply(game.legal_actions()[0])
    return events


def fight(name, *rolls):
    """That Bug attacks a terminator who faces it. The last roll is the terminator's."""
    game = bug_turn("MG", M=terminator(EAST), G=unit(name, WEST))
    with dice(game, *rolls):
        (told,) = of_type(play(game, "G assault 0,0"), "assault")
    return told


def reinforced(diagram, bag, *, per_turn=1, seed=1, **keys):
    """At the start of the Bugs' phase. Entry area A leads onto 0,0."""
    keys.setdefault("entries", [entry(0, 0, EAST)])
    game = position(diagram, blips={"per_turn": per_turn, "bag": bag}, seed=seed, **keys)
    game.apply("end_turn")
    return game


def having_drawn(name, diagram, **keys):
    """The first seeded game in which that counter, and not a plain one, comes out first."""
    for seed in range(40):
        game = reinforced(diagram, {name: 1, "1": 2}, seed=seed, **keys)
        draws = [event for event in game.events("stealers") if event["type"] in _DRAWS]
        if name in (draws[0].get("unit"), draws[0].get("hides")):
            return game
    raise AssertionError(f"no {name} was drawn")


def corridor(cp, facing=EAST):
    return bug_turn("M....G", M=terminator(facing), G=genestealer(WEST), cp=cp)
