"""Sound missions to spoil, and the faults that the reader finds in one."""

import tomllib
from pathlib import Path

import pytest

import hulkcore

ROOT = Path(__file__).parents[2]
SQUAD_FILE = ROOT / "examples" / "missions" / "black-box.toml"
POSITION_FILE = ROOT / "examples" / "missions" / "hold-the-corner.toml"
TERRAIN_FILE = ROOT / "examples" / "missions" / "cold-store.toml"
RULES_FILE = ROOT / "examples" / "rulesets" / "veterans.toml"
MISSING = object()


def squad_mission():
    """It uses every key that a mission with squads can have."""
    mission = tomllib.loads(SQUAD_FILE.read_text())
    mission["walls"] = [{"name": "hatch", "squares": [[12, 1]], "facing": "north"}]
    mission["objects"].append({"name": "key", "squad": "A"})
    mission["areas"]["hall"] = {"blocks": [[[3, 2], [8, 2]]], "squares": [[7, 1]]}
    mission["squads"].append(
        {"area": "hall", "alternate": True, "one_per_section": True, "pieces": ["terminator"]}
    )
    breach = {"type": "breached", "wall": "hatch"}
    mission["victory"].append(
        {"winner": "draw", "reason": "holed", "overrides": True, "when": [breach]}
    )
    return mission


def position_mission():
    mission = tomllib.loads(POSITION_FILE.read_text())
    mission["start"]["pieces"][0] |= {"side": "marines", "weapons": ["storm-bolter"]}
    mission["objects"] = [{"name": "cat", "carrier": "m2"}]
    return mission


def changed(mission, changes):
    """Each change is a dotted path, such as `doors.0.at`, and its new value or MISSING."""
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        holder = mission
        for step in steps:
            holder = holder[step]
        if value is MISSING:
            del holder[last]
        else:
            holder[last] = value
    return mission


def faults(source):
    with pytest.raises(hulkcore.InvalidMission) as caught:
        hulkcore.load_mission(source)
    return [str(fault) for fault in caught.value.faults]


def only_fault(source):
    (fault,) = faults(source)
    return fault
