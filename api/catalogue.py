"""Rule sets as a frontend shows them. The keys are those of a file of house rules."""

from collections.abc import Mapping
from typing import Any, cast

from hulkcore import Game, Mission
from hulkcore.content import armoury, decks, keys, rulesets, switches
from hulkcore.game import engines, internals

from . import replies

KEYS = {
    "rules": switches.KEYS,
    "units": keys.of(armoury.Unit),
    "unit_costs": armoury.UNIT_COSTS,
    "weapons": keys.of(armoury.Weapon),
    "weapon_costs": armoury.WEAPON_COSTS,
    "counters": keys.of(armoury.Counter),
    "objects": keys.of(armoury.Supply),
    "side_rules": keys.of(armoury.SideRules),
    "cards": keys.of(decks.Card),
    "powers": keys.of(decks.Spell),
}
OF_EVERY_WEAPON = ("kind", "costs", "range", "ammo")
"""The last two are null for one that is no gun."""


def built_in() -> replies.Rulesets:
    own = [_described(rulesets.load(name)) for name in rulesets.names()]
    return {
        "rulesets": own + [_of_engine(engines.of_ruleset(name)) for name in engines.rulesets()],
        "glossary": {
            part: {name: key.text for name, key in declared.items()}
            for part, declared in KEYS.items()
        },
    }


def as_played(game: Game) -> replies.Ruleset:
    mission = internals.mission(game)
    if engine := engines.of_record(mission):
        return _of_engine(engine, mission)
    scenario = internals.scenario(game)
    played = _described(scenario.ruleset)
    played["rules"] = scenario.rules
    played["bag"] = scenario.mission["blips"]["bag"]
    return played


def of_mission(mission: Mission) -> replies.Ruleset:
    engine = engines.of_record(mission)
    return _of_engine(engine, mission) if engine else _described(rulesets.of_mission(mission))


def _of_engine(engine: Any, mission: object = None) -> replies.Ruleset:
    """Space Hulk's keys are all there, if empty, for the clients that know no other game."""
    own = engine.description.of_ruleset(mission)
    empty = {
        **{key: {} for key in ("counters", "objects", "rules", "bag")},
        **dict.fromkeys(("substitute", "ambush", "deck")),
        "side_rules": {side: vars(armoury.SideRules()) for side in own["sides"]},
    }
    return cast(replies.Ruleset, own | empty)


def _described(ruleset: rulesets.Ruleset) -> replies.Ruleset:
    return {
        "name": ruleset.name,
        "title": ruleset.title,
        "sides": list(ruleset.sides),
        "options": _tables(ruleset.options),
        "units": _tables(ruleset.units),
        "weapons": {name: _weapon(each) for name, each in ruleset.weapons.items()},
        "counters": _tables(ruleset.counters),
        "objects": _tables(ruleset.supplies),
        "side_rules": _tables(ruleset.sides),
        "rules": ruleset.rules,
        "bag": ruleset.filled_bag(ruleset.bag),
        "substitute": ruleset.substitute,
        "ambush": ruleset.ambush_unit,
        "deck": _deck(ruleset),
    }


def _deck(ruleset: rulesets.Ruleset) -> replies.RulesetDeck | None:
    if not any(unit.mastery for unit in ruleset.units.values()):
        return None
    return {"cards": _tables(ruleset.deck.cards), "powers": _tables(ruleset.deck.powers)}


def _tables(named: Mapping[str, object]) -> dict[str, Any]:
    return {name: vars(each) for name, each in named.items()}


def _weapon(weapon: armoury.Weapon) -> dict[str, Any]:
    return {
        name: getattr(weapon, name)
        for name, key in KEYS["weapons"].items()
        if name in OF_EVERY_WEAPON or weapon.kind in key.kinds
    }
