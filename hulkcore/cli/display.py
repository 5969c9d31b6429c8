"""Put a game on the screen: its position, its events and its result."""

import math
from collections.abc import Iterable

from hulkcore.cli import status
from hulkcore.cli.board import Board, Marks
from hulkcore.cli.screen import Line, Screen, Span, length
from hulkcore.content import rulesets
from hulkcore.game import summaries
from hulkcore.game.types import Event, Mission, View

_GAP = 3
_TALLEST_SINGLE_COLUMN = 8
_EVENT_STYLES = {"killed": "warning", "jammed": "warning", "game_over": "heading"}
_SECRETS = {
    "blip_drawn": ("count", "It hides"),
    "command_points_drawn": ("drawn", "They have"),
    "card_drawn": ("card", "It is"),
}
"""An event's text never tells its secret, so it is added for the seat that has the key."""


class Display:
    def __init__(self, screen: Screen, mission: Mission) -> None:
        self.screen = screen
        self.board = Board(mission)
        self._ruleset = rulesets.of_mission(mission)

    def position(self, view: View, marks: Marks | None = None, with_panel: bool = True) -> None:
        width = self.screen.width
        board, key = self.board.draw(view, width, marks or {})
        panel = status.panel(view, self._ruleset) if with_panel else []
        beside = _side_by_side([board, panel])
        if max(map(length, beside)) <= width:
            self.screen.show([[], *beside, *key, []])
        else:
            self.screen.show([[], *board, *key, *_in_columns(panel, width), []])

    def events(self, events: Iterable[Event]) -> None:
        self.screen.show(map(_told, events))

    def outcome(self, view: View) -> None:
        self.screen.say(summaries.outcome(view), "heading")


def _side_by_side(blocks: list[list[Line]]) -> list[Line]:
    rows: list[Line] = [[] for _ in range(max(map(len, blocks)))]
    left = 0
    for block in blocks:
        for row, line in zip(rows, block, strict=False):
            row += [Span(" " * (left - length(row))), *line]
        left += max(map(length, block), default=0) + _GAP
    return rows


def _in_columns(lines: list[Line], width: int) -> list[Line]:
    if len(lines) <= _TALLEST_SINGLE_COLUMN:
        return lines
    columns = max((width + _GAP) // (max(map(length, lines)) + _GAP), 1)
    height = math.ceil(len(lines) / columns)
    return _side_by_side([lines[first : first + height] for first in range(0, len(lines), height)])


def _told(event: Event) -> Line:
    """A record's events are sure to have a `type` and a `text`, and nothing else."""
    kind, text = event["type"], event["text"]
    if kind == "turn_started":
        return [Span(f"== {text}", "heading")]
    if kind == "phase_started":
        return [Span(f"-- {text}", "heading")]
    if kind in _SECRETS:
        key, lead = _SECRETS[kind]
        if event.get(key) is not None:
            unit = f" ({event['hides']})" if event.get("hides") else ""
            text += f" {lead} {event[key]}{unit}."
    return [Span(f"   {text}", _EVENT_STYLES.get(kind, ""))]
