"""The planes, columns and facts that a mission has only if it has a use for them."""

from hulkcore.content.scenario import Scenario
from hulkcore.rules.armies import farseer
from hulkcore.rules.terms import SIDES, SUITS, Kind, Power, Terrain
from hulkcore.search.learning.optional_parts import PURPOSES
from hulkcore.search.learning.sheets import Column, Fact, Plane

_FOR_A_HOLE = Plane.PITFALL, Plane.PRONE, Plane.UNDER_HOLE
_PLANES_FOR = {
    Terrain.LADDER: (Plane.LADDER, *_FOR_A_HOLE),
    Terrain.PITFALL: _FOR_A_HOLE,
    Terrain.CRATE: (Plane.CRATE, Plane.RUBBLE),
    Terrain.RUBBLE: (Plane.RUBBLE,),
    Terrain.TANK: (Plane.TANK, Plane.RUBBLE),
    Terrain.SHAFT: (Plane.SHAFT,),
    Terrain.CHUTE: (Plane.CHUTE, Plane.OUTER_DOOR),
    Terrain.LIFT: (Plane.CAR, Plane.LIFT),
}
"""With those for what it may become."""


def planes(scenario: Scenario) -> list[Plane]:
    mission = scenario.empty.mission
    needed = {plane for feature in mission.features for plane in _PLANES_FOR[feature.kind]}
    if mission.has_smoke:
        needed.add(Plane.SMOKE)
    if any(weapon.melts for weapon in mission.ordnance) or Kind.MELT in set(mission.repertoires):
        needed |= {Plane.MOLTEN, *_FOR_A_HOLE}
    if any(drill.wraithbone for drill in mission.drills):
        needed.add(Plane.PRONE)
    if mission.has_cards:
        needed |= {Plane.PRONE, *(plane for plane in Plane if plane >= Plane.MIASMA)}
    return sorted(needed)


def _has_canisters(scenario: Scenario) -> bool:
    return any(portable.canister for portable in scenario.empty.mission.portables)


def facts(scenario: Scenario) -> dict[Fact, int]:
    """Their widths."""
    mission = scenario.empty.mission
    return {
        Fact.OBJECT_ARMED: len(mission.portables) * _has_canisters(scenario),
        Fact.PURPOSE: PURPOSES * (mission.has_levels or mission.rules.ambushes),
        Fact.AMBUSH_DUE: int(mission.rules.ambushes),
        **{
            fact: width * mission.has_cards for fact, width in _of_cards(len(mission.cards)).items()
        },
        **_of_armies(scenario),
    }


def _of_armies(scenario: Scenario) -> dict[Fact, int]:
    mission = scenario.empty.mission
    has_farseer = any(side.has_farseer for side in mission.sides)
    cards = farseer.CARDS * has_farseer
    return {
        Fact.SHAKEN: SIDES * mission.has_armies,
        **dict.fromkeys((Fact.HURRIED, Fact.FARSEER_SIZE, Fact.CRYSTAL_SEER), SIDES * has_farseer),
        **dict.fromkeys((Fact.FARSEER_HAND, Fact.INVOKED), cards),
        **dict.fromkeys((Fact.FARSEER_SHOWN, Fact.FARSEER_DISCARDS), SIDES * cards),
        Fact.BUDGET: min(len(mission.broods), 1),
        Fact.BROODS: len(mission.broods),
    }


def _of_cards(cards: int) -> dict[Fact, int]:
    return {
        **dict.fromkeys((Fact.DECK_SIZE, Fact.UPHOLDING), 1),
        **dict.fromkeys((Fact.HAND_SIZE, Fact.HAND_LIMIT, Fact.BONUSES), SIDES),
        **dict.fromkeys((Fact.HAND, Fact.DISCARD_PILE), cards),
        Fact.TRUMP: SUITS,
        Fact.SHOWN: SIDES * cards,
        Fact.POWER: Power.AURA.value,
        Fact.CARD: cards + 1,
    }


def columns(scenario: Scenario) -> list[Column]:
    mission = scenario.empty.mission
    guns = [*(profile.gun for profile in mission.profiles), *mission.ordnance]
    needs = {
        Column.GRENADES: any(profile.grenades for profile in mission.profiles),
        Column.FIRED: any(gun.wears_out_after for gun in guns),
        Column.RECHARGING: any(gun.recharges for gun in guns),
        Column.ASSAILANTS: mission.rules.ganging_up,
        Column.LEVEL: mission.has_levels,
        Column.PRONE: Plane.PRONE in planes(scenario),
        Column.HAULED: _has_canisters(scenario),
        **{column: mission.has_cards for column in Column if column >= Column.MASTERY},
        **{column: mission.has_armies for column in Column if column >= Column.TROOP},
    }
    return sorted(column for column, is_needed in needs.items() if is_needed)
