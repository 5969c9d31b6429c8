import flask

import hulkcore
from hulkcore.bots.levels import HINT_LEVEL, LEVELS

from .. import hints, replies
from ..callers import Player
from ..openapi.shapes import of_either_game, ref
from ..schemas.actions import HintQuerySchema
from .common import GAME, Blueprint, reply, service

blueprint = Blueprint(
    "bots", __name__, description="The bots that can take a seat, and their hints."
)


@blueprint.route("/v1/bots")
@blueprint.operation()
@blueprint.response(200, ref("Bots"))
def list_bots() -> flask.Response:
    """The bots, by the names that `seats` takes"""
    names = hulkcore.bots.names()
    return reply(replies.Bots(bots=[{"name": name} for name in names], levels=list(LEVELS)))


@blueprint.route(f"{GAME}/hint")
@blueprint.for_players(
    "invalid_request", "hints_forbidden", "not_your_decision", "game_over", "seat_given_up"
)
@blueprint.arguments(HintQuerySchema, location="query")
@blueprint.response(200, of_either_game("Hint"))
def get_hint(player: Player, query: dict[str, str]) -> flask.Response:
    """What a bot would play in the caller's place

    The bot knows only what the seat knows, and nothing of the dice. The game is not changed.
    """
    level = query.get("level", HINT_LEVEL)
    return reply(hints.give(service().ledger, service().bots, player, level))
