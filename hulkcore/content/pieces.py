"""Read one piece, of a squad or of a ready position."""

import re

from hulkcore.content import document, limits, profiles, seating
from hulkcore.content.armoury import MOST_CARRIED, ORDNANCE
from hulkcore.content.drawing import FACINGS, Drawing
from hulkcore.content.fields import Fields, Known
from hulkcore.content.rulesets import Ruleset
from hulkcore.rules.terms import MOST_PSI, Kind

RECRUIT_KEYS = ("id", "unit", "side", "weapons", "ammo", "reloads", "psi")
PLACED_KEYS = (
    *RECRUIT_KEYS,
    "at",
    "entry",
    "facing",
    "count",
    "overwatch",
    "jammed",
    "hides",
    "on_guard",
    "squad",
    "wounds",
)

MOST_WEAPONS = MOST_CARRIED
MOST_RELOADS = 9
RESERVED_IDS = ("move_object", "grant_cp")
_RESERVED_SQUAD = re.compile(rf"{seating.SHARED_POOL}|stealers(-[0-9])?")


def read_recruit(table: Fields, ruleset: Ruleset, squads_side: str | None = None) -> document.Piece:
    """What a piece is. Its id is empty if the mission gives none, as is a faulty unit or side."""
    name = table.name("id") or ""
    unit_name = table.choice("unit", ruleset.units, required=True)
    side = table.choice("side", ruleset.sides) or squads_side
    weapons = _read_weapons(table, ruleset)
    ammo = table.number("ammo", 0, limits.AMMO)
    if unit_name is None:
        return {"id": name, "unit": "", "side": "", "weapons": []}
    unit = ruleset.units[unit_name]
    if (unit.becomes or unit.machine or unit.spawns) and side not in (None, unit.side):
        table.fault("side", f"a {unit_name} belongs to the {unit.side}")
    if unit.becomes and weapons:
        table.fault("weapons", f"a {unit_name} has no weapons")
    piece: document.Piece = {
        "id": name,
        "unit": unit_name,
        "side": "" if table.is_faulty("side") else side or unit.side,
        "weapons": ruleset.in_order(unit.weapons) if weapons is None else weapons,
    }
    if table.is_faulty("weapons"):
        return piece
    gun = ruleset.weapon_of("gun", piece["weapons"])
    if unit.gun_or_blades and gun and ruleset.has_a_blade(piece["weapons"]):
        table.fault("weapons", f"a {unit_name} has a gun or close assault weapons, not both")
    if gun is None or gun.ammo is None:
        table.forbid(["ammo"], f"this {unit_name} has no weapon that counts its ammunition")
    else:
        piece["ammo"] = gun.ammo if ammo is None else ammo
    if gun is None or "reload" not in gun.costs:
        table.forbid(["reloads"], f"this {unit_name} has no weapon that can be reloaded")
    elif (reloads := table.number("reloads", 0, MOST_RELOADS)) is not None:
        piece["reloads"] = reloads
    if not unit.psi and not unit.rolls_psi:
        table.forbid(["psi"], f"a {unit_name} has no psi points")
    elif (psi := table.number("psi", 0, MOST_PSI)) is not None:
        piece["psi"] = psi
    return piece


def _read_weapons(table: Fields, ruleset: Ruleset) -> list[str] | None:
    if not table.has("weapons"):
        return None
    by_kind: dict[str, str] = {}
    for key, given in table.items("weapons", MOST_WEAPONS):
        if name := table.as_choice(key, given, ruleset.weapons, "weapon"):
            kind = ruleset.weapons[name].kind
            place = f"{kind} {name}" if kind == ORDNANCE else kind
            if place in by_kind and kind == ORDNANCE:
                table.fault(key, f"{name} is listed twice")
            elif place in by_kind:
                table.fault(key, f"a piece has one {kind} weapon, and this one has {by_kind[kind]}")
            by_kind[place] = name
    for message in ruleset.ordnance_faults(by_kind.values()):
        table.fault("weapons", message)
    for name in by_kind.values():
        if ruleset.weapons[name].both_hands and len(by_kind) > 1:
            table.fault("weapons", f"a piece with {name} has no hand for another weapon")
        elif ruleset.weapons[name].pair and "shield" in by_kind:
            table.fault("weapons", f"{name} fills both hands, so it goes with no off-hand weapon")
    return ruleset.in_order(by_kind.values())


def read_placed(
    table: Fields, ruleset: Ruleset, board: Drawing, entries: Known, headings: dict[str, str]
) -> document.Piece:
    piece = read_recruit(table, ruleset)
    at = board.square(table, "at")
    entry = table.reference("entry", entries, "entry area")
    facing = table.choice("facing", FACINGS)
    count = table.number("count", ruleset.rules["smallest_blip"], ruleset.rules["largest_blip"])
    is_jammed, is_watching = table.flag("jammed"), table.flag("overwatch")
    if table.has("at") == table.has("entry"):
        table.fault("", "give either `at`, a square, or `entry`, an entry area")
    if at is not None:
        piece["at"] = at
    if entry is not None:
        piece["entry"] = entry
        if piece["side"] not in ("", ruleset.units[ruleset.blip_unit].side):
            table.fault("entry", f"the {piece['side']} cannot use entry areas")
    if not piece["unit"]:
        return piece
    if piece["unit"] == ruleset.ambush_unit:
        table.forbid(["facing", "count", "hides", "entry"], "an ambush counter has only a square")
    elif ruleset.units[piece["unit"]].becomes:
        table.forbid(["facing"], "a blip has no facing")
        if count is not None:
            piece["count"] = count
        _read_hidden_unit(table, ruleset, piece)
    else:
        table.forbid(["count"], "only a blip has a count")
        table.forbid(["hides"], "only a blip hides anything")
        if entry is not None and headings[entry] and facing not in (None, headings[entry]):
            table.fault("facing", f"a model in entry area {entry} faces {headings[entry]}")
        if table.has("at") and not table.has("entry"):
            table.raw("facing", required=True)
        piece["facing"] = facing or headings.get(entry or "", "")
    if piece["side"] and not table.is_faulty("weapons"):
        _set_gun_state(table, ruleset, piece, is_jammed, is_watching)
        _read_guard(table, ruleset, piece)
    if entry is not None:
        for key in piece.keys() & {"overwatch", "on_guard"}:
            if not table.is_faulty(key):
                table.fault(key, "a piece in an entry area cannot be ready for an enemy")
    unit = ruleset.units[piece["unit"]]
    if (wounds := table.number("wounds", 1, unit.wounds)) is not None:
        piece["wounds"] = wounds
    if squad := table.name("squad"):
        piece["squad"] = squad
        check_squad_name(table, "squad", squad, ruleset)
        if piece["side"] not in ("", next(iter(ruleset.sides))) and not unit.army:
            table.fault("squad", f"the {piece['side']} have no squads")
    return piece


def check_squad_name(table: Fields, key: str, name: str, ruleset: Ruleset) -> None:
    """Squads share their names with pools of command points and with the other side's seats."""
    has_squads = ruleset.rules["squad_command_points"] or any(
        option in ruleset.options for option in seating.SEAT_OPTIONS.values()
    )
    if has_squads and _RESERVED_SQUAD.fullmatch(name):
        table.fault(key, f"{name!r} names a pool of command points or a seat; choose another")


def _read_hidden_unit(table: Fields, ruleset: Ruleset, piece: document.Piece) -> None:
    if (unit := table.choice("hides", ruleset.units, "unit")) is None:
        return
    piece["hides"], count = unit, piece.setdefault("count", 1)
    if ruleset.is_never_a_blip(unit):
        table.fault("hides", f"a {unit} is never a blip")
    elif ruleset.counter_of(unit, count) is None:
        table.fault("hides", f"no blip counter has {count} of the unit {unit}")


def _read_guard(table: Fields, ruleset: Ruleset, piece: document.Piece) -> None:
    if not table.flag("on_guard"):
        return
    piece["on_guard"] = True
    if Kind.GUARD not in profiles.costs(profiles.Outfit.of(piece), ruleset):
        table.fault("on_guard", f"this {piece['unit']} cannot go on guard")
    elif "overwatch" in piece:
        table.fault("on_guard", "it cannot be on guard and on overwatch at once")


def _set_gun_state(
    table: Fields, ruleset: Ruleset, piece: document.Piece, is_jammed: bool, is_watching: bool
) -> None:
    gun = ruleset.weapon_of("gun", piece["weapons"])
    if is_jammed:
        piece["jammed"] = True
        if gun is None or not (gun.jams or gun.jam_die) or not gun.overwatch_range:
            table.fault("jammed", f"this {piece['unit']} has no weapon that can jam")
    if is_watching:
        piece["overwatch"] = True
        if gun is None or not gun.overwatch_range or not ruleset.sides[piece["side"]].may_watch:
            table.fault("overwatch", f"this {piece['unit']} cannot go on overwatch")
        elif "jammed" in piece:
            table.fault("overwatch", "a jammed weapon cannot be on overwatch")


def settle_ids(pieces: list[tuple[Fields, document.Piece]], ruleset: Ruleset) -> None:
    """Refuse an id that is used twice, and number the pieces that have none."""
    taken: set[str] = set()
    for table, piece in pieces:
        if piece["id"] in taken:
            table.fault("id", f"{piece['id']!r} is used twice")
        if piece["id"] in RESERVED_IDS:
            table.fault("id", f"{piece['id']!r} begins an action's text, so no piece may have it")
        if piece["id"]:
            taken.add(piece["id"])
    for place, (_, piece) in enumerate(pieces, start=1):
        number = place
        while piece["unit"] and not piece["id"]:
            name = f"{ruleset.units[piece['unit']].prefix}{number}"
            if name not in taken:
                piece["id"] = name
                taken.add(name)
            number += 1
