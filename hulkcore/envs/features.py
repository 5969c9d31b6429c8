"""The planes and columns that a mission has only if it has a use for them."""

from hulkcore.content.scenario import Scenario
from hulkcore.search.learning.sheets import Column, Plane


def planes(scenario: Scenario) -> list[Plane]:
    needs = {Plane.SMOKE: scenario.empty.mission.has_smoke}
    return sorted(plane for plane, is_needed in needs.items() if is_needed)


def columns(scenario: Scenario) -> list[Column]:
    mission = scenario.empty.mission
    guns = [*(profile.gun for profile in mission.profiles), *mission.ordnance]
    needs = {
        Column.GRENADES: any(profile.grenades for profile in mission.profiles),
        Column.FIRED: any(gun.wears_out_after for gun in guns),
        Column.RECHARGING: any(gun.recharges for gun in guns),
        Column.ASSAILANTS: mission.rules.ganging_up,
    }
    return sorted(column for column, is_needed in needs.items() if is_needed)
