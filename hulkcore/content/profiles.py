"""Flatten each unit, with the weapons that it carries, into a profile for the rules."""

from typing import NamedTuple

from hulkcore.content import document, limits
from hulkcore.content.rulesets import Ruleset, Weapon
from hulkcore.rules import candidates, tables
from hulkcore.rules.terms import NEVER, Kind, ProfileId

_UNARMED = Weapon(kind="melee", dice=1)
_NO_GUN = Weapon(kind="gun")


class Outfit(NamedTuple):
    unit: str
    weapons: tuple[str, ...]

    @classmethod
    def of(cls, piece: document.Piece) -> "Outfit":
        return cls(piece["unit"], tuple(piece["weapons"]))

    @classmethod
    def standard(cls, ruleset: Ruleset, unit: str) -> "Outfit":
        return cls(unit, tuple(ruleset.units[unit].weapons))


def outfits(mission: document.Mission, ruleset: Ruleset) -> list[Outfit]:
    """Every outfit that can be in play. A profile's id is its place in this list."""
    found = [Outfit.standard(ruleset, ruleset.blip_unit)]
    found += map(Outfit.of, document.starting_pieces(mission))
    hidden = [ruleset.units[outfit.unit].becomes for outfit in found]
    found += [Outfit.standard(ruleset, unit) for unit in hidden if unit]
    return list(dict.fromkeys(found))


def costs(outfit: Outfit, ruleset: Ruleset) -> dict[Kind, int]:
    """The deeds that it can do, at their listed cost."""
    listed = dict(ruleset.units[outfit.unit].costs)
    for weapon in outfit.weapons:
        listed |= ruleset.weapons[weapon].costs
    listed["move"] = listed["forward"]
    if "assault" in listed:
        listed["breach"] = listed["assault"]
    return {kind: listed[kind.word] for kind in Kind if kind.word in listed}


def repertoire(outfit: Outfit, ruleset: Ruleset, mission: document.Mission) -> list[Kind]:
    """Its deeds, less those for which the mission has nothing, so that no time goes on them."""
    needs = {
        Kind.EXIT: mission["exits"],
        Kind.BREACH: mission["walls"],
        Kind.TAKE: mission["objects"],
        Kind.GIVE: mission["objects"],
    }
    kinds = [kind for kind in costs(outfit, ruleset) if needs.get(kind, True)]
    return sorted(kinds, key=candidates.is_tabulated, reverse=True)


def fill(
    profile: tables.Profile, outfit: Outfit, ruleset: Ruleset, all_outfits: list[Outfit]
) -> None:
    unit = ruleset.units[outfit.unit]
    profile.unit = list(ruleset.units).index(outfit.unit)
    profile.ap = unit.ap
    profile.leads = unit.leads
    if unit.becomes:
        profile.is_blip = True
        profile.becomes = ProfileId(all_outfits.index(Outfit.standard(ruleset, unit.becomes)))
    profile.forward_cost = unit.costs["forward"]
    profile.sideways_cost = unit.costs.get("sideways", NEVER)
    profile.backward_cost = unit.costs.get("backward", NEVER)
    profile.half_turn_cost = unit.costs.get("half_turn", NEVER)
    profile.second_turn_cost = unit.costs.get("second_turn", unit.costs.get("turn", NEVER))
    profile.assault_dice = (ruleset.weapon_of("melee", list(outfit.weapons)) or _UNARMED).dice
    profile.assault_bonus = unit.assault_bonus
    gun = ruleset.weapon_of("gun", list(outfit.weapons)) or _NO_GUN
    profile.gun.dice = gun.dice
    profile.gun.needed = gun.needed
    profile.gun.sustained_floor = gun.sustained_floor
    profile.gun.range = gun.range or limits.BOARD_SIDE
    profile.gun.overwatch_range = gun.overwatch_range
    profile.gun.fires_on_the_move = gun.fires_on_the_move
    profile.gun.jams = gun.jams
