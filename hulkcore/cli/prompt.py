"""A person in a seat of any game: show the position, read lines, and play or answer them."""

import abc
import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, ClassVar

import hulkcore
from hulkcore.cli.display import Display
from hulkcore.cli.enquiries import Enquiries
from hulkcore.cli.orders import Orders
from hulkcore.cli.saving import Saver
from hulkcore.errors import quoted, unknown

_LONGEST_LINE = 1000
_EVENTS_UNDER_THE_BOARD = 8
_SHORT_FORMS = {"?": "help", "a": "actions", "b": "board", "q": "quit", "exit": "quit"}


class Quit(Exception):
    """The player has left the game unfinished."""


class Prompt(abc.ABC):
    _ACTION_TYPES: ClassVar[Collection[str]]

    def __init__(
        self,
        game: hulkcore.Game,
        seat: str,
        display: Display,
        saver: Saver,
        enquiries: Enquiries[Any],
    ) -> None:
        self.seat = seat
        self.seq = 0
        """Of the last event that this player was shown."""
        self._game, self._display, self._screen, self._saver = game, display, display.screen, saver
        self._enquiries, self._orders = enquiries, Orders(game, self._screen)
        self._commands: dict[str, Callable[[str], None]] = {
            "actions": enquiries.actions,
            "board": lambda _: self._show_position(),
            "sight": enquiries.sight,
            "reach": enquiries.reach,
            "hint": enquiries.hint,
            "mission": enquiries.mission,
            "cards": enquiries.cards,
            "log": enquiries.log,
            "auto": self._orders.set_automatic,
            "undo": self._undo,
            "resign": self._resign,
            "save": self._save,
            "quit": self._quit,
        }
        self._phrases: dict[tuple[str, ...], Callable[[], object]] = {}
        """Whole lines with a meaning of their own."""

    def follow_orders(self) -> bool:
        """Play the next action of a standing order, if there is one."""
        return self._orders.follow()

    def decide(self) -> None:
        """Ask until the game has moved on."""
        game = self._game
        version = game.version
        self._begin()
        while game.version == version:
            line = self._screen.ask(f"{self.seat}> ")
            if line is None:
                raise Quit
            try:
                self._obey(line)
            except hulkcore.HulkcoreError as error:
                self._screen.say(str(error), "refusal")

    @abc.abstractmethod
    def _draw(self, view: Any, legal: list[Any]) -> None:
        """The position, with the places that may be chosen."""

    @abc.abstractmethod
    def _ask(self, view: Any, legal: list[Any]) -> None:
        """The question, and its answers if they are few."""

    def _begin(self) -> None:
        self._show_position()

    def _show_position(self) -> None:
        """The latest events go under the board, which is often taller than the terminal."""
        game, view = self._game, self._game.view(self.seat)
        news, self.seq = game.events(self.seat, after=self.seq), view["seq"]
        legal = game.legal_actions()
        self._display.events(news[:-_EVENTS_UNDER_THE_BOARD])
        self._draw(view, legal)
        self._display.events(news[-_EVENTS_UNDER_THE_BOARD:])
        self._ask(view, legal)

    def _obey(self, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise hulkcore.InvalidArgument(f"a line has at most {_LONGEST_LINE:,} characters")
        if not line:
            self._screen.say("Type an action or its number. `actions` lists them; see also `help`.")
            return
        first, *others = line.split()
        rest = line.removeprefix(first).strip()
        command = _SHORT_FORMS.get(first.lower(), first.lower())
        piece, types = self._enquiries.piece_named(first), self._ACTION_TYPES
        if line.isdecimal():
            self._play_number(int(line))
        elif piece and (others or command not in self._commands):
            self._order(piece, rest)
        elif phrase := self._phrases.get(tuple(line.lower().split())):
            phrase()
        elif command in self._commands:
            self._commands[command](rest)
        elif any(word.lower().replace("-", "_") in types for word in (first, *others[:1])):
            self._game.apply(line)
        else:
            known = [*self._commands, *types]
            raise hulkcore.InvalidArgument(f"{unknown('command', first, known)} (try `help`)")

    def _order(self, piece: str, order: str) -> None:
        if order:
            self._game.apply(f"{piece} {order}")
        else:
            self._enquiries.actions(piece)

    def _play_number(self, number: int) -> None:
        legal = self._game.legal_actions()
        if not 1 <= number <= len(legal):
            problem = f"there is no action {quoted(number)}; they go from 1 to {len(legal)}"
            raise hulkcore.InvalidArgument(problem)
        self._game.apply(legal[number - 1])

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
