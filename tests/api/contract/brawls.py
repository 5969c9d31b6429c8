"""Small positions that are crowded with whatever a rule set has, so that random play uses it."""

import copy
import functools
import random

import hulkcore
from hulkcore.content import rulesets
from hulkcore.game import decisions, notation
from tests.api.contract import expansions
from tests.game import samples
from tests.harness.crowds import FACINGS
from tests.support import EAST, WEST, genestealer, position, terminator

_FLOOR = [[x, y] for x in range(7) for y in range(4)]
_BULKHEADS = ("plain", "sealing", "crushing")

DECISIONS = set(decisions.NAMES.values()) - {"deploy", "carry", "move_object"}
ACTIONS = notation.KEYS.keys() - {
    *("deploy", "carry", "move_object", "give", "exit", "clear_jam", "reload_other")
}
"""Those that brawls reach. The others need another mission, or too much luck."""


def brawl(name, seed):
    return hulkcore.Game(**settings(name, seed))


@functools.cache
def moments():
    """For each decision and type of action that brawls reach, a game at which it is legal."""
    found, chance = dict(_staged()), random.Random(5)
    for seed in range(1000):
        if {pair[0] for pair in found} >= DECISIONS and {pair[1] for pair in found} >= ACTIONS:
            break
        game = brawl("marshall" if seed % 8 else "2e", seed)
        while not game.is_over and game.version < 60:
            by_type = {action["type"]: action for action in game.legal_actions()}
            for kind, action in by_type.items():
                if (game.decision, kind) not in found:
                    found[game.decision, kind] = copy.copy(game), action
            kind = chance.choice(sorted(by_type))
            game.apply(chance.choice([a for a in game.legal_actions() if a["type"] == kind]))
    return found


def _staged():
    """What only `bible` has."""
    rooms = {"sections": "aab", "rules": {"secure_entries": True}, "ruleset": "bible"}
    rooms["entries"] = [{"name": "A", "onto": [1, 0], "heading": "west"}]
    game = position("M.G", M=terminator(EAST, weapons=["crack"]), G=genestealer(WEST), **rooms)
    for action in map(hulkcore.parse_action, ("M secure A", "M fire 2,0 crack")):
        yield ("act", action["type"]), (copy.copy(game), action)
    game = samples.at_step("last_stand")
    yield ("detonate", "detonate"), (game, hulkcore.parse_action("M detonate"))
    for steps, _ in expansions.played():
        yield from (((game.decision, action["type"]), (game, action)) for game, action in steps)


def settings(name, seed):
    ruleset, chance = rulesets.load(name), random.Random(f"brawl {seed}")
    doorways = [[3, y] for y in range(4)]
    free = chance.sample([at for at in _FLOOR if at not in doorways], 12)
    sides = ["marines"] * 5 + ["stealers"] * 5
    pieces = [_model(ruleset, chance, side, free.pop()) for side in sides]
    for number, marine in enumerate(pieces[:5]):
        marine |= {"id": f"M{number}", "squad": "AB"[number % 2]}
    pieces.append({"unit": "blip", "at": free.pop(), "count": chance.randint(1, 6)})
    pieces.append({"unit": "blip", "entry": "A", "count": chance.randint(1, 6)})
    doors = [{"at": at, "open": chance.random() < 0.6} for at in doorways]
    doors[0]["bulkhead"] = chance.choice(_BULKHEADS)
    carrier = next(each for each in pieces if not ruleset.units[each["unit"]].machine)
    places = chance.sample([{"carrier": carrier["id"]}, {"at": free.pop()}], 2)
    mission = {
        "format": 1,
        "name": f"{name} {seed}",
        "ruleset": name,
        "board": "aaabccc\n" * 4,
        "doors": doors,
        "entries": [
            {"name": "A", "onto": [6, 0], "heading": "west"},
            {"name": "B", "onto": [0, 3], "heading": "north"},
        ],
        "objects": [
            {"name": kind, "kind": kind, **place}
            for kind, place in zip(ruleset.supplies, places, strict=False)
        ],
        "blips": {"per_turn": 2},
        "start": {"turn_of": chance.choice(sides), "pieces": pieces},
    }
    options = {key: _value(option, chance) for key, option in ruleset.options.items()}
    return {"mission": mission, "seed": seed, "options": options | {"max_turns": 4}}


def _model(ruleset, chance, side, at):
    units = [key for key, unit in ruleset.units.items() if unit.side == side and not unit.becomes]
    model = {"unit": chance.choice(units), "at": at, "facing": chance.choice(FACINGS)}
    if model["unit"] == "terminator":
        guns = [key for key, weapon in ruleset.weapons.items() if weapon.kind == "gun"]
        blades = [
            key
            for key, weapon in ruleset.weapons.items()
            if weapon.kind == "melee" and not weapon.both_hands
        ]
        model["weapons"] = [chance.choice(guns), chance.choice(blades)]
    return model


def _value(option, chance):
    return chance.random() < 0.5 if option.minimum is None else chance.randint(1, 2)
