"""`render`: find the mission and the view that are asked for, and have them drawn."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from hulkcore import integers
from hulkcore.content import document, files, missions, rulesets
from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game import (
    captions,
    engines,
    internals,
    mission_files,
    playback,
    record_files,
    types,
)
from hulkcore.game.game import Game
from hulkcore.game.playback import ALL, Playback
from hulkcore.pictures import page

Subject = missions.Source | Game | Playback


def render(
    subject: Subject,
    *,
    seat: str | None = None,
    ruleset: rulesets.Source | None = None,
    action: int | None = None,
    turn: int | None = None,
) -> str:
    """An SVG document of a mission, a `Game`, or a record, which may be a file or a `Playback`.

    `seat` is a seat's name, `None` for a spectator, or `"all"` for both sides' secrets. A game or
    a record is drawn as it ends, after so many actions, or as that turn begins.
    """
    found = opened(subject, ruleset)
    is_latest = action is None and turn is None
    if isinstance(found, Game) and is_latest:
        return of_view(internals.mission(found), playback.view_of(found, seat), seat == ALL)
    if isinstance(found, Game | Playback):
        moments = Playback(found.record()) if isinstance(found, Game) else found
        return of_view(moments.mission, _moment(moments, seat, action, turn), seat == ALL)
    if not is_latest:
        raise InvalidArgument("an action or a turn is a moment of a record, and this is a mission")
    if seat not in (None, ALL):
        raise InvalidArgument(
            "nobody has a seat at a mission: it is drawn for anyone, or for `all`"
        )
    return of_mission(Game(found, seed=0), shows_secrets=seat == ALL)


def opened(subject: Subject, ruleset: rulesets.Source | None) -> types.Mission | Game | Playback:
    """A file is read once, since it may be a pipe."""
    found: Any = subject
    if isinstance(subject, os.PathLike):
        text = files.read_text(Path(subject), record_files.FILE_BYTES, "record")
        if not (files.is_json(text) and _is_record(found := files.parse(text))):
            return mission_files.parse(text, ruleset)
    if _is_record(found):
        found = Playback(found)
    if not isinstance(found, Game | Playback):
        return mission_files.load(found, ruleset)
    if ruleset is not None:
        raise InvalidArgument("a game or a record has its rule set already, and takes no other")
    return found


def _is_record(given: object) -> bool:
    keys = given.keys() if isinstance(given, Mapping) else set()
    return "board" not in keys and not keys.isdisjoint(("actions", "events", "position"))


def _moment(moments: Playback, seat: str | None, action: int | None, turn: object) -> types.View:
    if turn is None:
        return moments.view(seat, action)
    if action is not None:
        raise InvalidArgument("give an action or a turn, not both")
    number, last = integers.whole(turn), moments.view(seat)["turn"]
    if number is None or not 0 <= number <= last:
        raise InvalidArgument(f"there is no turn {quoted(turn)}: the record ends in turn {last}")
    # Each moment is asked for by number, so that one which today's rules have lost is an error.
    views = (moments.view(seat, version) for version in range(moments.version + 1))
    return next(view for view in views if view["turn"] >= number)


def of_view(mission: types.Mission, view: types.View, shows_secrets: bool = False) -> str:
    if other := engines.of_record(mission):
        return cast(str, other.pictures.of_view(mission, view, shows_secrets))
    return page.draw(mission, view, captions.of_view(mission, view, shows_secrets))


def of_mission(game: Game, shows_secrets: bool = False) -> str:
    """As it is written, before anything is drawn from the bag or converted. The game is new."""
    if other := engines.of_record(internals.mission(game)):
        return cast(str, other.pictures.of_mission(game._setup.scenario, shows_secrets))
    mission = internals.scenario(game).mission if shows_secrets else internals.mission(game)
    view = game.view(None)
    view.update({"turn": 0, "phase": "setup", "active": None, "free_shot": None})
    view["pieces"] = _as_written(mission)
    return page.draw(mission, view, captions.of_mission(mission, view, shows_secrets))


def _as_written(mission: types.Mission) -> list[types.PieceView]:
    units = rulesets.of_mission(mission).units
    pieces: list[Any] = []
    for piece in document.starting_pieces(mission):
        hidden = {"count": None} if units[piece["unit"]].becomes else {}
        pieces.append({"at": None, "ap": 0, "acted": False, **hidden, **piece})
    return pieces
