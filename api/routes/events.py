import contextlib
from typing import Any

import flask

from .. import history
from ..callers import Caller
from ..live.following import Follower
from ..openapi import streams
from ..openapi.shapes import of_either_game
from ..schemas.events import CursorSchema, ResumptionSchema
from .common import GAME, Blueprint, no_content, reply, service

blueprint = Blueprint("events", __name__, description="What has happened in a game.")

_STREAM = streams.MEDIA_TYPE
_OTHER_REPLIES = {
    200: {"content": streams.CONTENT},
    204: {"description": "A stream was asked for, but the game is over and all has been seen."},
}


@blueprint.route(f"{GAME}/events")
@blueprint.doc(responses=_OTHER_REPLIES)
@blueprint.for_anyone("invalid_request", "invalid_ticket", "too_many_streams")
@blueprint.arguments(CursorSchema, location="query")
@blueprint.arguments(ResumptionSchema, location="headers")
@blueprint.response(200, of_either_game("Events"))
def list_events(caller: Caller, query: dict[str, Any], resumed: dict[str, int]) -> flask.Response:
    """The events after a cursor, with other seats' secrets null

    With `wait` it is a long poll. With `Accept: text/event-stream` it is a stream, in which each
    message's `id` is a `seq` and its `data` an event, and which ends with the game.
    """
    parts, after = service(), resumed.get("after", query["after"])
    if "ticket" in query:
        caller = parts.doorkeeper.by_ticket(caller.match, query["ticket"])
    if flask.request.accept_mimetypes.best_match(["application/json", _STREAM]) == _STREAM:
        return _stream(caller, after, query["view"])
    match = caller.match
    if query["wait"] and match.seq <= after:
        with contextlib.closing(Follower(parts.ledger, parts.feed, caller, after)) as follower:
            match = follower.wait(query["wait"])
    return reply(history.events(parts.store, match, caller.side, after))


def _stream(caller: Caller, after: int, with_views: bool) -> flask.Response:
    if caller.match.result and caller.match.seq <= after:
        return no_content()  # the one reply that stops an EventSource from coming back
    parts = service()
    follower = Follower(parts.ledger, parts.feed, caller, after)
    messages = follower.stream(parts.settings.heartbeat_seconds, with_views)
    response = flask.Response(messages, headers={"X-Accel-Buffering": "no"}, mimetype=_STREAM)
    response.call_on_close(follower.close)
    return response
