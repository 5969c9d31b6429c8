from typing import Any

import flask

from ..callers import Player
from ..matches import enquiries
from ..openapi.shapes import of_either_game, ref
from ..schemas.actions import OrdersChangeSchema, RetrySchema
from .common import GAME, Blueprint, answer, reply, service

blueprint = Blueprint("orders", __name__, description="What the server answers for a seat.")


@blueprint.route(f"{GAME}/orders")
@blueprint.for_players()
@blueprint.response(200, ref("Orders"))
def get_orders(player: Player) -> flask.Response:
    """The caller's standing orders"""
    return answer(player, lambda sitting: enquiries.orders(sitting, player.seat))


@blueprint.route(f"{GAME}/orders", methods=["PATCH"])
@blueprint.for_movers()
@blueprint.arguments(OrdersChangeSchema, required=False)
@blueprint.arguments(RetrySchema, location="headers")
@blueprint.response(200, of_either_game("OrdersOutcome"))
def give_orders(player: Player, orders: dict[str, Any], retry: dict[str, str]) -> flask.Response:
    """Change the caller's standing orders

    They are followed at once, so the reply has the events of whatever they have played.
    """
    return reply(service().moves.give_orders(player, orders, retry.get("key")))
