"""How the house bids, and what it buys. All of it is house policy."""

import bisect
import copy
import math
import random
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from hulkcore.content import document
from hulkcore.content.armoury import SIDES
from hulkcore.errors import InvalidMission
from hulkcore.game import seeds
from hulkcore.rosters import armies, catalogue, endings, fielding, reading
from hulkcore.rosters.armies import Army, Single
from hulkcore.rosters.errors import InvalidRoster

LOWEST_SHARE, HIGHEST_SHARE = 0.8, 1.1
"""Of what the mission's own Marines are worth."""
NARROWEST_RANGE = 2
"""Or a player who bids as the house must would tie with it for ever."""


class _Force(NamedTuple):
    army: str
    singles: list[Single]

    @property
    def points(self) -> armies.Points:
        return sum(each.points for each in self.singles)


def bid(least: float, usual_points: float | None, seed: int | str | None, number: int) -> float:
    """In half points, for the round of that number."""
    usual = usual_points or least
    lowest = max(least, LOWEST_SHARE * usual)
    highest = max(lowest + NARROWEST_RANGE, HIGHEST_SHARE * usual)
    chance = random.Random(seeds.key(seeds.secret_of(seeds.given_or_fresh(seed)), "bid", number))
    return chance.randint(math.ceil(2 * lowest), math.floor(2 * highest)) / 2


def least_points(mission: document.Mission) -> float:
    """The price of the cheapest force that can play the mission."""
    return catalogue.number(min(force.points for force in _cheapest_forces(mission)))


def trial(mission: document.Mission) -> document.Mission:
    """The mission with some force in it, on which to try a game's settings before the bids."""
    return fielding.field_roster(_written(_cheapest_forces(mission)[0], mission), mission)


def roster(mission: document.Mission, points: float) -> dict[str, Any]:
    """What the mission needs, from the first list that has it for these points, and then as many
    of that list's cheapest models as they buy and there is room for."""
    budget = Decimal(str(points))
    force = next(each for each in _cheapest_forces(mission) if each.points <= budget)
    recruit = _cheapest_first(armies.by_name()[force.army])[0]
    affordable = int((budget - force.points) // recruit.points)
    counts = range(1, min(affordable, reading.MOST_MODELS - len(force.singles)) + 1)

    def with_more(count: int) -> dict[str, Any]:
        return _written(_Force(force.army, force.singles + [recruit] * count), mission)

    return with_more(bisect.bisect(counts, False, key=lambda n: _is_refused(with_more(n), mission)))


def _cheapest_forces(mission: document.Mission) -> list[_Force]:
    """One for each of the Marines' lists that can be fielded."""
    forces, refusals = [], []
    for name, army in armies.by_name().items():
        if not army.is_marines:
            continue
        force = _Force(name, _essentials(mission, army.priced(armies.plays_cards(mission))))
        try:
            fielding.field_roster(_written(force, mission), mission)
        except InvalidRoster as error:
            refusals.append(error.faults)
        else:
            forces.append(force)
    if not forces:
        raise InvalidMission(min(refusals, key=len))
    return forces


def _essentials(mission: document.Mission, army: Army) -> list[Single]:
    """Begin with every kind of model, and do without each that can be spared, dearest first."""
    victory = copy.deepcopy(mission["victory"])
    endings.adapt(victory, SIDES[0], army)
    carriers = len(list(_squads_with_objects(mission)))

    def lacks(singles: list[Single]) -> int:
        models = [each.model for each in singles]
        return (
            len(list(endings.faults(victory, SIDES[0], models, army)))
            + sum(quota.count(models) < quota.least for quota in army.quotas)
            + (sum(army.can_carry(each.unit, each.weapons) for each in models) < carriers)
        )

    kinds = _cheapest_first(army)
    kept = kinds[:1] * (reading.MOST_MODELS - len(kinds)) + kinds
    unmet = lacks(kept)
    for place in reversed(range(len(kept))):
        if lacks(fewer := kept[:place] + kept[place + 1 :]) == unmet:
            kept = fewer
    return kept[::-1]


def _cheapest_first(army: Army) -> list[Single]:
    return sorted(army.singles(), key=lambda each: each.points)


def _squads_with_objects(mission: document.Mission) -> Iterator[str]:
    holders = {item.get("squad") for item in mission["objects"]}
    return (name for name in _squad_names(mission) if name in holders)


def _squad_names(mission: document.Mission) -> list[str]:
    return [each["name"] for each in mission["squads"] if each.get("side", SIDES[0]) == SIDES[0]]


def _written(force: _Force, mission: document.Mission) -> dict[str, Any]:
    """The models are dealt to the mission's squads, and first a carrier to each that needs one."""
    army = armies.by_name()[force.army]
    names = list(dict.fromkeys([*_squads_with_objects(mission), *_squad_names(mission)])) or ["A"]
    singles = sorted(
        force.singles, key=lambda each: not army.can_carry(each.model.unit, each.model.weapons)
    )
    models = [{"rank": each.model.rank, "options": each.options} for each in singles]
    squads = [
        {"name": name, "models": models[place :: len(names)]}
        for place, name in enumerate(names[: len(models)])
    ]
    return {"army": force.army, "squads": squads}


def _is_refused(written: dict[str, Any], mission: document.Mission) -> bool:
    try:
        fielding.field_roster(written, mission)
    except InvalidRoster:
        return True
    return False
