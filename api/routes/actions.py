from typing import Any

import flask

from .. import schemas, turns
from ..openapi.shapes import ref
from ..service import Caller, Player
from .common import BODY_CODES, GAME, Blueprint, reply, service

blueprint = Blueprint("actions", __name__, description="List actions, play them, take one back.")

_CHANGE_CODES = (*BODY_CODES, "stale_version", "game_over", "idempotency_key_reused")


@blueprint.route(f"{GAME}/actions")
@blueprint.for_anyone()
@blueprint.response(200, ref("Choices"))
def list_actions(caller: Caller) -> flask.Response:
    """The legal actions, with their costs and odds

    The list is empty unless the caller is to act.
    """
    return reply(turns.choices(service().game(caller.game_id), caller.seat))


@blueprint.route(f"{GAME}/actions", methods=["POST"])
@blueprint.for_players(*_CHANGE_CODES, "not_your_decision", "malformed_action")
@blueprint.arguments(schemas.SubmissionSchema)
@blueprint.arguments(schemas.RetrySchema, location="headers")
@blueprint.response(200, ref("Outcome"))
def play_actions(player: Player, body: dict[str, Any], retry: dict[str, str]) -> flask.Response:
    """Play an action, or a sequence of them

    A first action that the rules refuse gives 422, with the rule's own code. A sequence is never
    rolled back: it stops at another seat's decision, or at a later action that is illegal.
    """
    return reply(service().play(player, body["version"], body["actions"], retry.get("key")))


@blueprint.route(f"{GAME}/undo", methods=["POST"])
@blueprint.for_players(*_CHANGE_CODES, "cannot_undo")
@blueprint.arguments(schemas.UndoSchema, required=False)
@blueprint.arguments(schemas.RetrySchema, location="headers")
@blueprint.response(200, ref("Outcome"))
def undo_action(player: Player, body: dict[str, int], retry: dict[str, str]) -> flask.Response:
    """Take back the last action

    Only the view's `may_undo` seat may. The version goes up, as for any action.
    """
    return reply(service().undo(player, body.get("version"), retry.get("key")))
