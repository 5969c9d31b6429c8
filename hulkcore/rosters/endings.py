"""Fit a mission's endings to a roster, and find those that it would make nonsense of."""

from collections.abc import Iterator

from hulkcore.content import document
from hulkcore.content.armoury import SIDES
from hulkcore.errors import Fault
from hulkcore.rosters.armies import Army, Model


def adapt(endings: list[document.Ending], side: str, army: Army) -> None:
    for ending in endings:
        for condition in ending["when"]:
            if condition.get("side") == side and "unit" in condition:
                condition["unit"] = army.stand_ins.get(condition["unit"], condition["unit"])


def faults(
    endings: list[document.Ending], side: str, models: list[Model], army: Army
) -> Iterator[Fault]:
    """A shortfall is told once, though several endings may rest on it."""
    found: dict[str, Fault] = {}
    for number, ending in enumerate(endings):
        # A fire or a theft that wins for the other side is not the Marines' goal.
        doers = SIDES[0] if ending["winner"] == SIDES[0] else None
        for condition in ending["when"]:
            is_about_them = condition.get("side", doers) == side
            if is_about_them and (need := _shortfall(condition, models, army)):
                message = f"the ending {ending['reason']!r} needs {need}"
                found.setdefault(need, Fault(f"mission.victory[{number}]", message))
    yield from found.values()


def _shortfall(condition: document.Condition, models: list[Model], army: Army) -> str | None:
    weapons = (army.ruleset.weapons[name] for model in models for name in model.weapons)
    match condition:
        case {"type": "unit_lost", "unit": unit} if all(each.unit != unit for each in models):
            return f"a model of the unit {unit}, and the roster has none"
        case {"type": "burned" | "flamed_from" | "out_of_fuel"}:
            if not any("flame" in weapon.costs for weapon in weapons):
                return "a weapon that sets fires, and the roster has none"
        case {"type": "object_escaped"}:
            if not any(army.can_carry(each.unit, each.weapons) for each in models):
                return "a model that can carry an object, and the roster has none"
        case {"type": "escaped", "at_least": least} | {"type": "too_few", "fewer_than": least}:
            if len(models) < least:
                return f"{least} models, and the roster has {len(models)}"
    return None
