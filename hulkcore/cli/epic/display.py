"""Put a game of Epic on the screen."""

from collections.abc import Iterable
from typing import Any

from hulkcore.cli.display import Display, side_by_side
from hulkcore.cli.epic import chart, status
from hulkcore.cli.screen import length
from hulkcore.epic import summaries
from hulkcore.epic.content.terms import SIDES


class TableDisplay(Display):
    _TURN, _PHASE = "turn_began", "phase_began"
    _WARNINGS = ("destroyed", "collapsed")
    _SECRETS = (
        ("order_given", "order", "The order is"),
        ("counter_placed", "detachment", "It hides"),
        ("marker_placed", "load", "Its load is"),
        *((f"support_{how}", "support", "It is") for how in ("bought", "called", "lost")),
    )

    def position(self, view: Any, marks: Any = None) -> None:
        self.table(view, marks or ())
        forces = [list(status.force(view, side)) for side in SIDES]
        lines = side_by_side(forces)
        if max(map(length, lines), default=0) > self.screen.width:
            lines = [line for force in forces for line in force]
        self.screen.show([*status.heading(view), *lines, *status.things(view), []])

    def table(
        self, view: Any, marks: Iterable[chart.Point] = (), centre: chart.Point | None = None
    ) -> None:
        *table, key = chart.draw(view, self.screen.width, marks, centre)
        self.screen.show([[], *table])
        self.screen.prose(*key[0])

    def opening(self, view: Any) -> None:
        if "start" in self.mission:
            self.position(view)
        elif view["buildings"]:
            self.table(view)

    def facts(self) -> Iterable[str]:
        return summaries.facts(self.mission)

    def endings(self, view: Any) -> tuple[str, Iterable[str]]:
        return "Victory:", summaries.endings(view)

    def result(self, view: Any) -> str:
        return summaries.outcome(view)
