"""Buy a rank or a ready-made squad with its options."""

from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.rosters.armies import Army, Model, Offer, Option, Points


class Purchase(NamedTuple):
    points: Points
    models: list[Model]
    objections: list[str]
    """To the options, of which only those that could be given are paid for."""


def buy(offer: Offer, chosen: list[str], army: Army) -> Purchase:
    """Options are applied in the list's order, so the roster's order does not matter."""
    points, models, objections = offer.points, list(offer.models), []
    groups: dict[str, str] = {}
    for name in filter(chosen.__contains__, offer.options):
        option, most = army.options[name], offer.options[name]
        if option.group and (other := groups.setdefault(option.group, name)) != name:
            objections.append(f"choose one {option.group}: {other} or {name}")
            continue
        if (times := chosen.count(name)) > most:
            objections.append(f"{name} is bought {times} times, and the limit is {most}")
        for _ in range(min(times, most)):
            if option.joins:
                models += army.ranks[option.joins].models
                points += option.points
                continue
            suited = [place for place, model in enumerate(models) if option.suits(model)]
            if not suited:
                objections.append(f"there is no {' '.join(_wanted(option))} left to have {name}")
                break
            for place in suited if option.everyone else suited[:1]:
                models[place] = option.given_to(models[place], army.ranks)
            points += option.points
    return Purchase(points, models, objections)


def _wanted(option: Option) -> Iterator[str]:
    yield " or ".join(option.ranks) or "model"
    if option.wanted_weapons:
        yield f"with {' and '.join(option.wanted_weapons)}"
