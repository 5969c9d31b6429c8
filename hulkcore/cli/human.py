"""A person in a seat: show the position, read lines, and play or answer them."""

import os
from collections.abc import Callable
from pathlib import Path

import hulkcore
from hulkcore.cli import armies, cards, manual, status, symbols
from hulkcore.cli.board import point
from hulkcore.cli.display import Display
from hulkcore.cli.enquiries import Enquiries
from hulkcore.cli.orders import Orders
from hulkcore.cli.saving import Saver
from hulkcore.cli.walking import Walk
from hulkcore.errors import quoted, unknown
from hulkcore.game.notation import KEYS

_LONGEST_LINE = 1000
_EVENTS_UNDER_THE_BOARD = 8
_LONGEST_UNASKED_LIST = 14
_SHORT_FORMS = {"?": "help", "a": "actions", "b": "board", "q": "quit", "exit": "quit"}


class Quit(Exception):
    """The player has left the game unfinished."""


class Human:
    def __init__(self, game: hulkcore.Game, seat: str, display: Display, saver: Saver) -> None:
        self.seat = seat
        self.seq = 0
        """Of the last event that this player was shown."""
        self._game, self._display, self._screen, self._saver = game, display, display.screen, saver
        self._enquiries = Enquiries(game, seat, display)
        self._walk: Walk | None = None
        self._orders = Orders(game, self._screen)
        self._commands: dict[str, Callable[[str], None]] = {
            "actions": self._enquiries.actions,
            "board": lambda _: self._show_position(),
            "sections": self._enquiries.sections,
            "sight": self._enquiries.sight,
            "reach": self._enquiries.reach,
            "hint": self._enquiries.hint,
            "mission": self._enquiries.mission,
            "cards": self._enquiries.cards,
            "log": self._enquiries.log,
            "help": lambda topic: manual.show(self._screen, topic),
            "walk": self._set_out,
            "react": self._orders.set_reactions,
            "auto": self._orders.set_automatic,
            "undo": self._undo,
            "resign": self._resign,
            "save": self._save,
            "quit": self._quit,
        }

    def follow_orders(self) -> bool:
        """Play the next action of a standing order or a `walk`, if there is one."""
        return self._orders.follow() or (self._walk is not None and self._walk.take_step())

    def decide(self) -> None:
        """Ask until the game has moved on."""
        game = self._game
        version = game.version
        self._show_position()
        if self._walk is not None and self._walk.steps_left:
            self._screen.say("The walk was cut short by what happened on the way.", "warning")
        self._walk = None
        while game.version == version:
            line = self._screen.ask(f"{self.seat}> ")
            if line is None:
                raise Quit
            try:
                self._obey(line)
            except hulkcore.HulkcoreError as error:
                self._screen.say(str(error), "refusal")

    def _show_position(self) -> None:
        """The latest events go under the board, which is often taller than the terminal."""
        game, view = self._game, self._game.view(self.seat)
        news, self.seq = game.events(self.seat, after=self.seq), view["seq"]
        legal = game.legal_actions()
        choices = [] if game.decision in ("act", "react") else legal
        squares = filter(None, (action.get("to") or action.get("at") for action in choices))
        marks = dict.fromkeys(map(point, squares), symbols.CHOICE)
        self._display.events(news[:-_EVENTS_UNDER_THE_BOARD])
        self._display.position(view, marks)
        self._display.events(news[-_EVENTS_UNDER_THE_BOARD:])
        self._screen.show([*cards.hand(view), *armies.hand(view)])
        self._screen.say(status.question(view), "heading")
        if len(legal) <= _LONGEST_UNASKED_LIST:
            self._enquiries.actions("")

    def _obey(self, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise hulkcore.InvalidArgument(f"a line has at most {_LONGEST_LINE:,} characters")
        if not line:
            self._screen.say("Type an action or its number. `actions` lists them; see also `help`.")
            return
        first, *others = line.split()
        rest = line.removeprefix(first).strip()
        command = _SHORT_FORMS.get(first.lower(), first.lower())
        piece = self._enquiries.piece_named(first)
        if line.isdecimal():
            self._play_number(int(line))
        elif piece and (others or command not in self._commands):
            self._order(piece, rest)
        elif line.lower().split() == ["pass", "all"]:
            self._orders.pass_all()
        elif line.lower().split() in (["end"], ["end", "turn"]):
            self._game.apply({"type": "end_turn"})
        elif line.lower().split() == ["hand", "over"]:
            self._game.apply({"type": "hand_over"})
        elif command in self._commands:
            self._commands[command](rest)
        elif any(word.lower().replace("-", "_") in KEYS for word in (first, *others[:1])):
            self._game.apply(line)
        else:
            known = [*self._commands, *KEYS]
            raise hulkcore.InvalidArgument(f"{unknown('command', first, known)} (try `help`)")

    def _order(self, piece: str, order: str) -> None:
        if not order:
            self._enquiries.actions(piece)
        elif order.lower().split()[0] == "walk":
            self._set_out(f"{piece} {order[len('walk') :]}")
        else:
            self._game.apply(f"{piece} {order}")

    def _play_number(self, number: int) -> None:
        legal = self._game.legal_actions()
        if not 1 <= number <= len(legal):
            problem = f"there is no action {quoted(number)}; they go from 1 to {len(legal)}"
            raise hulkcore.InvalidArgument(problem)
        self._game.apply(legal[number - 1])

    def _set_out(self, order: str) -> None:
        name, _, destination = order.partition(" ")
        piece = self._enquiries.require_piece(name, "walk PIECE X,Y [FACING]")
        self._walk = Walk(self._game, self.seat, piece, destination)
        self._walk.take_step()

    def _undo(self, _: str) -> None:
        if self._game.view(self.seat)["may_undo"] not in (None, self.seat):
            raise hulkcore.InvalidArgument("the last action was not yours, so you cannot undo it")
        self._game.undo()

    def _resign(self, _: str) -> None:
        if (self._screen.ask("Give up the game? [y/N] ") or "").lower() in ("y", "yes"):
            self._game.resign(self.seat)

    def _save(self, name: str) -> None:
        name = name.strip("\"'")
        path = self._saver.save(Path(os.path.expanduser(name)) if name else None)  # noqa: PTH111
        self._screen.say(f"Saved in {path}, which will be kept up to date.")

    def _quit(self, _: str) -> None:
        raise Quit
