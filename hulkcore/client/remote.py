"""One game on a server, as one seat or a spectator has it."""

import contextlib
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any, cast

from hulkcore import served
from hulkcore.bots import Bot
from hulkcore.client import addresses
from hulkcore.client.connection import Connection, Message
from hulkcore.client.errors import Refused
from hulkcore.errors import InvalidArgument, MalformedAction, quoted
from hulkcore.game import engines, notation, seeds, types
from hulkcore.game.game import Game

_PAUSE_BETWEEN_STREAMS = 0.2
_OVERTAKEN = ("stale_version", "not_your_decision", "game_over")
"""A clock, an undo or a resignation has come before the bot's action."""

_OnEvent = Callable[[types.Event], object]


def path_of(game_id: str) -> str:
    return f"/v1/games/{addresses.segment('the id of a game', game_id)}"


class RemoteGame:
    """Get one from `Client.game` or `Client.claim`."""

    def __init__(self, connection: Connection, game_id: str, token: str | None) -> None:
        self._connection, self._path = connection, path_of(game_id)
        self._mission: types.Mission | None = None
        self.id = game_id
        self.token = addresses.secret("a token", token)

    @property
    def url(self) -> str:
        return self._connection.url + self._path

    def view(self) -> served.View:
        return cast(served.View, self._get("", "to_act"))

    def mission(self) -> types.Mission:
        return cast(types.Mission, self._get("/mission", "briefing"))

    def actions(self) -> served.Choices:
        """The legal actions with their costs and odds; none unless this seat is to act."""
        return cast(served.Choices, self._get("/actions", "actions"))

    def hint(self, level: str = "hard") -> served.Hint:
        """What the server's bot of that level would play for this seat, which must be to act."""
        return cast(served.Hint, self._get("/hint", "action", level=level))

    def events(self, after: int = 0) -> list[types.Event]:
        return cast(list[types.Event], self._get("/events", "events", after=after)["events"])

    def record(self) -> types.Record:
        """Only once the game is over."""
        return cast(types.Record, self._get("/record", "position"))

    def apply(self, *actions: Mapping[str, object] | str, version: int) -> served.Outcome:
        """Play an action, or several in order, provided that the game is still at `version`."""
        body = {"version": version, "actions": list(map(self._checked, actions))}
        return cast(served.Outcome, self._change("POST", "/actions", body))

    def undo(self) -> served.Outcome:
        return cast(served.Outcome, self._change("POST", "/undo", {}))

    def resign(self) -> served.Outcome:
        return cast(served.Outcome, self._change("POST", "/resign", {}))

    def give_orders(self, **orders: Any) -> served.OrdersOutcome:
        """Change the standing orders `react` and `automatic`."""
        return cast(served.OrdersOutcome, self._change("PATCH", "/orders", orders))

    def local(self, view: served.View | None = None, *, seed: int | str | None = None) -> Game:
        """A game of your own that agrees with the view, by default the present one."""
        mission = self._kept_mission()
        return Game.from_view(mission, self.view() if view is None else view, seed=seed)

    def follow(self, after: int = 0) -> Iterator[types.Event]:
        """Each event after that `seq` as it happens, once and in order, until the game is over."""
        with contextlib.closing(self._news(after, with_views=False)) as news:
            yield from (data for name, data in news if name == "message")

    def wait(self) -> served.View:
        """The view, as soon as this seat is to act or the game is over."""
        view = self.view()
        return view if _needs_no_wait(view) else self._wait_after(view["seq"], None)

    def play(
        self, bot: Bot, *, seed: int | str | None = None, on_event: _OnEvent | None = None
    ) -> served.View:
        """Have the bot make this seat's decisions until the game is over. Returns the last view.

        `seed` deals the secrets of the games that the bot is handed. `on_event` is called with
        each event from now on.
        """
        if not callable(getattr(bot, "choose", None)):
            raise InvalidArgument(f"a bot has a method choose(game), and {quoted(bot)} has none")
        secret, view = seeds.secret_of(seeds.given_or_fresh(seed)), self.view()
        if view["seat"] is None:
            raise InvalidArgument("a spectator cannot play: this needs a seat's token")
        while view["result"] is None:
            if _needs_no_wait(view):
                deal = seeds.key(secret, "view", view["version"])
                view = self._act(bot.choose(self.local(view, seed=deal)), view, on_event)
            else:
                view = self._wait_after(view["seq"], on_event)
        return view

    def __repr__(self) -> str:
        return f"<RemoteGame {self.url}>"

    def _kept_mission(self) -> types.Mission:
        self._mission = self._mission or self.mission()
        return self._mission

    def _checked(self, action: object) -> object:
        """Text is sent as it is: `i1 move 5,4` means one thing in Space Hulk and another in Epic.

        The server is asked which game this is only about what Space Hulk's notation refuses.
        """
        try:
            clean = notation.checked(action)
        except MalformedAction:
            if (engine := engines.of_record(self._kept_mission())) is None:
                raise
            return engine.checked(action)
        return action if isinstance(action, str) else clean

    def _act(
        self, action: types.Action, view: served.View, on_event: _OnEvent | None
    ) -> served.View:
        try:
            outcome = self.apply(action, version=view["version"])
        except Refused as refusal:
            if refusal.code not in _OVERTAKEN:
                raise
            return self._wait_after(view["seq"], on_event)
        if on_event:
            for event in outcome["events"]:
                on_event(event)
        return outcome["view"]

    def _wait_after(self, seq: int, on_event: _OnEvent | None) -> served.View:
        """A long poll would not do: the claim that starts a game is no event."""
        with contextlib.closing(self._news(seq, with_views=True)) as news:
            while True:
                name, data = next(news)
                if name == "view" and _needs_no_wait(data):
                    return cast(served.View, data)
                if name == "message" and on_event:
                    on_event(data)

    def _news(self, after: int, with_views: bool) -> Generator[Message, None, None]:
        """One stream after another. The last message is the view of the finished game."""
        path = f"{self._path}/events"
        while True:
            messages = self._connection.stream(path, self.token, after=after, view=with_views)
            with contextlib.closing(messages):
                for name, data in messages:
                    after = data["seq"] if name == "message" else after
                    yield name, data
            view = self.view()  # it says why the stream has ended, if that is for good
            missed = self.events(after) if view["seq"] > after else []
            yield from (("message", event) for event in missed if event["seq"] <= view["seq"])
            after = max(after, view["seq"])
            yield "view", view
            if view["result"] is not None:
                return
            time.sleep(_PAUSE_BETWEEN_STREAMS)

    def _get(self, route: str, key: str, **query: int | str) -> Any:
        return self._connection.get(self._path + route, self.token, key, **query)

    def _change(self, method: str, route: str, body: object) -> Any:
        return self._connection.change(method, self._path + route, self.token, body)


def _needs_no_wait(view: served.View) -> bool:
    """A game with a clock begins when every seat is taken."""
    has_begun = not ("clock" in view and view.get("open_seats"))
    return view["result"] is not None or (has_begun and view["to_act"] == view["seat"])
