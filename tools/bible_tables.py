"""Write the weapon and unit tables of docs/bible.md from the rule set's data.

Run `python -m tools.bible_tables` after changing bible.toml.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from hulkcore.content import rulesets
from hulkcore.content.armoury import BEARINGS, Unit, Weapon
from hulkcore.content.rulebook import Ruleset

PAGE = Path(__file__).parents[1] / "docs" / "bible.md"

_TABLE = re.compile(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*")
_CLASSES = ("Stealer", "Hybrid", "Power", "Terminator", "Door", "Bulkhead")
_AUTOMATIC, _IMMUNE = 1, 7

Row = list[object]


def guns(ruleset: Ruleset) -> Iterator[Row]:
    yield ["Gun", "AP", "Dice", "Range", *_CLASSES, "Overwatch", "Sustained", "Notes"]
    for name, gun in _of_kind(ruleset, "gun"):
        bonus = gun.needed - (gun.sustained_floor or gun.needed)
        yield [
            f"`{name}`",
            gun.costs.get("shoot") or gun.costs["flame"],
            gun.dice or 1,
            gun.range or "Any",
            *_scores(gun),
            gun.overwatch_range if "overwatch" in gun.costs else "-",
            "Any" if gun.sustained_floor == 2 else f"+{bonus}" if bonus else "-",
            _sentences(_gun_notes(gun)),
        ]


def ordnance(ruleset: Ruleset) -> Iterator[Row]:
    yield ["Ordnance", "AP", "Dice", "Range", "Strikes", *_CLASSES, "Notes"]
    for name, weapon in _of_kind(ruleset, "ordnance"):
        guns_of = [gun for gun, each in ruleset.weapons.items() if name in each.modes]
        reach = f"{weapon.min_range} to {weapon.range}" if weapon.min_range else weapon.range
        yield [
            f"`{name}`",
            weapon.costs["fire"],
            weapon.dice or "-",
            "Next section" if weapon.thrown else reach or "Any",
            "Square" if weapon.melts else weapon.effect.capitalize(),
            *(_scores(weapon) if weapon.dice else ["-"] * len(_CLASSES)),
            _sentences(_ordnance_notes(weapon, guns_of)),
        ]


def melee(ruleset: Ruleset) -> Iterator[Row]:
    yield ["Weapon", "Front", "Side or rear", "Parries", "Notes"]
    for name, weapon in _of_kind(ruleset, "melee", "shield"):
        is_shield = weapon.kind == "shield"
        yield [
            f"`{name}`",
            *("-" if is_shield else _roll(0, [weapon], each) for each in ("front", "rear")),
            _parries([weapon]),
            _sentences(_melee_notes(weapon)),
        ]


def units(ruleset: Ruleset) -> Iterator[Row]:
    yield ["Unit", "Class", "Weapons", "Front", "Side", "Rear", "Parries", "Turns", "Notes"]
    for name, unit in ruleset.units.items():
        if unit.becomes is None:
            carried = [ruleset.weapons[each] for each in unit.weapons]
            yield [
                f"`{name}`",
                unit.target_class.partition("_")[0].capitalize(),
                ", ".join(f"`{each}`" for each in unit.weapons),
                *(_roll(unit.assault_bonus, carried, each) for each in ("front", "left", "rear")),
                _parries(carried, unit.clumsy),
                f"{unit.costs['turn']}, {unit.costs['half_turn']}",
                _sentences(_unit_notes(unit)),
            ]


TABLES: dict[str, Callable[[Ruleset], Iterator[Row]]] = {
    table.__name__: table for table in (guns, ordnance, melee, units)
}


def refreshed(page: str, ruleset: Ruleset) -> str:
    """The page, with a new table under each `<!-- table: NAME -->`."""
    return _TABLE.sub(lambda found: found[1] + _markdown(*TABLES[found[2]](ruleset)), page)


def _markdown(heading: Row, *rows: Row) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:], ""])


def _of_kind(ruleset: Ruleset, *kinds: str) -> list[tuple[str, Weapon]]:
    return sorted((name, each) for name, each in ruleset.weapons.items() if each.kind in kinds)


def _scores(gun: Weapon) -> Row:
    others = gun.vs_hybrid, gun.vs_power_armour, gun.vs_terminator, gun.vs_door
    scores = [gun.needed, *(each or gun.needed for each in others), gun.vs_bulkhead or _IMMUNE]
    return [{_AUTOMATIC: "A", _IMMUNE: "-"}.get(each, each) for each in scores]


def _roll(skill: int, carried: list[Weapon], bearing: str) -> str:
    held = next((each for each in carried if each.kind == "melee"), Weapon("melee", dice=1))
    dice = held.dice if bearing == "front" else held.flank_dice or held.dice
    bonus = skill + sum(each.skill + each.bonus * (bearing in each.bonus_to) for each in carried)
    return f"{dice}D{bonus:+}" if bonus else f"{dice}D"


def _parries(carried: list[Weapon], fewer: int = 0) -> object:
    most = max((each.parry_count for each in carried if each.parries), default=0)
    return max(most - fewer, 0) or "-"


def _sentences(notes: Iterable[tuple[object, str]]) -> str:
    return " ".join(f"{text}." for applies, text in notes if applies)


def _gun_notes(gun: Weapon) -> Iterator[tuple[object, str]]:
    harder = " and ".join(each.replace("_", " ") for each in gun.harder_beyond)
    yield "flame" in gun.costs, "Burns a section"
    yield gun.fires_on_the_move, "Free shot"
    yield gun.jams, "Jams"
    yield gun.ammo, f"{gun.ammo} shots"
    yield gun.reloads, f"{gun.reloads} reload"
    yield gun.wears_out_after, f"Malfunctions after {gun.wears_out_after}"
    yield gun.recharges, "Recharges"
    yield gun.burden, f"Its bearer has {gun.burden} AP less"
    yield harder, f"Beyond {gun.close_range}, needs 1 more against {harder}"
    yield gun.bonus, f"{gun.bonus:+} in close assault{_bearings(gun.bonus_to)}"


def _ordnance_notes(weapon: Weapon, guns_of: list[str]) -> Iterator[tuple[object, str]]:
    yield from ((True, f"A mode of `{gun}`") for gun in guns_of)
    yield weapon.rounds > 1, f"Uses {weapon.rounds} shots"
    yield weapon.fires_on_the_move, "May take the gun's free shot"
    yield weapon.ammo, f"{weapon.ammo} shots"
    yield weapon.recharges, "Recharges"
    yield weapon.smoke, "Smoke"
    yield weapon.markers > 1, f"Up to {weapon.markers} squares"
    yield weapon.bonus, f"{weapon.bonus:+} in close assault (front)"


def _bearings(bearings: list[str]) -> str:
    if len(bearings) == len(BEARINGS):
        return ""
    return f" ({', '.join(bearings)})"


def _melee_notes(weapon: Weapon) -> Iterator[tuple[object, str]]:
    yield weapon.cuts_doors, "Cuts doors and bulkheads with no roll"
    yield len(weapon.bonus_to) == len(BEARINGS) - 1, "Its bonus counts to the sides too"
    yield weapon.channels, "Force"
    yield "disable_door" in weapon.costs, f"`disable_door`, {weapon.costs.get('disable_door')} AP"
    yield weapon.both_hands, "No other weapon"
    yield "detonate" in weapon.costs, f"`detonate`, {weapon.costs.get('detonate')} AP"


def _unit_notes(unit: Unit) -> Iterator[tuple[object, str]]:
    yield unit.command_bonus, f"{unit.command_bonus:+} CP"
    yield unit.psi, f"{unit.psi} psi points"
    yield unit.clumsy, "Has a parry fewer"
    yield unit.leads, "Adds time"
    yield unit.inspires, f"Inspires within {unit.inspires}"
    yield unit.side == "marines" and "take" not in unit.costs, "Takes no object"


if __name__ == "__main__":
    text = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(refreshed(text, rulesets.load("bible")), encoding="utf-8")
