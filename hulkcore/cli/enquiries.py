"""What a human may ask without acting. Each method takes the rest of the typed line."""

import abc
from typing import Any, Generic, TypeVar

import hulkcore
from hulkcore.bots.levels import HINT_LEVEL, LEVELS
from hulkcore.cli import armies, cards, symbols, walking
from hulkcore.cli.board import point
from hulkcore.cli.display import BoardDisplay, Display
from hulkcore.cli.screen import Span
from hulkcore.errors import unknown
from hulkcore.game import internals
from hulkcore.game.notation import square_text
from hulkcore.kernels.boards import Point

_Shown = TypeVar("_Shown", bound=Display)


class Enquiries(abc.ABC, Generic[_Shown]):
    def __init__(self, game: hulkcore.Game, seat: str, display: _Shown) -> None:
        self._game, self._seat, self._display, self._screen = game, seat, display, display.screen

    @abc.abstractmethod
    def written(self, action: Any) -> str: ...

    @abc.abstractmethod
    def terms(self, action: Any, preview: Any) -> str:
        """Its cost and odds."""

    @abc.abstractmethod
    def sight(self, name: str, /) -> None: ...

    @abc.abstractmethod
    def reach(self, name: str, /) -> None: ...

    @abc.abstractmethod
    def cards(self, name: str, /) -> None: ...

    def actions(self, words: str, most: int | None = None) -> None:
        """An action keeps its number however the list is narrowed."""
        wanted = set(words.lower().split())
        found = [
            (number, text, action)
            for number, action in enumerate(self._game.legal_actions(), start=1)
            if wanted <= set((text := self.written(action)).lower().split())
        ]
        if not found:
            raise hulkcore.InvalidArgument(f"no legal action has the words: {words}")
        shown = found[:most]
        width = max(len(text) for _, text, _ in shown)
        self._screen.show(
            [Span(f"{number:>4}  ", "heading"), Span(f"{text:<{width}}  {self._terms(action)}")]
            for number, text, action in shown
        )
        if len(found) > len(shown):
            self._screen.say(f"`actions` lists these and {len(found) - len(shown):,} more.")

    def hint(self, level: str) -> None:
        game, level = self._game, level.lower() or HINT_LEVEL
        if level not in LEVELS:
            raise hulkcore.InvalidArgument(unknown("level", level, LEVELS))
        action = hulkcore.bots.create(level, seed=internals.bot_seed(game)).choose(game)
        legal = game.legal_actions()
        number = f" {legal.index(action) + 1}" if action in legal else ""
        advice = f"{self.written(action)}  {self._terms(action)}"
        self._screen.say(f"The {level} bot would play{number}: {advice.rstrip()}")

    def mission(self, _: str) -> None:
        self._display.briefing(self._view())

    def log(self, _: str) -> None:
        self._display.events(self._game.events(self._seat))

    def piece_named(self, name: str) -> str | None:
        """Its id, typed in any case."""
        ids = [piece["id"] for piece in self._view()["pieces"]]
        return name if name in ids else next((i for i in ids if i.lower() == name.lower()), None)

    def require_piece(self, name: str, usage: str) -> str:
        if not name:
            raise hulkcore.InvalidArgument(f"write it as: {usage}")
        return self.piece_named(name) or name

    def _view(self) -> hulkcore.View:
        return self._game.view(self._seat)

    def _terms(self, action: Any) -> str:
        return self.terms(action, self._game.preview(action))


class BoardEnquiries(Enquiries[BoardDisplay]):
    def written(self, action: Any) -> str:
        return hulkcore.format_action(action)

    def terms(self, action: Any, preview: Any) -> str:
        cost = [f"{preview['cost']} {'CP' if action.get('cp') else 'AP'}"]
        return "  ".join([*cost * bool(preview["cost"]), *odds(preview)])

    def sight(self, name: str) -> None:
        piece = self.require_piece(name, "sight PIECE")
        seen = self._game.sight(piece)
        marks = dict.fromkeys(map(point, seen["visible"]), symbols.IN_SIGHT)
        marks |= dict.fromkeys(map(point, seen["in_arc"]), symbols.IN_ARC)
        view = self._view()
        self._display.position(view, marks)
        for squares, verb in ((seen["visible"], "sees"), (seen["in_arc"], "has in its fire arc")):
            pieces = [other["id"] for other in view["pieces"] if other["at"] in squares]
            among = f", with {', '.join(pieces)}" if pieces else ""
            self._screen.say(f"{piece} {verb} {len(squares)} squares{among}.")

    def reach(self, name: str) -> None:
        piece = self.require_piece(name, "reach PIECE")
        routes, view = self._game.reach(piece), self._view()
        here = next(each["at"] for each in view["pieces"] if each["id"] == piece)
        best: dict[Point, hulkcore.Route] = {}
        for route in sorted(routes, key=walking.preference):
            if route["to"] != here:
                best.setdefault(point(route["to"]), route)
        if not best:
            raise hulkcore.InvalidArgument(f"{piece} cannot get to any other square now")
        marks = {at: symbols.Symbol(str(r["cost"]), "marked", "points") for at, r in best.items()}
        self._display.position(view, marks)
        self._screen.prose("; ".join(map(_route, best.values())))
        self._screen.say(f"`walk {piece} X,Y [FACING]` goes there.")

    def sections(self, _: str) -> None:
        self._display.position(self._view(), self._display.board.section_marks())

    def cards(self, _: str) -> None:
        view = self._view()
        farseers = armies.farseers(view)
        if "psychic" not in view and not farseers:
            raise hulkcore.InvalidArgument("this game has no psychic cards, and no Farseer")
        self._screen.show([*cards.panel(view), *cards.hand(view)])
        if "psychic" in view:
            self._screen.prose(cards.discards(view["psychic"]["discards"]))
        self._screen.show([*armies.panel(view), *armies.hand(view)])
        for side, farseer in farseers.items():
            self._screen.prose(cards.discards(farseer["discards"], f"Discards of the {side}"))


def odds(preview: Any) -> list[str]:
    return [f"{key} {_percent(preview[key])}" for key in ("kill", "killed") if preview[key]]


def _route(route: hulkcore.Route) -> str:
    text = f"{square_text(route['to'])} for {route['cost']}"
    if any(action.get("cp") for action in route["actions"]):
        text += " with CP"
    return f"{text}, killed {_percent(route['killed'])}" if route["killed"] else text


def _percent(chance: float) -> str:
    """Only a certainty is 100%, and a chance is never 0%."""
    if chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
