"""The tables and the opening state of the later armies."""

from hulkcore.content import army_keys, broods, document, keys, profiles
from hulkcore.content.names import Names
from hulkcore.content.rulesets import Ruleset
from hulkcore.rules import roster, state, tables
from hulkcore.rules.armies import farseer, troopers, warlocks
from hulkcore.rules.terms import AreaId, ProfileId, Side

_ANYWHERE_IT_BEGAN = AreaId(-1)


def are_in_play(outfits: list[profiles.Outfit], ruleset: Ruleset) -> bool:
    """Whether any unit or weapon has one of their keys."""
    units = {each.unit: ruleset.units[each.unit] for each in outfits}
    weapons = {name: ruleset.weapons[name] for each in outfits for name in each.weapons}
    return any(
        _has_any(unit, army_keys.UnitKeys) or unit.costs.keys() & army_keys.UNIT_COSTS
        for unit in units.values()
    ) or any(
        _has_any(weapon, army_keys.WeaponKeys)
        or weapon.costs.keys() & army_keys.WEAPON_COSTS
        or (weapon.melts and weapon.kind == "gun")
        for weapon in weapons.values()
    )


def _has_any(given: object, declaring: type) -> bool:
    return any(getattr(given, name) != key.default for name, key in keys.of(declaring).items())


def fill(flat: tables.Mission, mission: document.Mission, names: Names, ruleset: Ruleset) -> None:
    flat.has_armies = True
    for drill, outfit in zip(flat.drills, names.outfits, strict=True):
        _fill_drill(drill, outfit, ruleset)
        flat.has_commissars |= drill.punishes
        flat.has_invisibles |= drill.unseen_beyond > 0
    for brood, outfit in zip(flat.broods, profiles.broods(mission), strict=True):
        brood.profile = ProfileId(names.outfits.index(outfit))
        brood.price = broods.price_of(outfit, ruleset)
    for name, side in zip(names.sides, flat.sides, strict=True):
        outfits = profiles.outfits_of(name, mission, ruleset)
        side.has_farseer = any(ruleset.units[each.unit].farseer for each in outfits)


def _fill_drill(drill: tables.Drill, outfit: profiles.Outfit, ruleset: Ruleset) -> None:
    unit = ruleset.units[outfit.unit]
    profiles.copy_namesakes(drill, unit)
    drill.spare_wounds = unit.wounds - 1
    drill.stores_psi = any(ruleset.weapons[name].stores_psi for name in outfit.weapons)
    if mask := ruleset.weapon_of(army_keys.MASK, list(outfit.weapons)):
        drill.stings, drill.screams = mask.stings, mask.screams
        drill.mask_chart = profiles.packed_chart(mask)


def squads_of(mission: document.Mission) -> list[tuple[str, str]]:
    """The side and the squad of each starting piece. Those that name none make up one."""
    if "start" in mission:
        return [(p["side"], p.get("squad", p["side"])) for p in mission["start"]["pieces"]]
    return [(p["side"], squad["name"]) for squad in mission["squads"] for p in squad["pieces"]]


def squad_names(mission: document.Mission) -> list[str]:
    """A `Trooper` counts them from 1."""
    return [name for _, name in dict.fromkeys(squads_of(mission))]


def furnish(g: state.Game, mission: document.Mission, names: Names) -> None:
    """The pieces have their kits already."""
    squads, starting = squads_of(mission), document.starting_pieces(mission)
    numbers = {squad: number for number, squad in enumerate(dict.fromkeys(squads), start=1)}
    for piece, given, squad, model in zip(
        roster.by_age(g), starting, squads, g.mission.enlisted, strict=True
    ):
        trooper, drill, kit = troopers.of(g, piece), troopers.drill(g, piece), roster.kit(g, piece)
        trooper.squad = 0 if roster.is_blip(g, piece) else numbers[squad]
        if "wounds" in given:
            trooper.wounds_lost = drill.spare_wounds + 1 - given["wounds"]
        if drill.rolls_psi:
            kit.psi = given.get("psi", warlocks.UNROLLED if drill.stores_psi else 0)
        model.at, model.profile, model.squad = piece.at, piece.profile, trooper.squad
        model.pool, model.ammo, model.reloads = kit.squad, piece.ammo, kit.reloads
        model.psi = max(kit.psi, 0)
        is_ready = "start" in mission
        model.area = _ANYWHERE_IT_BEGAN if is_ready else g.mission.recruits[piece.slot].area
    in_play = {each["unit"] for each in starting}
    for number, brood in enumerate(g.mission.broods):
        if g.mission.drills[brood.profile].unique and names.outfits[brood.profile].unit in in_play:
            troopers.host(g).bought |= 1 << number
    for side, cards in mission["start"].get("farseer", {}).items() if "start" in mission else ():
        army = troopers.army(g, Side[side.upper()])
        army.hand = sum(farseer.one(broods.FARSEER_CARDS.index(card)) for card in cards)
        army.is_given = True
