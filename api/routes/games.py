from typing import Any

import flask

import hulkcore
from hulkcore.errors import Fault

from .. import problems, schemas
from ..openapi.shapes import ref
from ..service import Caller
from . import missions
from .common import BODY_CODES, GAME, Blueprint, reply, service

blueprint = Blueprint("games", __name__, description="Create a game, and look at it.")


@blueprint.route("/v1/games", methods=["POST"])
@blueprint.operation(*BODY_CODES, "invalid_mission", "invalid_argument", "not_supported")
@blueprint.arguments(schemas.NewGameSchema)
@blueprint.response(201, ref("CreatedGame"))
def create_game(settings: dict[str, Any]) -> flask.Response:
    """Create a game

    The tokens are shown this once.
    """
    mission = settings["mission"]
    if isinstance(mission, str) and (reason := missions.why_unknown(mission)):
        raise problems.of_faults("invalid_mission", [Fault("mission", reason)])
    created = service().create(hulkcore.Game(**settings))
    response = reply(created, 201)
    response.location = flask.url_for(".get_view", game_id=created["id"])
    return response


@blueprint.route(GAME)
@blueprint.for_anyone()
@blueprint.response(200, ref("View"))
def get_view(caller: Caller) -> flask.Response:
    """All that the caller may know of the position"""
    return reply(service().game(caller.game_id).view(caller.seat))


@blueprint.route(f"{GAME}/mission")
@blueprint.for_anyone()
@blueprint.response(200, ref("Mission"))
def get_game_mission(caller: Caller) -> flask.Response:
    """The board and the briefing, without a ready position's secrets"""
    return reply(service().game(caller.game_id).mission)


@blueprint.route(f"{GAME}/record")
@blueprint.for_anyone("game_not_over")
@blueprint.response(200, ref("Record"))
def get_record(caller: Caller) -> flask.Response:
    """The whole of a finished game, with its seed and every secret"""
    return reply(service().record(caller.game_id))
