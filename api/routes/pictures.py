from collections.abc import Callable
from typing import Any

import flask

import hulkcore
from hulkcore.game import rendering

from .. import lobby
from ..callers import Caller
from ..openapi.shapes import STRING
from ..schemas.games import SetupSchema
from .common import BODY_CODES, GAME, Blueprint, service
from .setups import require_known_names

blueprint = Blueprint("pictures", __name__, description="Games and missions, drawn as SVG.")

_SVG = "image/svg+xml"
_INERT = "default-src 'none'; sandbox"
"""A picture holds no script. If it is opened as a page, the browser would run none anyway."""


@blueprint.route(f"{GAME}/picture")
@blueprint.for_anyone()
@blueprint.response(200, STRING, content_type=_SVG)
def get_picture(caller: Caller) -> flask.Response:
    """The caller's view, as a picture"""
    match, game = service().ledger.sitting(caller.match)
    caller.require_seat_in(match)
    return _picture(game, lambda: hulkcore.render(game, seat=caller.seat))


@blueprint.route("/v1/pictures", methods=["POST"])
@blueprint.operation(*BODY_CODES, "invalid_mission", "invalid_argument", "server_busy")
@blueprint.arguments(SetupSchema)
@blueprint.response(200, STRING, content_type=_SVG)
def draw_mission(setup: dict[str, Any]) -> flask.Response:
    """A mission's picture, without a ready position's secrets

    Nothing is stored.
    """
    require_known_names(setup)
    game = lobby.build(service().ledger, setup | {"seed": 0})
    return _picture(game, lambda: rendering.of_mission(game))


def _picture(game: hulkcore.Game, draw: Callable[[], str]) -> flask.Response:
    svg = service().ledger.compute(game, draw)
    return flask.Response(svg, mimetype=_SVG, headers={"Content-Security-Policy": _INERT})
