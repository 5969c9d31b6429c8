"""Decks on which two armies meet, for each pairing of armies."""

import itertools
import random

from hulkcore.content import army_keys, broods, rulesets
from hulkcore.content.armoury import ORDNANCE
from tests.harness import decks

RULESET = "bible"
_OLDER = {
    "terminators": ("terminator",),
    "power-armour": ("power_armour",),
    "genestealers": ("stealer", "hybrid"),
}
"""The classes of target that make up each army which no unit names as its own."""
ARMIES = (*_OLDER, *army_keys.ARMIES)
PAIRINGS = {
    f"{one}-v-{other}": (one, other)
    for one, other in itertools.combinations_with_replacement(ARMIES, 2)
}

_WITH_BLIPS = ("genestealers", "tyranids")
_MOST_ON_A_SIDE = 6
_BROODS_ON_OFFER = 5
_SHARE_REARMED = 0.5
_SHARE_ON_OVERWATCH = 0.3
_SHARE_WOUNDED = 0.4
_SHARE_WITH_PSYCHIC_CARDS = 0.15
_SHARE_WITH_A_GIVEN_HAND = 0.6


def battle(pairing, seed):
    """Only the Stealers have blips, so an army that has any takes that side if it can."""
    rng, rules = random.Random(f"{pairing} {seed}"), rulesets.load(RULESET)
    made = decks.deck(f"{pairing} {seed}", RULESET)
    armies = sorted(rng.sample(PAIRINGS[pairing], 2), key=_WITH_BLIPS.__contains__)
    made["name"] = f"{armies[0]} against {armies[1]}"
    made["rules"] |= {"backup": True, "regeneration": True, "hurried_deeds": rng.choice([2, 30])}
    if rng.random() < _SHARE_WITH_PSYCHIC_CARDS:
        made["house_rules"] = {"rules": {"psychic_cards": True}}
    start, placed = made["start"], made["start"]["pieces"]
    start["pieces"] = []
    for item in (each for each in made["objects"] if "carrier" in each):
        carrier = item.pop("carrier")
        item["at"] = next(each["at"] for each in placed if each["id"] == carrier)
    for side, army in zip(rules.sides, armies, strict=True):
        own = [each for each in placed if each.get("side", rules.units[each["unit"]].side) == side]
        places = [each for each in own if "facing" in each][:_MOST_ON_A_SIDE]
        models = [_model(rng, rules, army, side, place) for place in places]
        start["pieces"] += models
        has_farseer = any(rules.units[each["unit"]].farseer for each in models)
        if has_farseer and rng.random() < _SHARE_WITH_A_GIVEN_HAND:
            hand = rng.sample(broods.FARSEER_CARDS, broods.LARGEST_GIVEN_HAND)
            start.setdefault("farseer", {})[side] = hand
    if armies[1] in _WITH_BLIPS:
        start["pieces"] += [each for each in placed if "facing" not in each]
    else:
        made["blips"]["per_turn"] = 0
    if priced := [name for name in units_of(rules, armies[1]) if rules.units[name].price]:
        offered = rng.sample(priced, min(len(priced), _BROODS_ON_OFFER))
        made["blips"]["broods"] = [_brood(rng, rules, name) for name in offered]
    return made


def units_of(rules, army):
    classes = _OLDER.get(army, ())
    return [
        name
        for name, unit in rules.units.items()
        if (unit.army == army if unit.army else unit.target_class in classes) and not unit.becomes
    ]


def _spare_weapons(rules, army):
    """The Guard has few of its own, and takes the older ones too. A gun brings its modes."""
    owners = {"guard": ("guard", None)}.get(army, (None if army in _OLDER else army,))
    return [name for name, each in rules.weapons.items() if each.army in owners and not each.rounds]


def _model(rng, rules, army, side, place):
    name = rng.choice(units_of(rules, army))
    unit = rules.units[name]
    weapons = list(unit.weapons)
    while rng.random() < _SHARE_REARMED:
        weapons = _rearmed(rules, unit, weapons, rng.choice(_spare_weapons(rules, army)))
    model = {key: place[key] for key in ("id", "at", "facing")}
    model |= {"unit": name, "side": side, "weapons": weapons}
    if unit.army or side == "marines":
        model["squad"] = rng.choice("aab")
    gun = rules.weapon_of("gun", weapons)
    if gun and gun.overwatch_range and rng.random() < _SHARE_ON_OVERWATCH:
        model["overwatch"] = True
    if unit.wounds > 1 and rng.random() < _SHARE_WOUNDED:
        model["wounds"] = rng.randint(1, unit.wounds)
    return model


def _rearmed(rules, unit, weapons, new):
    """It gives up whatever cannot go with the new weapon."""
    kept = [each for each in weapons if _go_together(rules, unit, each, new)]
    return [*kept, new]


def _go_together(rules, unit, *names):
    one, other = (rules.weapons[name] for name in names)
    kinds = {one.kind, other.kind}
    if len(kinds) == 1 or one.both_hands or other.both_hands:
        return False
    if "shield" in kinds and (one.pair or other.pair):
        return False
    return not (unit.gun_or_blades and "gun" in kinds and ORDNANCE not in kinds)


def _brood(rng, rules, name):
    unit = rules.units[name]
    weapons = list(unit.weapons)
    if unit.arms and rng.random() < _SHARE_REARMED:
        weapons = _rearmed(rules, unit, weapons, rng.choice(unit.arms))
    return {"unit": name, "weapons": weapons}
