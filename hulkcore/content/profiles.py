"""Flatten each unit, with the weapons that it carries, into a profile for the rules."""

from typing import NamedTuple

from hulkcore.content import document, limits
from hulkcore.content.armoury import BEARINGS, TARGETS, Unit, Weapon
from hulkcore.content.rulesets import Ruleset
from hulkcore.kernels.records import Record
from hulkcore.rules import candidates, charts, tables
from hulkcore.rules.terms import MOST_MASTERY, NEVER, Effect, Kind, Spread, Target

_UNARMED = Weapon(kind="melee", dice=1)
_NO_GUN = Weapon(kind="gun")
_ABOUT_OBJECTS = (
    *(Kind.TAKE, Kind.GIVE, Kind.DROP, Kind.RELOAD_OTHER),
    *(Kind.DESTROY_OBJECT, Kind.SHOOT_OBJECT, Kind.ASSAULT_OBJECT),
)
_PRICED_LIKE = {
    "move": "forward",
    "breach": "assault",
    "assault_object": "assault",
    "shoot_object": "shoot",
}


class Outfit(NamedTuple):
    unit: str
    weapons: tuple[str, ...]

    @classmethod
    def of(cls, piece: document.Piece) -> "Outfit":
        return cls(piece["unit"], tuple(piece["weapons"]))

    @classmethod
    def standard(cls, ruleset: Ruleset, unit: str) -> "Outfit":
        return cls(unit, tuple(ruleset.in_order(ruleset.units[unit].weapons)))


def broods(mission: document.Mission) -> list[Outfit]:
    """What its blips may be traded for."""
    return [
        Outfit(each["unit"], tuple(each["weapons"])) for each in mission["blips"].get("broods", ())
    ]


def outfits(mission: document.Mission, ruleset: Ruleset) -> list[Outfit]:
    """Every outfit that can be in play. A profile's id is its place in this list."""
    found = [Outfit.standard(ruleset, ruleset.blip_unit)]
    found += map(Outfit.of, document.starting_pieces(mission))
    found += [Outfit.standard(ruleset, unit) for unit in ruleset.hidden_units]
    born = [ruleset.units[outfit.unit].spawns for outfit in found]
    found += [Outfit.standard(ruleset, unit) for unit in (*born, *ruleset.ambush_units) if unit]
    return list(dict.fromkeys(found + broods(mission)))


def outfits_of(side: str, mission: document.Mission, ruleset: Ruleset) -> list[Outfit]:
    """Those that the side's pieces can have."""
    pieces = document.starting_pieces(mission)
    found = [Outfit.of(piece) for piece in pieces if piece["side"] == side]
    if side == ruleset.units[ruleset.blip_unit].side:
        units = ruleset.blip_unit, *ruleset.hidden_units, *ruleset.ambush_units
        found += [Outfit.standard(ruleset, unit) for unit in units] + broods(mission)
    born = [ruleset.units[outfit.unit].spawns for outfit in found]
    return found + [Outfit.standard(ruleset, unit) for unit in born if unit]


def ordnance(all_outfits: list[Outfit], ruleset: Ruleset) -> list[str]:
    """All that can be in play. An action names one by its place in this list."""
    return sorted({name for each in all_outfits for name in ruleset.ordnance_of(each.weapons)})


def may_melt(all_outfits: list[Outfit], ruleset: Ruleset) -> bool:
    """Whether pitfalls can be made in play."""
    carried = {name for each in all_outfits for name in each.weapons}
    return any(ruleset.weapons[name].melts for name in carried | {*ordnance(all_outfits, ruleset)})


def _without_the_unarmed(
    listed: dict[str, int], outfit: Outfit, ruleset: Ruleset
) -> dict[str, int]:
    """Less a unit's deeds that need a weapon which this piece does not have."""
    gun = ruleset.weapon_of("gun", list(outfit.weapons)) or _NO_GUN
    is_armed = {
        **dict.fromkeys(("aim", "execute"), "shoot" in gun.costs),
        "shoot_and_move": gun.fires_on_the_move and not gun.moving_cost,
        "kneel": gun.bonus >= 0,  # a gun that hinders in close assault is an encumbrance
        "shuriken_storm": gun.storms,
        "stance": ruleset.has_a_blade(list(outfit.weapons)),
    }
    return {deed: cost for deed, cost in listed.items() if is_armed.get(deed, True)}


def costs(outfit: Outfit, ruleset: Ruleset, has_cards: bool = False) -> dict[Kind, int]:
    """The deeds that it can do, at their listed cost."""
    unit = ruleset.units[outfit.unit]
    listed = _without_the_unarmed(unit.costs, outfit, ruleset)
    if has_cards and unit.mastery:
        listed["cast"] = MOST_MASTERY - unit.mastery
    may_go_down = has_cards or _goes_down_by_itself(unit)
    if unit.sure_footed and not may_go_down:  # only a card can knock it down
        listed.pop("stand", None)
    for weapon in (*outfit.weapons, *ruleset.ordnance_of(outfit.weapons)):
        listed |= ruleset.weapons[weapon].costs
    for deed, like in _PRICED_LIKE.items():
        if like in listed:
            listed[deed] = listed[like]
    if any(ruleset.weapons[name].no_grip for name in outfit.weapons):
        listed.pop("take", None)
    if "destroy_object" not in listed:
        listed = {deed: cost for deed, cost in listed.items() if not deed.endswith("_object")}
    return {kind: listed[kind.word] for kind in Kind if kind.word in listed}


def _goes_down_by_itself(unit: Unit) -> bool:
    return unit.wraithbone or "kneel" in unit.costs


def is_canister(item: document.Object, ruleset: Ruleset) -> bool:
    return "kind" in item and ruleset.supplies[item["kind"]].canister


def repertoire(
    outfit: Outfit, ruleset: Ruleset, mission: document.Mission, has_cards: bool = False
) -> list[Kind]:
    """Its deeds, less those for which the mission has nothing, so that no time goes on them."""
    rules = ruleset.rules_for(mission)
    melts = may_melt(outfits(mission, ruleset), ruleset)
    has_holes = melts or "ladders" in mission or "pitfalls" in mission
    has_canisters = any(is_canister(item, ruleset) for item in mission["objects"])
    needs = {
        Kind.EXIT: mission["exits"],
        Kind.BREACH: mission["walls"],
        Kind.SECURE: rules["secure_entries"],
        **dict.fromkeys(_ABOUT_OBJECTS, mission["objects"]),
        **dict.fromkeys((Kind.CLIMB, Kind.JUMP), has_holes),
        Kind.STAND: has_holes or has_cards or _goes_down_by_itself(ruleset.units[outfit.unit]),
        Kind.CAST: False,
        Kind.ARM: has_canisters,
    }
    if rules["terrain"] and not rules["bulky_objects"]:
        needs[Kind.DROP] = has_canisters
    kinds = [kind for kind in costs(outfit, ruleset, has_cards) if needs.get(kind, True)]
    return sorted(kinds, key=candidates.is_narrow, reverse=True)


def fill(
    profile: tables.Profile, outfit: Outfit, ruleset: Ruleset, all_outfits: list[Outfit]
) -> None:
    unit = ruleset.units[outfit.unit]
    copy_namesakes(profile, unit)
    profile.unit = list(ruleset.units).index(outfit.unit)
    profile.is_blip = unit.becomes is not None
    profile.is_ambush = outfit.unit == ruleset.ambush_unit
    for field, name in (("becomes", unit.becomes), ("spawns", unit.spawns)):
        if name is not None:
            setattr(profile, field, all_outfits.index(Outfit.standard(ruleset, name)))
    profile.fresh_ap = unit.ap if unit.fresh_ap is None else unit.fresh_ap
    profile.fixed_score = NEVER if unit.fixed_score is None else unit.fixed_score
    profile.forward_cost = unit.costs.get("forward", NEVER)
    profile.sideways_cost = unit.costs.get("sideways", NEVER)
    profile.backward_cost = unit.costs.get("backward", NEVER)
    profile.scale_cost = unit.costs.get("scale", NEVER)
    profile.crawl_cost = unit.costs.get("crawl", NEVER)
    profile.half_turn_cost = unit.costs.get("half_turn", NEVER)
    profile.second_turn_cost = unit.costs.get("second_turn", unit.costs.get("turn", NEVER))
    carried = list(outfit.weapons)
    _fill_melee(
        profile.melee, ruleset.weapon_of("melee", carried), ruleset.weapon_of("shield", carried)
    )
    gun = ruleset.weapon_of("gun", carried) or _NO_GUN
    fill_gun(profile.gun, gun)
    _fill_melee(profile.laden_melee, None, None)
    for melee in (profile.melee, profile.laden_melee):
        melee.gun_bonus, melee.gun_bonus_to = gun.bonus, _as_bits(gun.bonus_to)
        melee.front_bonus = sum(
            ruleset.weapons[each].bonus for each in ruleset.ordnance_of(carried)
        )
        melee.dice += unit.extra_dice
        melee.flank_dice += unit.extra_dice
    if unit.extra_sustain and profile.gun.sustained_floor < gun.needed:
        profile.gun.sustained_floor = max(profile.gun.sustained_floor - unit.extra_sustain, 1)
    if unit.clumsy and profile.melee.parry_count:
        profile.melee.parry_count -= 1
        profile.melee.parries *= profile.melee.parry_count > 0
    profile.assault_bonus += sum(ruleset.weapons[name].skill for name in carried)
    profile.ap = max(unit.ap - gun.burden, 0)
    profile.fresh_ap = min(profile.fresh_ap, profile.ap)
    profile.target_class = Target[unit.target_class.upper()]
    in_play = ordnance(all_outfits, ruleset)
    for name in ruleset.ordnance_of(carried):
        profile.ordnance |= 1 << in_play.index(name)
        profile.grenades += ruleset.weapons[name].ammo or 0
    # A free shot makes the next turn free again, so the two could go on for ever.
    may_pay = unit.costs.get("turn") != 0 or ruleset.rules["free_turns_may_be_paid"]
    profile.gun.fires_on_the_turn &= may_pay
    for number, supply in enumerate(ruleset.supplies.values(), start=1):
        if set(supply.reloads) & set(carried):
            profile.gun.supply = number


def _fill_melee(melee: tables.Melee, weapon: Weapon | None, shield: Weapon | None) -> None:
    weapon = weapon or _UNARMED
    copy_namesakes(melee, weapon)
    melee.bonus_to = _as_bits(weapon.bonus_to)
    melee.chart = packed_chart(weapon) if weapon.needed else 0
    melee.breaks_doors = "disable_door" in weapon.costs
    parrying = [each for each in (weapon, shield) if each and each.parries]
    melee.parries = _as_bits([bearing for each in parrying for bearing in each.parries])
    melee.parry_count = max((each.parry_count for each in parrying), default=0)
    melee.dice += shield.extra_dice if shield else 0
    melee.flank_dice = weapon.flank_dice or melee.dice
    melee.channels = _as_bits(weapon.channels)
    melee.force_bonus = weapon.skill if weapon.channels else 0
    melee.blocks = _as_bits((shield or weapon).blocks)


def fill_gun(gun: tables.Gun, weapon: Weapon) -> None:
    copy_namesakes(gun, weapon)
    gun.sustained_floor = weapon.sustained_floor or weapon.needed
    gun.range = weapon.range or limits.BOARD_SIDE
    gun.spread = Spread[weapon.spread.upper()]
    gun.effect, gun.cost = Effect[weapon.effect.upper()], weapon.costs.get("fire", NEVER)
    gun.chart = packed_chart(weapon)
    gun.harder_beyond = sum(1 << TARGETS.index(word) for word in weapon.harder_beyond)
    gun.much_harder_beyond = sum(1 << TARGETS.index(word) for word in weapon.much_harder_beyond)


def chart(weapon: Weapon) -> dict[Target, int]:
    """The score that it needs against each class."""
    usual = dict.fromkeys(Target, weapon.needed) | {Target.BULKHEAD: charts.HARMLESS}
    given = {each: getattr(weapon, f"vs_{each.word}", None) for each in Target}
    return {
        each: given[each] or given[charts.nearest_class(each)] or usual[each] for each in Target
    }


def packed_chart(weapon: Weapon) -> int:
    return sum(score << charts.BITS * target for target, score in chart(weapon).items())


def copy_namesakes(record: Record, given: Unit | Weapon) -> None:
    """Every number and flag that the two call by one name."""
    for name in record.FIELDS:
        if isinstance(value := getattr(given, name, None), int):
            setattr(record, name, value)


def _as_bits(bearings: list[str]) -> int:
    return sum(1 << BEARINGS.index(bearing) for bearing in set(bearings))
