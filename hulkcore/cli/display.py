"""Put a game on the screen: its briefing, its position, its events and its result."""

import abc
import math
from collections.abc import Iterable
from typing import Any, ClassVar

from hulkcore.cli import status, symbols
from hulkcore.cli.board import Board, Marks, point
from hulkcore.cli.screen import Line, Screen, Span, length
from hulkcore.content import features, rulesets
from hulkcore.game import summaries
from hulkcore.game.types import Event, Mission, View

_GAP = 3
_TALLEST_SINGLE_COLUMN = 8


class Display(abc.ABC):
    _TURN: ClassVar[str]
    _PHASE: ClassVar[str]
    _WARNINGS: ClassVar[tuple[str, ...]]
    """Types of event, like those two."""
    _SECRETS: ClassVar[tuple[tuple[str, str, str], ...]]
    """A type of event, a key and its words. No event's text tells its secret, so that is added."""

    def __init__(self, screen: Screen, mission: Any) -> None:
        self.screen, self.mission = screen, mission

    @abc.abstractmethod
    def position(self, view: View, marks: Any = None) -> None: ...

    @abc.abstractmethod
    def opening(self, view: View) -> None:
        """A new game's position, for the mission's author."""

    @abc.abstractmethod
    def facts(self) -> Iterable[str]: ...

    @abc.abstractmethod
    def endings(self, view: View) -> tuple[str, Iterable[str]]:
        """With their heading."""

    @abc.abstractmethod
    def result(self, view: View) -> str: ...

    def briefing(self, view: View) -> None:
        screen, (heading, endings) = self.screen, self.endings(view)
        screen.say(summaries.title(self.mission), "heading")
        for paragraph in self.mission["briefing"].split("\n\n"):
            screen.prose(paragraph)
        screen.say()
        for fact in self.facts():
            screen.prose(fact, indent="  ")
        screen.say(heading)
        for ending in endings:
            screen.prose(ending, indent="  ")

    def events(self, events: Iterable[Event]) -> None:
        self.screen.show(map(self._told, events))

    def outcome(self, view: View) -> None:
        self.screen.say(self.result(view), "heading")

    def _told(self, event: Event) -> Line:
        """A record's events are sure to have a `type` and a `text`, and nothing else."""
        kind, text = event["type"], event["text"]
        if kind in (self._TURN, self._PHASE):
            return [Span(f"{'==' if kind == self._TURN else '--'} {text}", "heading")]
        for secret, key, lead in self._SECRETS:
            if kind == secret and event.get(key) not in (None, ""):
                unit = f" ({event['hides']})" if event.get("hides") else ""
                text += f" {lead} {event[key]}{unit}."
        style = "heading" if kind == "game_over" else "warning" * (kind in self._WARNINGS)
        return [Span(f"   {text}", style)]


class BoardDisplay(Display):
    _TURN, _PHASE = "turn_started", "phase_started"
    _WARNINGS = ("killed", "jammed")
    _SECRETS = (
        ("blip_drawn", "count", "It hides"),
        ("command_points_drawn", "drawn", "They have"),
        ("card_drawn", "card", "It is"),
    )

    def __init__(self, screen: Screen, mission: Mission) -> None:
        super().__init__(screen, mission)
        self.board = Board(mission)
        self._ruleset = rulesets.of_mission(mission)

    def position(self, view: View, marks: Marks | None = None, with_panel: bool = True) -> None:
        width = self.screen.width
        board, key = self.board.draw(view, width, marks or {})
        panel = status.panel(view, self._ruleset) if with_panel else []
        beside = side_by_side([board, panel])
        if max(map(length, beside)) <= width:
            self.screen.show([[], *beside, *key, []])
        else:
            self.screen.show([[], *board, *key, *_in_columns(panel, width), []])

    def opening(self, view: View) -> None:
        mission = self.mission
        zones = (mission["areas"][squad["area"]] for squad in mission["squads"] if "area" in squad)
        squares = {point(square) for zone in zones for square in zone["squares"]}
        squares -= features.squares_of(mission, features.NOT_FOR_DEPLOYMENT)
        self.position(view, dict.fromkeys(squares, symbols.DEPLOYMENT), "start" in mission)

    def facts(self) -> Iterable[str]:
        return summaries.facts(self.mission)

    def endings(self, view: View) -> tuple[str, Iterable[str]]:
        return "Endings, in the order in which they are tested:", summaries.endings(view)

    def result(self, view: View) -> str:
        return summaries.outcome(view)


def side_by_side(blocks: list[list[Line]]) -> list[Line]:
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
    return side_by_side([lines[first : first + height] for first in range(0, len(lines), height)])
