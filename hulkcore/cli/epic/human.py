"""A person in a seat at Epic's table."""

from typing import Any

import hulkcore
from hulkcore.cli import manual
from hulkcore.cli.epic import status
from hulkcore.cli.epic.display import TableDisplay
from hulkcore.cli.epic.enquiries import TableEnquiries
from hulkcore.cli.prompt import Prompt
from hulkcore.cli.saving import Saver
from hulkcore.epic import notation

_LONGEST_UNASKED_LIST = 20
_ACTIONS = {
    "order I1 advance": "Or first_fire, charge, fall_back or none. I1 is a detachment",
    "i1 deploy 50,75 facing=0": "In centimetres, x across and y down, and degrees from north",
    "i1 move 50,60 58,55": "Go straight from point to point, and add facing=90 for a last turn",
    "i1 move target=r1": "Go into contact: a ram, an overrun or close combat",
    "i5 embark i1": "Likewise `i5 disembark X,Y`, and `i5 enter X,Y` for a building",
    "i1 fire las-cannon-1 r1": "`actions i1 fire` lists its shots, with their odds",
    "done, pass": "End this step; decline to snap fire",
    "7": "Play the action with this number in `actions`",
}
_COMMANDS = {
    "actions [WORDS]": "List actions, with cost and odds. Moves and places are a sample",
    "reach PIECE": "Show a sample of its moves",
    "sight PIECE": "Show whom it sees, and each weapon's arc, range and targets",
    "board, zoom PIECE|X,Y": "Show the table again, or a part of it close up",
    "buildings, cards [UNIT]": "List the buildings, or the units' statistics",
    "auto [DECISIONS]": "Decide for me: `auto place_building deploy`, or all, or none",
    **manual.COMMON_COMMANDS,
}


class TableHuman(Prompt):
    _ACTION_TYPES = notation.SHAPES

    def __init__(self, game: hulkcore.Game, seat: str, display: TableDisplay, saver: Saver) -> None:
        enquiries = TableEnquiries(game, seat, display)
        super().__init__(game, seat, display, saver, enquiries)
        self._commands |= {
            "zoom": enquiries.zoom,
            "buildings": enquiries.buildings,
            "help": self._help,
        }
        self._phrases |= {("end",): lambda: game.apply({"type": "done"})}

    def _draw(self, view: Any, legal: list[Any]) -> None:
        ends = (action.get("to") or action.get("path", [None])[-1] for action in legal)
        self._display.position(view, filter(None, ends))

    def _ask(self, view: Any, legal: list[Any]) -> None:
        self._screen.prose(status.question(view), "heading")
        self._enquiries.actions("", most=_LONGEST_UNASKED_LIST)

    def _order(self, piece: str, order: str) -> None:
        if not order and self._game.decision in ("move", "deploy"):
            self._enquiries.reach(piece)  # `actions` holds only the next piece's
        else:
            super()._order(piece, order)

    def _help(self, topic: str) -> None:
        if topic.lower() == "actions":
            manual.show_patterns(self._screen, map(notation.pattern, notation.SHAPES))
        else:
            manual.show_tables(self._screen, _ACTIONS, _COMMANDS)
