"""What may be asked of the generator, for callers to check and for clients to offer."""

import secrets
from collections.abc import Collection
from typing import TypedDict

from hulkcore.content import rulesets, values
from hulkcore.errors import InvalidArgument, unknown
from hulkcore.generator import recipes
from hulkcore.generator.chance import Chance

USUAL_SIZE = "medium"
ANY = "any"

_FRESH_SEEDS = 10**9
"""Few enough to read out to a friend. A mission's seed is no secret."""


class GeneratorChoice(TypedDict):
    name: str
    text: str


class GeneratorSetting(TypedDict):
    name: str
    text: str
    default: str
    choices: list[GeneratorChoice]


def described() -> list[GeneratorSetting]:
    sizes = {name: each.text for name, each in recipes.sizes().items()}
    objectives = {name: each.text for name, each in recipes.objectives().items()}
    objectives = {ANY: "The seed chooses."} | objectives
    titles = {name: rulesets.load(name).title for name in rulesets.names()}
    return [
        _setting("size", "How large the board and the forces are.", USUAL_SIZE, sizes),
        _setting("objective", "What the Marines must do.", ANY, objectives),
        _setting("ruleset", "The rules that it is played by.", rulesets.DEFAULT, titles),
    ]


def _setting(name: str, text: str, default: str, choices: dict[str, str]) -> GeneratorSetting:
    listed = [GeneratorChoice(name=choice, text=about) for choice, about in choices.items()]
    return {"name": name, "text": text, "default": default, "choices": listed}


def fresh_seed() -> str:
    return str(secrets.randbelow(_FRESH_SEEDS))


def size(given: object) -> recipes.Size:
    return recipes.sizes()[_chosen("size", given, recipes.sizes())]


def objective(given: object, chance: Chance) -> recipes.Objective:
    known = recipes.objectives()
    name = _chosen("objective", given, [ANY, *known])
    return known[chance.pick(list(known)) if name == ANY else name]


def _chosen(what: str, given: object, choices: Collection[str]) -> str:
    if name := values.match(given, choices):
        return name
    raise InvalidArgument(unknown(what, given, choices))
