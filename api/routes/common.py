"""What the blueprints share: the service, the caller, and the form of a reply."""

import functools
from collections.abc import Callable
from typing import Any

import flask
import flask_smorest

from .. import replies
from ..callers import Caller, Player
from ..matches.match import Sitting
from ..openapi import document
from ..parsing import StrictParser
from ..problems import Problem
from ..service import Service

SERVICE = "hulkcore"
GAME = "/v1/games/<game_id>"
BODY_CODES = ("invalid_json", "body_too_large", "unsupported_media_type", "invalid_request")
BUSY_CODES = ("database_unavailable", "server_busy")
CHANGE_CODES = (*BODY_CODES, "game_over", "seat_given_up", "idempotency_key_reused")

_HOW_TO_SEND = "send a seat's token as `Authorization: Bearer TOKEN`"

View = Callable[..., flask.Response]


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = StrictParser()

    def operation(self, *codes: str) -> Callable[[View], View]:
        """Documents a view under its own name, with the codes that it refuses with."""

        def decorate(view: View) -> View:
            described = self.doc(operationId=view.__name__, responses=document.refusals(codes))
            return described(view)  # type: ignore[no-any-return]

        return decorate

    def for_operator(self, *codes: str) -> Callable[[View], View]:
        """An operation that needs the operator's key, if the server has one."""

        def decorate(view: View) -> View:
            @self.doc(security=[{}, {document.OPERATOR_KEY: []}])
            @functools.wraps(view)
            def guarded() -> flask.Response:
                doorkeeper = service().doorkeeper
                if doorkeeper.has_operator and not doorkeeper.is_operator(_bearer()):
                    raise operator_key_required()
                return view()

            return self.operation("operator_key_required", *BUSY_CODES, *codes)(guarded)

        return decorate

    def for_anyone(self, *codes: str) -> Callable[[View], View]:
        """An operation on a game, which is given the Caller in place of the game's id."""
        return self._on_game(_caller, [{}, {document.TOKEN: []}], codes)

    def for_players(self, *codes: str) -> Callable[[View], View]:
        """The same, but only for a Player."""
        return self._on_game(_player, [{document.TOKEN: []}], ("token_required", *codes))

    def for_movers(self, *codes: str) -> Callable[[View], View]:
        """For a Player whose match may be out of date, so only for one of `Moves`."""
        codes = ("token_required", *CHANGE_CODES, *codes)
        return self._on_game(_mover, [{document.TOKEN: []}], codes)

    def for_players_or_operator(self, *codes: str) -> Callable[[View], View]:
        """The view itself decides which Caller may."""
        security: object = [{document.TOKEN: []}, {document.OPERATOR_KEY: []}]
        return self._on_game(_caller, security, ("token_required", "forbidden", *codes))

    def _on_game(
        self, identify: Callable[[str], Caller], security: object, codes: tuple[str, ...]
    ) -> Callable[[View], View]:
        def decorate(view: View) -> View:
            @self.doc(security=security)
            @functools.wraps(view)
            def identified(game_id: str, **path: Any) -> flask.Response:
                return view(identify(game_id), **path)

            return self.operation("unknown_game", "invalid_token", *BUSY_CODES, *codes)(identified)

        return decorate


def service() -> Service:
    found: Service = flask.current_app.extensions[SERVICE]
    return found


def reply(data: object, status: int = 200) -> flask.Response:
    """Bytes are JSON already."""
    body = data if isinstance(data, bytes) else replies.as_json(data)
    return flask.Response(body, status, content_type="application/json")


def answer(caller: Caller, enquire: Callable[[Sitting], object]) -> flask.Response:
    """Reply with something that is worked out from the caller's game."""
    ledger = service().ledger
    sitting = ledger.sitting(caller.match)
    caller.require_seat_in(sitting.match)
    return reply(ledger.compute(sitting.game, lambda: replies.as_json(enquire(sitting))))


def no_content() -> flask.Response:
    response = flask.Response(status=204)
    del response.headers["Content-Type"]
    return response


def operator_key_required() -> Problem:
    advice = "send it as `Authorization: Bearer KEY`"
    return Problem("operator_key_required", f"this needs the operator's key; {advice}")


def token_required() -> Problem:
    return Problem("token_required", _HOW_TO_SEND)


def _bearer() -> str | None:
    scheme, _, given = flask.request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return given.strip() if scheme.lower() == "bearer" else None


def token() -> str | None:
    given = _bearer()
    if given is None and "HTTP_AUTHORIZATION" in flask.request.environ:
        raise Problem("invalid_token", _HOW_TO_SEND)
    return given


def _caller(game_id: str) -> Caller:
    return service().doorkeeper.by_token(game_id, token())


def _player(game_id: str) -> Player:
    return _seated(_caller(game_id))


def _mover(game_id: str) -> Player:
    return _seated(service().doorkeeper.by_token_for_change(game_id, token()))


def _seated(caller: Caller) -> Player:
    if not isinstance(caller, Player):
        raise token_required()
    return caller
