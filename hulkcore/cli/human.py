"""A person in a seat at Space Hulk's board."""

from typing import Any

import hulkcore
from hulkcore.cli import armies, cards, manual, status, symbols
from hulkcore.cli.board import point
from hulkcore.cli.display import BoardDisplay
from hulkcore.cli.enquiries import BoardEnquiries
from hulkcore.cli.prompt import Prompt
from hulkcore.cli.saving import Saver
from hulkcore.cli.walking import Walk
from hulkcore.game.notation import KEYS

_LONGEST_UNASKED_LIST = 14


class BoardHuman(Prompt):
    _ACTION_TYPES = KEYS

    def __init__(self, game: hulkcore.Game, seat: str, display: BoardDisplay, saver: Saver) -> None:
        enquiries = BoardEnquiries(game, seat, display)
        super().__init__(game, seat, display, saver, enquiries)
        self._walk: Walk | None = None
        self._commands |= {
            "sections": enquiries.sections,
            "help": lambda topic: manual.show(self._screen, topic),
            "walk": self._set_out,
            "react": self._orders.set_reactions,
        }
        self._phrases |= {
            ("pass", "all"): self._orders.pass_all,
            ("end",): lambda: game.apply({"type": "end_turn"}),
            ("end", "turn"): lambda: game.apply({"type": "end_turn"}),
            ("hand", "over"): lambda: game.apply({"type": "hand_over"}),
        }

    def follow_orders(self) -> bool:
        """Or that of a `walk`."""
        return super().follow_orders() or (self._walk is not None and self._walk.take_step())

    def _begin(self) -> None:
        super()._begin()
        if self._walk is not None and self._walk.steps_left:
            self._screen.say("The walk was cut short by what happened on the way.", "warning")
        self._walk = None

    def _draw(self, view: Any, legal: list[Any]) -> None:
        choices = [] if view["decision"] in ("act", "react") else legal
        squares = filter(None, (action.get("to") or action.get("at") for action in choices))
        self._display.position(view, dict.fromkeys(map(point, squares), symbols.CHOICE))

    def _ask(self, view: Any, legal: list[Any]) -> None:
        self._screen.show([*cards.hand(view), *armies.hand(view)])
        self._screen.say(status.question(view), "heading")
        if len(legal) <= _LONGEST_UNASKED_LIST:
            self._enquiries.actions("")

    def _order(self, piece: str, order: str) -> None:
        if order.lower().split()[:1] == ["walk"]:
            self._set_out(f"{piece} {order[len('walk') :]}")
        else:
            super()._order(piece, order)

    def _set_out(self, order: str) -> None:
        name, _, destination = order.partition(" ")
        piece = self._enquiries.require_piece(name, "walk PIECE X,Y [FACING]")
        self._walk = Walk(self._game, self.seat, piece, destination)
        self._walk.take_step()
