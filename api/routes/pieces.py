import flask

from ..callers import Caller, Player
from ..matches import enquiries
from ..openapi.shapes import array, of_either_game
from .common import GAME, Blueprint, answer

blueprint = Blueprint("pieces", __name__, description="What a piece sees, and where it can go.")


@blueprint.route(f"{GAME}/pieces/<piece>/sight")
@blueprint.for_anyone("unknown_piece", "not_now")
@blueprint.response(200, of_either_game("Sight"))
def get_sight(caller: Caller, piece: str) -> flask.Response:
    """The squares that a model sees, and those of them in its fire arc

    In Epic: the enemies that a piece on the table sees, and what each of its weapons covers.
    """
    return answer(caller, lambda sitting: enquiries.sight(sitting.game, piece))


@blueprint.route(f"{GAME}/pieces/<piece>/reach")
@blueprint.for_players(
    "unknown_piece", "not_your_decision", "game_over", "enemy_piece", "teammates_piece"
)
@blueprint.response(200, array(of_either_game("Route")))
def get_reach(player: Player, piece: str) -> flask.Response:
    """Each square and facing that a piece of the seat to act can get to now

    In Epic: a sample of its moves or places.
    """
    return answer(player, lambda sitting: enquiries.reach(sitting.game, player.seat, piece))
