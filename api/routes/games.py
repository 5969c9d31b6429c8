from typing import Any

import flask

from hulkcore import served
from hulkcore.game import internals

from .. import catalogue, history, lobby, problems
from ..callers import Caller, Player
from ..matches import enquiries
from ..matches.opening import OPEN
from ..openapi.shapes import of_either_game, ref
from ..problems import Problem
from ..schemas.games import GameFilterSchema, NewGameSchema
from . import common, missions, setups
from .common import BODY_CODES, GAME, Blueprint, answer, reply, service

blueprint = Blueprint("games", __name__, description="Create a game, find one, and look at it.")


@blueprint.route("/v1/games", methods=["POST"])
@blueprint.for_operator(*BODY_CODES, "invalid_mission", "invalid_argument", "too_many_bots")
@blueprint.arguments(NewGameSchema)
@blueprint.response(201, ref("CreatedGame"))
def create_game(settings: dict[str, Any]) -> flask.Response:
    """Create a game

    The tokens are shown this once.
    """
    seats, clock, hints, listed = map(settings.pop, ("seats", "clock", "hints", "listed"))
    setups.require_known_names(settings)
    if seats and any(wish != OPEN for wish in seats.values()):
        service().bots.require_room()
    (match, _), tokens, seed_hash = lobby.create(
        service().ledger, seats or {}, clock, hints, listed, settings
    )
    claim_urls = {
        seat: flask.url_for("seats.claim_seat", game_id=match.id, seat=seat)
        for seat in match.open_seats
    }
    created = served.CreatedGame(
        id=match.id, tokens=tokens, claim_urls=claim_urls, seed_hash=seed_hash
    )
    response = reply(created, 201)
    response.location = flask.url_for(".get_view", game_id=match.id)
    return response


@blueprint.route("/v1/games")
@blueprint.for_operator("invalid_request")
@blueprint.arguments(GameFilterSchema, location="query")
@blueprint.response(200, of_either_game("Games"))
def list_games(wanted: dict[str, Any]) -> flask.Response:
    """A page of the games, newest first"""
    after, size = wanted.pop("cursor"), wanted.pop("limit")
    if "mission" in wanted:
        wanted["mission"] = missions.title_of(wanted["mission"])
    if not service().doorkeeper.has_operator:
        wanted["listed"] = True
    return reply(lobby.page(service().store, wanted, after, size))


@blueprint.route(GAME)
@blueprint.for_anyone()
@blueprint.response(200, of_either_game("View"))
def get_view(caller: Caller) -> flask.Response:
    """All that the caller may know of the position"""
    now = service().ledger.now
    return answer(caller, lambda sitting: enquiries.view(sitting, caller.seat, now()))


@blueprint.route(GAME, methods=["DELETE"])
@blueprint.for_players_or_operator("operator_key_required")
@blueprint.response(204)
def delete_game(caller: Caller) -> flask.Response:
    """Delete a game for good

    It needs the operator's key. On a server with none, a seat may delete its game if no other
    person has a seat in it, or if it has been over for a day.
    """
    has_operator = service().doorkeeper.has_operator
    if isinstance(caller, Player):
        if has_operator:
            raise Problem("forbidden", "on this server only the operator deletes games")
        lobby.delete_own(service().ledger, caller)
    elif not caller.is_operator:
        raise common.operator_key_required() if has_operator else common.token_required()
    elif not service().ledger.delete(caller.match.id):
        raise problems.unknown_game()
    return common.no_content()


@blueprint.route(f"{GAME}/mission")
@blueprint.for_anyone()
@blueprint.response(200, of_either_game("Mission"))
def get_game_mission(caller: Caller) -> flask.Response:
    """The board and the briefing, without a ready position's secrets"""
    return answer(caller, lambda sitting: internals.mission(sitting.game))


@blueprint.route(f"{GAME}/ruleset")
@blueprint.for_anyone()
@blueprint.response(200, of_either_game("Ruleset"))
def get_game_ruleset(caller: Caller) -> flask.Response:
    """The rule set as this game plays it, with its house rules, its mission's and its options"""
    return answer(caller, lambda sitting: catalogue.as_played(sitting.game))


@blueprint.route(f"{GAME}/record")
@blueprint.for_anyone("game_not_over")
@blueprint.response(200, of_either_game("Record"))
def get_record(caller: Caller) -> flask.Response:
    """The whole of a finished game, with its seed and every secret"""
    return reply(history.record(service().store, caller.match))
