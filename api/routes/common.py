"""What the blueprints share: the service, the caller, and the form of a reply."""

import functools
from collections.abc import Callable
from typing import Any

import flask
import flask_smorest
import orjson

from ..openapi import document
from ..parsing import StrictParser
from ..problems import Problem
from ..service import Caller, GameService, Player

SERVICE = "hulkcore"
GAME = "/v1/games/<game_id>"
BODY_CODES = ("invalid_json", "body_too_large", "unsupported_media_type", "invalid_request")

View = Callable[..., flask.Response]


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = StrictParser()

    def operation(self, *codes: str) -> Callable[[View], View]:
        """Documents a view under its own name, with the codes that it refuses with."""

        def decorate(view: View) -> View:
            described = self.doc(operationId=view.__name__, responses=document.refusals(codes))
            return described(view)  # type: ignore[no-any-return]

        return decorate

    def for_anyone(self, *codes: str) -> Callable[[View], View]:
        """An operation on a game, which is given the Caller in place of the game's id."""
        return self._on_game(_caller, [{}, {document.TOKEN: []}], codes)

    def for_players(self, *codes: str) -> Callable[[View], View]:
        """The same, but only for a Player."""
        return self._on_game(_player, [{document.TOKEN: []}], ("token_required", *codes))

    def _on_game(
        self, identify: Callable[[str], Caller], security: object, codes: tuple[str, ...]
    ) -> Callable[[View], View]:
        def decorate(view: View) -> View:
            @self.doc(security=security)
            @functools.wraps(view)
            def identified(game_id: str, **path: Any) -> flask.Response:
                return view(identify(game_id), **path)

            return self.operation("unknown_game", "invalid_token", *codes)(identified)

        return decorate


def service() -> GameService:
    found: GameService = flask.current_app.extensions[SERVICE]
    return found


def reply(data: object, status: int = 200) -> flask.Response:
    """Bytes are JSON already. No reply goes through a schema, which would halve the speed."""
    if not isinstance(data, bytes):
        data = orjson.dumps(data, option=orjson.OPT_APPEND_NEWLINE)
    return flask.Response(data, status, mimetype="application/json")


def _caller(game_id: str) -> Caller:
    """Credentials that are wrong are refused, and never taken for a spectator's."""
    header = flask.request.headers.get("Authorization")
    if header is None:
        return service().identify(game_id, None)
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("invalid_token", "send a seat's token as `Authorization: Bearer TOKEN`")
    return service().identify(game_id, token.strip())


def _player(game_id: str) -> Player:
    caller = _caller(game_id)
    if not isinstance(caller, Player):
        raise Problem("token_required", "send a seat's token as `Authorization: Bearer TOKEN`")
    return caller
