"""What each objective adds to a mission: its endings, and the things that they name."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hulkcore.generator import sites, tiles
from hulkcore.generator.chart import Chart
from hulkcore.generator.sites import Sites

Part = dict[str, Any]

LONGEST_HUNT = 40
"""Turns, a house value. Without it the Stealers could stay off the board, and never lose."""


class Stage(NamedTuple):
    sites: Sites
    chart: Chart
    goal: int
    room_name: str
    subject: str

    @property
    def room(self) -> tiles.Tile:
        assert self.sites.room is not None
        return self.sites.room


def _ending(winner: str, reason: str, text: str, condition: str, **keys: object) -> Part:
    return {"winner": winner, "reason": reason, "text": text, "when": [{"type": condition, **keys}]}


_WIPED_OUT = _ending(
    "stealers", "wiped_out", "No marine is left on the board.", "wiped_out", side="marines"
)


def _burn(stage: Stage) -> Part:
    area, dry = stage.room_name.replace(" ", "-"), "No living flamer has a shot left."
    burned = f"The {stage.room_name} is on fire."
    return {
        "areas": {area: stage.chart.area([stage.room])},
        "victory": [
            _ending("marines", "room_burned", burned, "burned", area=area),
            _ending("stealers", "out_of_fuel", dry, "out_of_fuel", side="marines"),
        ],
    }


def _escape(stage: Stage) -> Part:
    goal = stage.goal
    out, few = f"{goal} marines have got away.", f"Fewer than {goal} marines can still get away."
    return {
        "victory": [
            _ending("marines", "escaped", out, "escaped", side="marines", at_least=goal),
            _ending("stealers", "too_few_left", few, "too_few", side="marines", fewer_than=goal),
        ]
    }


def _fetch(stage: Stage) -> Part:
    at, it = stage.chart.point(sites.centre(stage.room)), stage.subject.capitalize()
    out, lost = f"{it} has left the hulk.", f"{it} is destroyed."
    return {
        "objects": [{"name": "prize", "label": stage.subject, "at": at}],
        "victory": [
            _ending("marines", "recovered", out, "object_escaped", object="prize"),
            _ending("stealers", "prize_destroyed", lost, "object_destroyed", object="prize"),
            _WIPED_OUT,
        ],
    }


def _hold(stage: Stage) -> Part:
    chart, inside = stage.chart, sites.inside(stage.room)
    way = next(way for way in tiles.WAYS if all(way != end.way for end in stage.room.ends))
    squares = [chart.point(square) for square in inside if square + way not in inside]
    held, broken = f"The wall is whole after {stage.goal} turns.", "The wall is broken."
    return {
        "walls": [{"name": "wall", "squares": squares, "facing": chart.facing(way)}],
        "victory": [
            _ending("marines", "held_out", held, "turn_ended", at_least=stage.goal),
            _ending("stealers", "wall_breached", broken, "breached", wall="wall"),
            _WIPED_OUT,
        ],
    }


def _hunt(stage: Stage) -> Part:
    done = f"The marines have killed {stage.goal} genestealers."
    stood = f"A marine still stands after {LONGEST_HUNT} turns."
    return {
        "victory": [
            _ending("marines", "kill_quota", done, "kills", side="marines", at_least=stage.goal),
            _ending("marines", "outlasted", stood, "turn_ended", at_least=LONGEST_HUNT),
            _WIPED_OUT,
        ]
    }


AIMS: dict[str, Callable[[Stage], Part]] = {
    "burn": _burn,
    "escape": _escape,
    "fetch": _fetch,
    "hold": _hold,
    "hunt": _hunt,
}
