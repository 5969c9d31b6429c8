"""How a mission's values fit together, once each has been read."""

from collections import Counter

from hulkcore.content.fields import Fields
from hulkcore.epic.content import cards, forms, terms
from hulkcore.epic.content.cards import Cards
from hulkcore.epic.content.reading import Data
from hulkcore.errors import unknown


def check(top: Fields, mission: Data, deck: Cards) -> None:
    """After a fault some values are missing, so each thing is then checked only by itself."""
    is_whole = not top.faults
    if top.has("sides") == top.has("start"):
        top.fault("", "give either `sides` to set up or a ready position in `start`")
        return
    _check_places(top, mission)
    _look_up_units(top, mission, deck)
    if is_whole:
        _check_together(top, mission, deck)


def _look_up_units(top: Fields, mission: Data, deck: Cards) -> None:
    """Each is given its card's spelling."""

    def found(where: str, name: str | None) -> str | None:
        return name and (top.as_choice(where, name, deck.units, "unit") or name)

    shielded = mission.get("shielded", {})
    for key in [key for key in shielded if key != "side"]:
        shielded[key] = found(f"shielded.{key}", shielded[key])
    for side, army in mission.get("sides", {}).items():
        for index, force in enumerate(army.get("forces", ())):
            if "units" in force:
                where = f"sides.{side}.forces[{index}].units"
                spelt = {name: found(where, name) for name in dict.fromkeys(force["units"])}
                force["units"] = [spelt[name] for name in force["units"]]
    for index, piece in enumerate(mission.get("start", {}).get("pieces", ())):
        where = f"start.pieces[{index}]"
        piece["unit"] = found(f"{where}.unit", piece.get("unit"))
        cards.check_weapons(top, f"{where}.weapons", piece.get("weapons", ()), deck.data)


def _check_together(top: Fields, mission: Data, deck: Cards) -> None:
    if "start" in mission:
        detachments = _check_start(top, mission["start"], deck)
    else:
        detachments = {}
        for side, army in mission["sides"].items():
            detachments |= _check_army(top, side, army, deck)
    victory = mission["victory"]
    for key in forms.VICTORY_NEEDS[victory["kind"]]:
        if key not in victory:
            top.fault(f"victory.{key}", "it is missing")
    own = [name for name, side in detachments.items() if side == victory.get("side")]
    known = {"detachment": own, "building": [each["id"] for each in mission["buildings"]]}
    for key, names in known.items():
        if key in victory and victory[key] not in names:
            top.fault(f"victory.{key}", unknown(key, victory[key], names))


def units_of(force: Data, deck: Cards) -> tuple[tuple[str, ...], int]:
    """With the number of commanders."""
    if "kind" in force:
        return deck.detachments[force["kind"]][:2]
    return tuple(force.get("units", ())), force.get("commanders", 0)


def _check_places(top: Fields, mission: Data) -> None:
    start, (width, height) = mission.get("start", {}), mission["table"]
    lists = {f"start.{key}": start.get(key, ()) for key in ("pieces", "counters", "markers")}
    taken = set()
    for key, things in ({"buildings": mission["buildings"]} | lists).items():
        for index, thing in enumerate(things):
            name = thing.get("id", "")
            if name and name in taken:
                top.fault(f"{key}[{index}].id", f"{name} is used twice")
            elif not start and terms.is_kept_id(name):
                top.fault(f"{key}[{index}].id", f"{name} is kept for a piece or a counter")
            taken.add(name)
            x, y = thing.get("at", (0, 0))
            if (x > width or y > height) and not top.is_faulty("table"):
                top.fault(f"{key}[{index}].at", f"it is off the table of {width} by {height} cm")


def _check_army(top: Fields, side: str, army: Data, deck: Cards) -> dict[str, str]:
    """Returns the detachments that are there under any options."""
    room: dict[str, int] = {}
    certain, is_certain, pieces = {}, True, 0
    for index, force in enumerate(army["forces"]):
        where = f"sides.{side}.forces[{index}]"
        names, commanders = units_of(force, deck)
        if ("kind" in force) == ("units" in force):
            top.fault(where, "give either a standard `kind` or a list of `units`")
        units = [deck.units[name] for name in names if name in deck.units]
        kinds, count = {unit.kind for unit in units}, force.get("count", 1)
        if len(kinds) > 1:
            top.fault(f"{where}.units", "a detachment is all vehicles or all infantry")
        if commanders > sum(unit.kind == "infantry" for unit in units):
            top.fault(f"{where}.commanders", "each needs a stand of his own")
        if force.get("reserve") and "reinforcements" not in army:
            top.fault(f"{where}.reserve", "the side has no `reinforcements`")
        if carrier := force.get("aboard"):
            room[carrier] = room.get(carrier, 0) - len(units) * count
            if kinds != {"infantry"} or room[carrier] < 0:
                top.fault(f"{where}.aboard", f"no earlier detachment {carrier} can carry them")
        is_certain = is_certain and "option" not in force
        pieces += count * len(units)
        for _ in range(count):
            name = f"{side[0].upper()}{len(room) + 1}"
            room[name] = sum(unit.carries for unit in units) if is_certain else 0
            if is_certain and (force.get("required") or "points" not in army):
                certain[name] = side
    if pieces > forms.MOST_PIECES // 2:
        top.fault(f"sides.{side}.forces", f"a side has at most {forms.MOST_PIECES // 2} pieces")
    return certain


def _check_start(top: Fields, start: Data, deck: Cards) -> dict[str, str]:
    pieces = {piece["id"]: piece for piece in start.get("pieces", ())}
    members: dict[str, list[Data]] = {}
    for index, piece in enumerate(start.get("pieces", ())):
        where = f"start.pieces[{index}]"
        members.setdefault(piece.get("detachment", piece["id"]), []).append(piece)
        if sum(key in piece for key in ("at", "aboard", "status")) != 1:
            top.fault(where, "give one of `at`, `aboard` and `status`")
        if piece["unit"] in deck.units and deck.units[piece["unit"]].kind != "infantry":
            for key in ("aboard", "commander", "support"):
                if piece.get(key):
                    top.fault(f"{where}.{key}", "it is only for infantry")
            if piece.get("status") == "hidden":
                top.fault(f"{where}.status", "only infantry can be hidden")
    loads = Counter((each["aboard"], each["side"]) for each in pieces.values() if "aboard" in each)
    for (name, side), count in loads.items():
        carrier = pieces.get(name, {})
        unit = deck.units.get(carrier.get("unit", ""))
        if not unit or "at" not in carrier or carrier["side"] != side or unit.carries < count:
            top.fault(
                "start.pieces", f"{name} is no vehicle of the {side} side with room for {count}"
            )
    for name, group in members.items():
        kinds = {deck.units[each["unit"]].kind for each in group if each["unit"] in deck.units}
        orders = {each["order"] for each in group if "order" in each}
        if max(len(kinds), len(orders), len({each["side"] for each in group})) > 1:
            top.fault("start.pieces", f"detachment {name} mixes sides, orders or kinds of unit")
        if len(group) > forms.MOST_IN_A_DETACHMENT:
            top.fault("start.pieces", f"{name} has over {forms.MOST_IN_A_DETACHMENT} pieces")
    _check_counters(top, start, members)
    return {name: group[0]["side"] for name, group in members.items()}


def _check_counters(top: Fields, start: Data, members: dict[str, list[Data]]) -> None:
    hidden = {
        name: group[0]["side"]
        for name, group in members.items()
        if any(each.get("status") == "hidden" for each in group)
    }
    spare: Counter[str] = Counter()
    for index, counter in enumerate(start.get("counters", ())):
        if "detachment" not in counter:
            spare[counter["side"]] += 1
        elif hidden.pop(counter["detachment"], None) != counter["side"]:
            top.fault(f"start.counters[{index}].detachment", "it is no hidden one of that side")
    if Counter(hidden.values()) - spare:
        top.fault("start.counters", "each hidden detachment needs a counter")
