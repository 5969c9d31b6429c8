"""Put a roster in a mission, in place of one side's squads."""

import re
from collections.abc import Iterator

from hulkcore.content import defaults, document, limits, missions, values
from hulkcore.content.armoury import SIDES
from hulkcore.errors import Fault, InvalidArgument, InvalidMission, unknown
from hulkcore.rosters import armies, catalogue, checking, deployment, endings, reading
from hulkcore.rosters.armies import Army, Model
from hulkcore.rosters.corridors import Draft
from hulkcore.rosters.deployment import Table
from hulkcore.rosters.errors import InvalidRoster

_AREA_OF_A_SQUAD = re.compile(r"squads\[([0-9]+)\]\.area")


def field_roster(
    roster: checking.Source,
    mission: missions.Source,
    *,
    side: str = SIDES[0],
    limit: float | None = None,
) -> document.Mission:
    """The mission under the roster's rule set, with the roster in place of that side's squads.

    Raises InvalidRoster if the roster is illegal, or does not suit the mission.
    """
    if (chosen := values.match(side, SIDES)) is None:
        raise InvalidArgument(unknown("side", side, SIDES))
    checked = checking.check(roster, limit)
    army, force = checked.legal_army(), checked.force
    draft = _draft(loaded := missions.load(mission), army)
    if force.has_cards:
        _turn_cards_on(draft)
    elif "house_rules" in draft and armies.plays_cards(loaded):
        checking.check(roster, limit, with_cards=True).legal_army()
    faults = list(_replace_squads(draft, chosen, force.squads, army))
    endings.adapt(draft["victory"], chosen, army)
    faults += endings.faults(draft["victory"], chosen, force.models, army)
    deployment.make_room(draft)
    try:
        fielded = missions.load(draft)
    except InvalidMission as error:
        faults += [_of_the_mission(fault, draft, army) for fault in error.faults]
    if faults:
        raise InvalidRoster(faults)
    return fielded


def mission_points(mission: missions.Source) -> float | None:
    """What the Marines' own models are worth, or None if no list has one of them."""
    prices: dict[str, armies.Points] = {}
    loaded = missions.read(mission, None)
    for army in armies.by_name().values():
        for single in army.priced(armies.plays_cards(loaded)).singles():
            prices.setdefault(single.model.unit, single.points)
    pieces = document.starting_pieces(loaded)
    units = [piece["unit"] for piece in pieces if piece["side"] == SIDES[0]]
    return catalogue.number(sum(map(prices.__getitem__, units))) if {*units} <= {*prices} else None


def _draft(mission: document.Mission, army: Army) -> Draft:
    if "start" in mission:
        message = "it is a ready position, so it has nowhere to deploy a roster"
        raise InvalidRoster([Fault("mission", message)])
    draft = defaults.left_out(mission)
    if draft["ruleset"] != army.ruleset.name:
        draft["ruleset"] = army.ruleset.name
        draft.pop("house_rules", None)
    return draft


def _turn_cards_on(draft: Draft) -> None:
    changes = draft.get("house_rules", {})
    draft["house_rules"] = changes | {"rules": changes.get("rules", {}) | {armies.CARDS: True}}


def _replace_squads(
    draft: Draft, side: str, squads: list[reading.Squad], army: Army
) -> Iterator[Fault]:
    everyone = draft["squads"]
    places = [each for each in everyone if each.get("side", SIDES[0]) == side]
    others = [each for each in everyone if each not in places]
    position = everyone.index(places[0]) if places else len(others)
    places = places or [_in_place_of_blips(draft, side)]
    taken = [each["name"] for each in others]
    heirs: dict[str, Table] = {}
    names = [squad.name for squad in squads]
    recruits = []
    for squad, place in zip(squads, deployment.dealt(names, places), strict=True):
        name = squad.name if squad.name not in taken else f"{side}-{squad.name}"
        pieces = [_piece(model, side, place, army) for model in squad.models]
        recruit = place | {"name": name[: limits.NAME_LENGTH], "pieces": pieces}
        recruits.append(recruit if side == SIDES[0] else recruit | {"side": side})
        if place["name"] not in heirs or squad.name == place["name"]:
            heirs[place["name"]] = recruit
    draft["squads"] = [*others[:position], *recruits, *others[position:]]
    for number, item in enumerate(draft["objects"]):
        if "squad" in item and item["squad"] not in taken:
            heir = heirs.get(item["squad"])
            if problem := _why_not_carried(item, heir, army):
                yield Fault(f"mission.objects[{number}]", problem)
            item["squad"] = (heir or recruits[0])["name"]


def _in_place_of_blips(draft: Draft, side: str) -> Table:
    if (place := deployment.at_the_entries(draft, side)) is None:
        message = f"it has no squad of the {side}, and no entry area to deploy one at"
        raise InvalidRoster([Fault("mission", message)])
    draft["blips"] |= {"start": 0, "per_turn": 0}
    return place


def _piece(model: Model, side: str, place: Table, army: Army) -> Table:
    """Where the mission leaves a unit short of ammunition, the roster's is short too."""
    piece: Table = {"unit": model.unit, "side": side, "weapons": sorted(model.weapons)}
    if model.reloads:
        piece["reloads"] = catalogue.reloads(model, army)
    gun = army.ruleset.weapon_of("gun", piece["weapons"])
    for usual in place["pieces"]:
        is_alike = model.unit in (usual["unit"], army.stand_ins.get(usual["unit"]))
        if is_alike and "ammo" in usual and gun and gun.ammo:
            piece["ammo"] = usual["ammo"]
    return piece


def _why_not_carried(item: document.Object, heir: Table | None, army: Army) -> str | None:
    start = f"squad {item['squad']} starts with {item['label']}"
    if heir is None:
        return f"{start}, and the roster has no squad to take its place"
    if not any(army.can_carry(each["unit"], each["weapons"]) for each in heir["pieces"]):
        return f"{start}, and no model of the roster's squad {heir['name']} can carry it"
    return None


def _of_the_mission(fault: Fault, draft: Draft, army: Army) -> Fault:
    if found := _AREA_OF_A_SQUAD.fullmatch(fault.where):
        name = draft["squads"][int(found[1])]["name"]
        return Fault("mission", f"there is no room to deploy squad {name}: {fault.message}")
    where = "mission" if fault.where == "mission" else f"mission.{fault.where}"
    return Fault(where, f"under {army.ruleset.name}, {fault.message}")
