from typing import Any

import flask

from ..callers import Caller, Player
from ..matches import enquiries
from ..openapi.shapes import of_either_game
from ..schemas.actions import (
    DefaultMoveSchema,
    ResignationSchema,
    RetrySchema,
    SubmissionSchema,
    TrialSchema,
    UndoSchema,
)
from .common import BODY_CODES, GAME, Blueprint, answer, reply, service

blueprint = Blueprint("actions", __name__, description="List actions, play them, take one back.")


@blueprint.route(f"{GAME}/actions")
@blueprint.for_anyone()
@blueprint.response(200, of_either_game("Choices"))
def list_actions(caller: Caller) -> flask.Response:
    """The legal actions, with their costs and odds

    The list is empty unless the caller is to act.
    """
    return answer(caller, lambda sitting: enquiries.choices(sitting, caller.seat))


@blueprint.route(f"{GAME}/actions", methods=["POST"])
@blueprint.for_movers("stale_version", "not_your_decision", "seats_open", "malformed_action")
@blueprint.arguments(SubmissionSchema)
@blueprint.arguments(RetrySchema, location="headers")
@blueprint.response(200, of_either_game("Outcome"))
def play_actions(player: Player, body: dict[str, Any], retry: dict[str, str]) -> flask.Response:
    """Play an action, or a sequence of them

    A first action that the rules refuse gives 422, with the rule's own code. A sequence is never
    rolled back: it stops at another seat's decision, or at a later action that is illegal.
    """
    return reply(service().moves.play(player, body["version"], body["actions"], retry.get("key")))


@blueprint.route(f"{GAME}/preview", methods=["POST"])
@blueprint.for_players(
    *BODY_CODES, "not_your_decision", "game_over", "seat_given_up", "malformed_action"
)
@blueprint.arguments(TrialSchema)
@blueprint.response(200, of_either_game("Choice"))
def preview_action(player: Player, body: dict[str, Any]) -> flask.Response:
    """The cost and odds of an action, listed or not, without playing it

    An action that the rules refuse gives 422, as it would if it were played.
    """
    return answer(player, lambda sitting: enquiries.preview(sitting, player.seat, body["action"]))


@blueprint.route(f"{GAME}/default-move", methods=["POST"])
@blueprint.for_movers("stale_version", "not_your_decision", "seats_open")
@blueprint.arguments(DefaultMoveSchema)
@blueprint.arguments(RetrySchema, location="headers")
@blueprint.response(200, of_either_game("Outcome"))
def play_default_move(
    player: Player, body: dict[str, Any], retry: dict[str, str]
) -> flask.Response:
    """Have the server make the caller's decision, as a standing order or a clock would

    It counts as the caller's own action, and leaves no order behind.
    """
    version, repeat = body["version"], body.get("repeat", False)
    return reply(service().moves.play_default(player, version, repeat, retry.get("key")))


@blueprint.route(f"{GAME}/undo", methods=["POST"])
@blueprint.for_movers("stale_version", "cannot_undo")
@blueprint.arguments(UndoSchema, required=False)
@blueprint.arguments(RetrySchema, location="headers")
@blueprint.response(200, of_either_game("Outcome"))
def undo_action(player: Player, body: dict[str, int], retry: dict[str, str]) -> flask.Response:
    """Take back the last action

    Only the view's `may_undo` seat may. The version goes up, as for any action.
    """
    return reply(service().moves.undo(player, body.get("version"), retry.get("key")))


@blueprint.route(f"{GAME}/resign", methods=["POST"])
@blueprint.for_movers("stale_version")
@blueprint.arguments(ResignationSchema, required=False)
@blueprint.arguments(RetrySchema, location="headers")
@blueprint.response(200, of_either_game("Outcome"))
def resign(player: Player, body: dict[str, int], retry: dict[str, str]) -> flask.Response:
    """Give up the game, whoever is to act

    While another person plays on the caller's side the game goes on, with a bot in this seat.
    """
    return reply(service().moves.resign(player, body.get("version"), retry.get("key")))
