"""Small positions that are crowded with whatever a rule set has, so that random play uses it."""

import random

import hulkcore
from hulkcore.content import rulesets
from tests.harness.crowds import FACINGS

_FLOOR = [[x, y] for x in range(7) for y in range(4)]
_BULKHEADS = ("plain", "sealing", "crushing")


def brawl(name, seed):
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
    return hulkcore.Game(mission, seed=seed, options=options | {"max_turns": 4})


def _model(ruleset, chance, side, at):
    units = [key for key, unit in ruleset.units.items() if unit.side == side and not unit.becomes]
    model = {"unit": chance.choice(units), "at": at, "facing": chance.choice(FACINGS)}
    if model["unit"] == "terminator":
        guns = [key for key, weapon in ruleset.weapons.items() if weapon.kind == "gun"]
        blades = [key for key, weapon in ruleset.weapons.items() if weapon.kind == "melee"]
        model["weapons"] = [chance.choice(guns), chance.choice(blades)]
    return model


def _value(option, chance):
    return chance.random() < 0.5 if option.minimum is None else chance.randint(1, 2)
