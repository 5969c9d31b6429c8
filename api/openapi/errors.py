"""A schema for each code of problem, and the responses that an operation refuses with."""

from collections import defaultdict
from collections.abc import Iterable

from hulkcore.game import explanations

from .. import problems
from .epic import terms as epic
from .shapes import (
    INTEGER,
    STRING,
    Schema,
    array,
    described,
    discriminated,
    member_name,
    record,
    ref,
    words,
)

_ILLEGAL = "IllegalActionProblem"
_OF_RULES = (*explanations.CODES, *epic.CODES)
_REFUSED_BY_RULES = 422
_TOO_SLOW_OR_LONG = (408, 414, 431)
_ANYWHERE = ("bad_request", "internal_error")

_ERRORS = {"errors": described(array(ref("FieldError")), "Each fault, and the key that it is in.")}
_ALWAYS_WITH = {
    **dict.fromkeys(("invalid_request", "invalid_mission", "invalid_roster"), _ERRORS),
    "not_supported": _ERRORS,
    "stale_version": {"version": described(INTEGER, "The game's version now.")},
}
_SOMETIMES_WITH = {"malformed_action": _ERRORS}

_RETRY = {"Retry-After": {"description": "Seconds to wait.", "required": True, "schema": INTEGER}}
_HEADERS = {
    401: {"WWW-Authenticate": {"required": True, "schema": STRING}},
    429: _RETRY,
    503: _RETRY,
}


def components() -> dict[str, Schema]:
    names = _names([*problems.STATUSES, *_OF_RULES])
    own = {names[code]: _own(code) for code in problems.STATUSES}
    rules = words(code for code, name in names.items() if name == _ILLEGAL)
    illegal = _document(rules, [_REFUSED_BY_RULES], {}, {})
    union = discriminated("code", names)
    return own | {
        _ILLEGAL: described(illegal, "The rules refuse the action, and `detail` says why."),
        "ProblemDocument": described(union, "RFC 9457. Act on `code`, which never changes."),
    }


def responses(codes: Iterable[str]) -> dict[int | str, Schema]:
    """An operation that reads actions may also refuse with any code of the rules."""
    by_status = defaultdict(list)
    for code in codes:
        by_status[problems.STATUSES.get(code, _REFUSED_BY_RULES)].append(code)
        if code == "malformed_action":
            by_status[_REFUSED_BY_RULES] += _OF_RULES
    for code in ("bad_request", "not_found"):  # HTTP's own, which `default` would not reach
        if problems.STATUSES[code] in by_status:
            by_status[problems.STATUSES[code]].append(code)
    found: dict[int | str, Schema] = {
        status: _response(group) | ({"headers": _HEADERS[status]} if status in _HEADERS else {})
        for status, group in sorted(by_status.items())
    }
    return found | {"default": _response(_ANYWHERE)}


def _names(codes: Iterable[str]) -> dict[str, str]:
    return {
        code: member_name(code, "Problem") if code in problems.STATUSES else _ILLEGAL
        for code in codes
    }


def _response(codes: Iterable[str]) -> Schema:
    names = _names(codes)
    listed = [f"`{code}`" for code, name in names.items() if name != _ILLEGAL]
    listed += ["or the code of a rule"] if _ILLEGAL in names.values() else []
    content = {problems.MEDIA_TYPE: {"schema": discriminated("code", names)}}
    return {"description": ", ".join(listed), "content": content}


def _own(code: str) -> Schema:
    statuses = {problems.STATUSES[code]}
    if code in _OF_RULES:
        statuses.add(_REFUSED_BY_RULES)
    if code == "bad_request":
        statuses.update(_TOO_SLOW_OR_LONG)
    extra = _ALWAYS_WITH.get(code, {}), _SOMETIMES_WITH.get(code, {})
    return _document(STRING | {"const": code}, sorted(statuses), *extra)


def _document(
    code: Schema, statuses: list[int], always: dict[str, Schema], sometimes: dict[str, Schema]
) -> Schema:
    required = {
        "type": STRING,
        "title": STRING,
        "status": INTEGER | {"enum": statuses},
        "code": code,
        "detail": described(STRING, "A sentence to show, as plain text."),
        **always,
    }
    return record(required | sometimes, required)
