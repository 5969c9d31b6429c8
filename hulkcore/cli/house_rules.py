"""House rules in words."""

import json
from collections.abc import Iterator
from typing import Any

from hulkcore.cli.screen import Screen
from hulkcore.content.rulesets import Ruleset


def show(screen: Screen, ruleset: Ruleset) -> None:
    screen.say(f"{ruleset.title} (extends {ruleset.name})", "heading")
    changed = {key: part for key, part in ruleset.house_rules.items() if key != "title"}
    screen.say("Changes:" if changed else "It changes nothing.")
    for line in _settings(changed):
        screen.prose(line, indent="  ")


def _settings(table: dict[str, Any], path: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _settings(value, f"{path}{key}.")
        else:
            yield f"{path}{key} = {json.dumps(value, ensure_ascii=False)}"
