"""Put a whole mission together from a seed and the settings."""

import json
import string
import textwrap

from hulkcore.content import document, missions, rulesets, writing
from hulkcore.game import seeds
from hulkcore.generator import aims, recipes, settings, sites
from hulkcore.generator.aims import Part
from hulkcore.generator.chance import Chance
from hulkcore.generator.chart import Chart
from hulkcore.generator.recipes import Objective, Size
from hulkcore.generator.sites import Sites

_SQUAD = ("sergeant", "terminator", "terminator", "terminator", "flamer")
_FORCES = {1: "one squad", 2: "two squads"}
_BRIEFING_WIDTH = 96


def generate_mission(
    seed: int | str,
    *,
    size: str = settings.USUAL_SIZE,
    objective: str = settings.ANY,
    ruleset: rulesets.Source = rulesets.DEFAULT,
) -> document.Mission:
    """A new mission in its normal form. The same arguments always give the same one.

    Raises InvalidArgument for a wrong seed, size or objective, and InvalidMission for a wrong
    rule set.
    """
    text, scale = seeds.as_text(seed), settings.size(size)
    aim = settings.objective(objective, Chance(f"objective {text}"))
    chance = Chance(f"{scale.name} {aim.name} {text}")
    return missions.load(_written(sites.find(scale, aim, chance), scale, aim, chance), ruleset)


def as_file(mission: document.Mission, seed: str, size: str, objective: str) -> str:
    """Under a comment that says how to make it again."""
    made = f"the seed {json.dumps(seed)}, the size {size} and the objective {objective}"
    return f"# Generated with {made}.\n{writing.as_toml(mission)}"


def _written(found: Sites, size: Size, objective: Objective, chance: Chance) -> Part:
    words, odds = recipes.read("words"), objective.odds[size.name]
    chart = Chart(found.layout)
    room, subject = chance.pick(words["rooms"]), chance.pick(objective.subjects)
    hulk = f"{chance.pick(words['moods'])} {chance.pick(words['things'])}"
    briefing = objective.briefing.format(
        hulk=hulk, room=room, subject=subject, goal=odds.goal, force=_FORCES[size.squads]
    )
    own = aims.AIMS[objective.name](aims.Stage(found, chart, odds.goal, room, subject))
    squads = string.ascii_uppercase[: size.squads]
    starts = [f"start-{name.lower()}" for name in squads] if found.starts[1:] else ["start"]
    areas = dict(zip(starts, map(chart.area, found.starts), strict=True))
    return {
        "name": chance.pick(objective.titles).format(hulk=hulk),
        "briefing": textwrap.fill(briefing.strip(), _BRIEFING_WIDTH),
        **_terrain(found, chart),
        **own,
        "areas": areas | own.get("areas", {}),
        "squads": [
            {"name": name, "area": starts[number % len(starts)], "pieces": _SQUAD}
            for number, name in enumerate(squads)
        ],
        "blips": {
            "start": odds.blips[0],
            "per_turn": odds.blips[1],
            "bag": {str(hidden): count for hidden, count in enumerate(odds.bag, 1)},
        },
    }


def _terrain(found: Sites, chart: Chart) -> Part:
    ways = dict(found.entries)
    return {
        "board": chart.board(),
        "doors": [{"at": chart.point(square)} for square in chart.in_order(found.doors)],
        "entries": [
            {"name": name, "onto": chart.point(square), "heading": chart.facing(-ways[square])}
            for name, square in zip(string.ascii_uppercase, chart.in_order(ways), strict=False)
        ],
        "exits": [
            {"at": chart.point(at), "heading": chart.facing(way)}
            for at, way in filter(None, [found.exit])
        ],
    }
