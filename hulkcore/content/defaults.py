"""Take out of a normal form what its rule set filled in, so that another can fill in its own."""

from typing import Any

from hulkcore.content import document, rulesets
from hulkcore.kernels import plain


def left_out(mission: document.Mission) -> dict[str, Any]:
    ruleset = rulesets.of_mission(mission)
    bare: dict[str, Any] = dict(mission)
    for key in bare.keys() & {"squads", "start", "blips"}:
        bare[key] = plain.copied(bare[key])
    if bare["blips"]["bag"] == ruleset.filled_bag(ruleset.bag):
        del bare["blips"]["bag"]
    else:
        bare["blips"]["bag"] = {name: n for name, n in bare["blips"]["bag"].items() if n}
    for brood in bare["blips"].get("broods", ()):
        if brood["weapons"] == ruleset.in_order(ruleset.units[brood["unit"]].weapons):
            del brood["weapons"]
    for group in [bare["start"]] if "start" in bare else bare["squads"]:
        for piece in group["pieces"]:
            gun = ruleset.weapon_of("gun", piece["weapons"])
            if gun is not None and gun.ammo is not None and piece["ammo"] == gun.ammo:
                del piece["ammo"]
            if piece["weapons"] == ruleset.in_order(ruleset.units[piece["unit"]].weapons):
                del piece["weapons"]
    return bare
