"""The force lists, described for whoever builds a roster."""

import itertools
from collections.abc import Iterable, Mapping

from hulkcore.rosters import armies, types
from hulkcore.rosters.armies import Army, Model, Offer, Points


def force_lists() -> list[types.ForceList]:
    """Each army's ranks and ready-made squads, with their prices and options."""
    return [
        {
            "name": name,
            "title": army.title,
            "ruleset": army.ruleset.name,
            "rules": [str(quota) for quota in army.quotas],
            "ranks": _offers(army.ranks, army),
            "squads": _offers(army.squads, army),
        }
        for name, army in armies.by_name().items()
    ]


def number(points: Points) -> float:
    """The float that prints as these points do, or an int if they are whole."""
    return int(points) if points == int(points) else float(points)


def described(models: Iterable[Model], army: Army) -> list[types.ArmedModels]:
    return [
        {
            "count": len(list(alike)),
            "rank": model.rank,
            "unit": model.unit,
            "weapons": army.ruleset.in_order(sorted(model.weapons)),
            "reloads": reloads(model, army),
        }
        for model, alike in itertools.groupby(models)
    ]


def reloads(model: Model, army: Army) -> int:
    gun = army.ruleset.weapon_of("gun", list(model.weapons))
    if gun is None or "reload" not in gun.costs:
        return 0
    free: int = army.ruleset.rules["spare_loads"] if gun.reloads is None else gun.reloads
    return free + model.reloads


def _offers(offers: Mapping[str, Offer], army: Army) -> list[types.ForceOffer]:
    return [
        {
            "name": name,
            "title": offer.title,
            "points": number(offer.points),
            "points_with_cards": number(offer.with_cards().points),
            "models": described(offer.models, army),
            "options": [_option(each, most, army) for each, most in offer.options.items()],
        }
        for name, offer in offers.items()
    ]


def _option(name: str, most: int, army: Army) -> types.ForceOption:
    option = army.options[name]
    return {
        "name": name,
        "title": option.title,
        "points": number(option.points),
        "most": most,
        "group": option.group,
    }
