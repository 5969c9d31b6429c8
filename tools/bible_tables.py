"""Write the weapon and unit tables of docs/bible.md and docs/armies/ from the rule set's data.

Run `python -m tools.bible_tables` after changing bible.toml or an army's file.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from hulkcore.content import rulesets
from hulkcore.content.armoury import BEARINGS, Unit, Weapon
from hulkcore.content.army_keys import ARMIES
from hulkcore.content.rulebook import Ruleset

PAGE = Path(__file__).parents[1] / "docs" / "bible.md"
PAGES = {None: PAGE} | {army: PAGE.parent / "armies" / f"{army}.md" for army in ARMIES}
"""By the army whose units and weapons each has."""

_TABLE = re.compile(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*")
_CLASSES = ("Stealer", "Hybrid", "Power", "Terminator", "Door", "Bulkhead")
_AUTOMATIC, _IMMUNE = 1, 7

_HOUSE_MARK = "†"
_HOUSE_VALUES = {
    ("tyranids", "Unit"): ["AP"],
    ("tyranids", "Gun"): ["Gun"],
    ("guard", "sniper-rifle"): ["Gun"],
    **{
        ("eldar", f"{aspect}-exarch"): ["Class", "Turns"]
        for aspect in ("avenger", "dragon", "reaper", "scorpion", "banshee")
    },
}
"""The columns to mark, by army and by a table's or a row's first cell."""

Row = list[object]
Army = str | None


def guns(ruleset: Ruleset, army: Army) -> Iterator[Row]:
    yield ["Gun", "AP", "Dice", "Range", *_CLASSES, "Overwatch", "Sustained", "Notes"]
    for name, gun in _of_kind(ruleset, army, "gun"):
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


def ordnance(ruleset: Ruleset, army: Army) -> Iterator[Row]:
    yield ["Ordnance", "AP", "Dice", "Range", "Strikes", *_CLASSES, "Notes"]
    for name, weapon in _of_kind(ruleset, army, "ordnance"):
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


def melee(ruleset: Ruleset, army: Army) -> Iterator[Row]:
    yield ["Weapon", "Front", "Side or rear", "Parries", "Notes"]
    for name, weapon in _of_kind(ruleset, army, "melee", "shield"):
        is_shield = weapon.kind == "shield"
        yield [
            f"`{name}`",
            *(_added(weapon) if is_shield else _roll([weapon], each) for each in ("front", "rear")),
            _parries([weapon]),
            _sentences(_melee_notes(weapon)),
        ]


def masks(ruleset: Ruleset, army: Army) -> Iterator[Row]:
    yield ["Mask", *_CLASSES[:4], "Notes"]
    for name, mask in _of_kind(ruleset, army, "mask"):
        scores = _scores(mask)[:4] if mask.needed else ["-"] * 4
        yield [f"`{name}`", *scores, _sentences(_mask_notes(mask))]


def aspects(ruleset: Ruleset, _army: Army) -> Iterator[Row]:
    """Every weapon that has scores of its own against the Eldar's classes."""
    yield ["Against Eldar", "Aspect", "Heavy aspect", "Light aspect"]
    for name, each in sorted(ruleset.weapons.items()):
        own = each.vs_aspect, each.vs_heavy_aspect, each.vs_light_aspect
        if any(own):
            _, hybrid, power, terminator, *_ = _scores(each)
            usual = zip(own, (power, terminator, hybrid), strict=True)
            yield [
                f"`{name}`",
                *(_shown(mine) if mine else f"{other}{_HOUSE_MARK}" for mine, other in usual),
            ]


def units(ruleset: Ruleset, army: Army) -> Iterator[Row]:
    listed = {name: each for name, each in ruleset.units.items() if each.army == army}
    figures = {"AP": "ap"} if army else {}
    if any(unit.wounds > 1 for unit in listed.values()):
        figures["Wounds"] = "wounds"
    if any(unit.price for unit in listed.values()):
        figures["Price"] = "price"
    rolls = ("Front", "Side", "Rear")
    yield ["Unit", *figures, "Class", "Weapons", *rolls, "Parries", "Turns", "Notes"]
    for name, unit in listed.items():
        if unit.becomes is None:
            carried = [ruleset.weapons[each] for each in unit.weapons]
            yield [
                f"`{name}`",
                *(getattr(unit, key) for key in figures.values()),
                unit.target_class.removesuffix("_armour").replace("_", " ").capitalize(),
                ", ".join(f"`{each}`" for each in unit.weapons) or "-",
                *(_roll(carried, each, unit) for each in ("front", "left", "rear")),
                _parries(carried, unit.clumsy),
                f"{unit.costs['turn']}, {unit.costs['half_turn']}",
                _sentences(_unit_notes(unit)),
            ]


TABLES: dict[str, Callable[[Ruleset, Army], Iterator[Row]]] = {
    table.__name__: table for table in (guns, ordnance, melee, masks, aspects, units)
}


def refreshed(page: str, ruleset: Ruleset, army: Army = None) -> str:
    """The page, with a new table under each `<!-- table: NAME -->`."""

    def table(found: re.Match[str]) -> str:
        heading, *rows = TABLES[found[2]](ruleset, army)
        return found[1] + _markdown(heading, *(_marked(row, heading, army) for row in rows))

    return _TABLE.sub(table, page)


def _marked(row: Row, heading: Row, army: Army) -> Row:
    subjects = (str(heading[0]), str(row[0]).strip("`"))
    columns = [each for name in subjects for each in _HOUSE_VALUES.get((army or "", name), ())]
    cells = zip(heading, row, strict=True)
    return [f"{cell}{_HOUSE_MARK}" if column in columns else cell for column, cell in cells]


def _markdown(heading: Row, *rows: Row) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:], ""])


def _of_kind(ruleset: Ruleset, army: Army, *kinds: str) -> list[tuple[str, Weapon]]:
    every = sorted(ruleset.weapons.items())
    return [(name, each) for name, each in every if each.kind in kinds and each.army == army]


def _scores(gun: Weapon) -> Row:
    others = gun.vs_hybrid, gun.vs_power_armour, gun.vs_terminator, gun.vs_door
    scores = [gun.needed, *(each or gun.needed for each in others), gun.vs_bulkhead or _IMMUNE]
    return list(map(_shown, scores))


def _shown(score: int) -> object:
    return {_AUTOMATIC: "A", _IMMUNE: "-"}.get(score, score)


def _added(shield: Weapon) -> str:
    dice = f"{shield.extra_dice:+}D" if shield.extra_dice else ""
    return dice + (f"{shield.skill:+}" if shield.skill else "") or "-"


def _roll(carried: list[Weapon], bearing: str, unit: Unit | None = None) -> str:
    held = next((each for each in carried if each.kind == "melee"), Weapon("melee", dice=1))
    dice = held.dice if bearing == "front" else held.flank_dice or held.dice
    dice += sum(each.extra_dice for each in carried) + (unit.extra_dice if unit else 0)
    bonus = sum(each.skill + each.bonus * (bearing in each.bonus_to) for each in carried)
    bonus += unit.assault_bonus if unit else 0
    return f"{dice}D{bonus:+}" if bonus else f"{dice}D"


def _parries(carried: list[Weapon], fewer: int = 0) -> object:
    most = max((each.parry_count for each in carried if each.parries), default=0)
    return max(most - fewer, 0) or "-"


def _sentences(notes: Iterable[tuple[object, str]]) -> str:
    return " ".join(f"{text}." for applies, text in notes if applies)


def _classes(targets: list[str]) -> str:
    *others, last = [each.replace("_", " ") for each in targets] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def _gun_notes(gun: Weapon) -> Iterator[tuple[object, str]]:
    harder, much_harder = _classes(gun.harder_beyond), _classes(gun.much_harder_beyond)
    yield "flame" in gun.costs, "Burns a section"
    yield gun.fires_on_the_move and not gun.moving_cost, "Free shot"
    yield gun.moving_cost, f"Fires after a step for {gun.moving_cost} AP"
    yield gun.single_watch, "One shot on overwatch"
    yield gun.melts, "Melts floors"
    yield gun.ricochets, f"Flies on to {gun.ricochets} more"
    yield gun.price, f"Price {gun.price}"
    yield gun.jams, "Jams"
    yield gun.ammo, f"{gun.ammo} shots"
    yield gun.reloads, f"{gun.reloads} reload{_HOUSE_MARK if gun.army else ''}"
    yield gun.wears_out_after, f"Malfunctions after {gun.wears_out_after}"
    yield gun.recharges, "Recharges"
    yield gun.burden, f"Its bearer has {gun.burden} AP less"
    yield harder, f"Beyond {gun.close_range}, needs 1 more against {harder}"
    yield much_harder, f"Against {much_harder} it is 2 more"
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
    yield weapon.kind == "shield" and weapon.army, "For the off hand"
    yield weapon.pair, "A pair"
    yield weapon.sticks, "May stick"
    yield weapon.both_hands, "No other weapon"
    yield "detonate" in weapon.costs, f"`detonate`, {weapon.costs.get('detonate')} AP"


def _mask_notes(mask: Weapon) -> Iterator[tuple[object, str]]:
    yield mask.stings, "Fires before a close assault"
    yield mask.screams, "Screams"
    yield "shout" in mask.costs, f"`shout`, {mask.costs.get('shout')} AP"


def _unit_notes(unit: Unit) -> Iterator[tuple[object, str]]:
    is_plain = unit.army and unit.command_bonus < 0
    yield unit.command_bonus and not is_plain, f"{unit.command_bonus:+} CP"
    yield unit.officer, "Officer"
    yield unit.unique, "One in a game"
    yield unit.save, f"Saves on {unit.save}"
    yield unit.psi, f"{unit.psi} psi points"
    yield unit.clumsy, "Has a parry fewer"
    yield unit.leads or unit.seconds, "Adds time"
    yield unit.inspires, f"Inspires within {unit.inspires}"
    yield unit.side == "marines" and "take" not in unit.costs, "Takes no object"


if __name__ == "__main__":
    for whose, path in PAGES.items():
        text = path.read_text(encoding="utf-8")
        path.write_text(refreshed(text, rulesets.load("bible"), whose), encoding="utf-8")
