"""The rule set and its missions in plain data, for a server to list."""

from hulkcore.epic.content import cards
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES

_TABLES = ("units", "weapons", "detachments", "support", "sizes")


def of_ruleset(mission: Data | None = None) -> Data:
    """With the mission's house rules. Its tables are shared, and must not be changed."""
    mission = mission or {}
    data, fixed = cards.load(mission.get("house_rules", {})).data, mission.get("rules", {})
    offered = {
        name: {
            "text": option["text"],
            "default": fixed.get(name, option["default"]),
            "minimum": option.get("minimum"),
            "maximum": option.get("maximum"),
        }
        for name, option in data["options"].items()
    }
    return {
        "name": cards.NAME,
        "title": data["title"],
        "sides": list(SIDES),
        "options": offered,
        **{table: data[table] for table in _TABLES},
    }


def of_mission(mission: Data) -> Data:
    """What a list of missions tells besides the title and the briefing."""
    return {"table": mission["table"], "sides": list(SIDES)}
