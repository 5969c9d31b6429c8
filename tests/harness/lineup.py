"""Which games there are to play: missions, the rule sets that they suit, and options."""

import functools
import random

import hulkcore
from hulkcore.content import missions, rulesets
from hulkcore.content.seating import SEAT_OPTIONS, Seating
from tests.harness import armies, covens, crowds, decks, fieldings, menageries

PSYCHIC = "psychic"
GENERATED = ("crowds", "menageries", "decks", PSYCHIC)
"""Small crowded positions."""
ROSTERS = "rosters"
ARMIES = "armies"
"""It stands for all of `armies.PAIRINGS`."""
_MOST_SEATS = 3
_LEFT_TO_THE_MISSION = ("max_turns", "psychic_cards")


@functools.cache
def suits(name, ruleset):
    """The first edition's units make up the crowds, and the later rule sets' the menageries."""
    if name == ROSTERS:
        return any(listed["ruleset"] == ruleset for listed in hulkcore.force_lists())
    if name in armies.PAIRINGS:
        return ruleset == armies.RULESET
    if name == "decks":
        return rulesets.load(ruleset).rules["terrain"]
    if name == PSYCHIC:
        return "psychic_cards" in rulesets.load(ruleset).options
    if name in GENERATED:
        return name == "crowds" or not rulesets.load(ruleset).is_compact
    try:
        missions.read(name, ruleset)
    except hulkcore.InvalidMission:
        return False
    return True


def pairs(names):
    every = [(name, ruleset) for ruleset in hulkcore.ruleset_names() for name in names]
    return [pair for pair in every if suits(*pair)]


def mission(name, ruleset, seed):
    if name == ROSTERS:
        return fieldings.fielding(seed)
    if name in armies.PAIRINGS:
        return armies.battle(name, seed)
    if name == "decks":
        return decks.deck(seed, ruleset)
    if name == PSYCHIC:
        return covens.coven(seed, ruleset)
    if name not in GENERATED:
        return name
    made = crowds.crowd(seed) if name == "crowds" else menageries.menagerie(seed, ruleset)
    if rulesets.load(ruleset).rules["bulky_objects"]:
        _stand_carriers_down(made)
    return made


def _stand_carriers_down(made):
    carriers = {item.get("carrier") for item in made["objects"]}
    for piece in made["start"]["pieces"]:
        if piece["id"] in carriers:
            piece.pop("overwatch", None)
            piece.pop("on_guard", None)


def any_options(source, ruleset, seed):
    """Every option but the turn limit and the cards, at random. Each marine seat needs a squad."""
    rng, rules = random.Random(f"options {seed}"), rulesets.load(ruleset)
    seating = Seating(missions.read(source, ruleset), rules, {})
    squads = sum(squad.side == "marines" for squad in seating.squads)
    most = {SEAT_OPTIONS["marines"]: squads, SEAT_OPTIONS["stealers"]: _MOST_SEATS}
    return {
        name: rng.random() < 0.5
        if option.minimum is None
        else rng.randint(option.minimum, min(option.maximum, most.get(name, option.maximum)))
        for name, option in rules.options.items()
        if name not in _LEFT_TO_THE_MISSION
    }


def game(name, ruleset, seed, **fixed):
    """One of a kind, with options at random but for those given."""
    source = mission(name, ruleset, seed)
    options = any_options(source, ruleset, seed) | fixed
    return hulkcore.Game(source, ruleset=ruleset, seed=seed, options=options)
