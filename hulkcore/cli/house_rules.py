"""House rules in words."""

import json
from collections.abc import Iterator
from typing import Any

from hulkcore.cli.screen import Screen


def show(screen: Screen, title: str, base: str, house_rules: dict[str, Any]) -> None:
    screen.say(f"{title} (extends {base})", "heading")
    changed = {key: part for key, part in house_rules.items() if key != "title"}
    screen.say("Changes:" if changed else "It changes nothing.")
    for line in _settings(changed):
        screen.prose(line, indent="  ")


def _settings(table: dict[str, Any], path: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _settings(value, f"{path}{key}.")
        else:
            yield f"{path}{key} = {json.dumps(value, ensure_ascii=False)}"
