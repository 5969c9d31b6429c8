import functools
from typing import Any

import flask

import hulkcore
from hulkcore.content import missions, values
from hulkcore.errors import unknown
from hulkcore.game import engines, mission_files

from .. import replies
from ..openapi.shapes import of_either_game, ref
from ..problems import Problem
from .common import Blueprint, reply

blueprint = Blueprint("missions", __name__, description="The built-in missions.")


@blueprint.route("/v1/missions")
@blueprint.operation()
@blueprint.response(200, ref("Missions"))
def list_missions() -> flask.Response:
    """The built-in missions, in playing order: Space Hulk's, and then Epic's"""
    return reply(replies.Missions(missions=list(map(_summary, mission_files.names()))))


@blueprint.route("/v1/missions/<name>")
@blueprint.operation("unknown_mission")
@blueprint.response(200, of_either_game("Mission"))
def get_mission(name: str) -> flask.Response:
    """A built-in mission, as a document that a game can be created from"""
    if reason := why_unknown(name):
        raise Problem("unknown_mission", reason)
    return reply(_built_in(name))


@blueprint.route("/v1/missions/<name>/text")
@blueprint.operation("unknown_mission")
@blueprint.response(200, ref("MissionText"))
def get_mission_text(name: str) -> flask.Response:
    """A built-in mission's file, with its comments, to start another from"""
    if reason := why_unknown(name):
        raise Problem("unknown_mission", reason)
    return reply(
        replies.MissionText(text=_shelf(name).text_of(values.match(name, mission_files.names())))
    )


def why_unknown(name: str) -> str | None:
    """The engine's own message would suggest a file, which no request may name."""
    names = mission_files.names()
    return None if values.match(name, names) else unknown("mission", name, names)


def title_of(text: str) -> str:
    """A built-in mission's title. Any other text is taken for a title already."""
    return text if why_unknown(text) else _built_in(text)["name"]


def _shelf(name: str) -> Any:
    """The module that reads this built-in mission."""
    engine = engines.of_game(name)
    return engine.missions if engine else missions


@functools.lru_cache(maxsize=64)
def _built_in(name: str) -> hulkcore.Mission:
    shelf = _shelf(name)
    mission: hulkcore.Mission = shelf.without_secrets(shelf.load(name))
    return mission


def _summary(name: str) -> replies.MissionSummary:
    mission, engine = _built_in(name), engines.of_game(name)
    summary: replies.MissionSummary = {
        "name": name,
        "title": mission["name"],
        "ruleset": mission["ruleset"],
        "briefing": mission["briefing"],
        "board": mission.get("board", ""),
        "levels": mission.get("levels", []),
    }
    if engine:
        summary.update(engine.description.of_mission(mission))
    return summary
