"""The one shape of error: an RFC 9457 problem document with a stable `code`."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import NotRequired, TypedDict

from hulkcore.errors import Fault

MEDIA_TYPE = "application/problem+json"

STATUSES = {
    "bad_request": 400,
    "invalid_json": 400,
    "token_required": 401,
    "invalid_token": 401,
    "invalid_ticket": 401,
    "operator_key_required": 401,
    "forbidden": 403,
    "hints_forbidden": 403,
    "not_found": 404,
    "unknown_game": 404,
    "unknown_bidding": 404,
    "unknown_mission": 404,
    "unknown_piece": 404,
    "unknown_seat": 404,
    "method_not_allowed": 405,
    "stale_version": 409,
    "stale_round": 409,
    "not_your_decision": 409,
    "game_over": 409,
    "game_not_over": 409,
    "cannot_undo": 409,
    "enemy_piece": 409,
    "teammates_piece": 409,
    "seat_taken": 409,
    "seat_given_up": 409,
    "seat_has_no_token": 409,
    "seats_open": 409,
    "body_too_large": 413,
    "unsupported_media_type": 415,
    "invalid_request": 422,
    "invalid_mission": 422,
    "invalid_roster": 422,
    "invalid_argument": 422,
    "invalid_record": 422,
    "record_too_long": 422,
    "malformed_action": 422,
    "idempotency_key_reused": 422,
    "not_supported": 422,  # released, but nothing gives it now
    "rate_limited": 429,
    "internal_error": 500,
    "database_unavailable": 503,
    "server_busy": 503,
    "too_many_streams": 503,
    "too_many_bots": 503,
}
"""The API's own codes. An action that the rules refuse has the engine's code, and always 422."""


class FieldError(TypedDict):
    where: str
    message: str


class ProblemDocument(TypedDict):
    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: NotRequired[list[FieldError]]
    version: NotRequired[int]


class Problem(Exception):
    """A refused request, which has changed nothing."""

    def __init__(self, code: str, detail: str, status: int | None = None) -> None:
        super().__init__(detail)
        self.code = code
        status = status or STATUSES[code]
        self.document: ProblemDocument = {
            "type": "about:blank",
            "title": HTTPStatus(status).phrase,
            "status": status,
            "code": code,
            "detail": detail,
        }


def of_faults(code: str, faults: Sequence[Fault]) -> Problem:
    others = f" (and {len(faults) - 1} more in `errors`)" if len(faults) > 1 else ""
    problem = Problem(code, f"{faults[0]}{others}")
    problem.document["errors"] = listed(faults)
    return problem


def listed(faults: Sequence[Fault]) -> list[FieldError]:
    return [{"where": each.where, "message": each.message} for each in faults]


def stale_version(given: int, current: int) -> Problem:
    problem = Problem("stale_version", f"the game is at version {current}, not {given}")
    problem.document["version"] = current
    return problem


def unknown_game() -> Problem:
    return Problem("unknown_game", "there is no game with this id")


def invalid_token() -> Problem:
    return Problem("invalid_token", "this token is not that of a seat in this game")


def internal_error() -> Problem:
    return Problem("internal_error", "the server has met a fault of its own, and has logged it")
