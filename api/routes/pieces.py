import flask

from .. import turns
from ..openapi.shapes import array, ref
from ..service import Caller, Player
from .common import GAME, Blueprint, reply, service

blueprint = Blueprint("pieces", __name__, description="What a piece sees, and where it can go.")


@blueprint.route(f"{GAME}/pieces/<piece>/sight")
@blueprint.for_anyone("unknown_piece")
@blueprint.response(200, ref("Sight"))
def get_sight(caller: Caller, piece: str) -> flask.Response:
    """The squares that a model sees, and those of them in its fire arc"""
    return reply(turns.sight(service().game(caller.game_id), piece))


@blueprint.route(f"{GAME}/pieces/<piece>/reach")
@blueprint.for_players("unknown_piece", "not_your_decision", "game_over", "enemy_piece")
@blueprint.response(200, array(ref("Route")))
def get_reach(player: Player, piece: str) -> flask.Response:
    """Each square and facing that a piece of the seat to act can get to now"""
    return reply(turns.reach(service().game(player.game_id), player.seat, piece))
