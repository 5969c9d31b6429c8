"""Read a request strictly, and report what its schema refuses."""

import codecs
import functools
from collections.abc import Iterator
from typing import Any

import flask
import marshmallow
import orjson
from webargs.flaskparser import FlaskParser

from hulkcore.errors import Fault, quoted

from . import limits, problems
from .problems import Problem


class StrictParser(FlaskParser):
    """The usual parser reads a body of the wrong type as `{}`, has no limits, and is slow."""

    def parse(self, argmap: Any, req: Any = None, *, location: str | None = None, **_: Any) -> Any:
        schema, req = _instance_of(argmap), req or flask.request
        if location == "headers":
            names = (field.data_key or name for name, field in schema.fields.items())
            given = {name: req.headers[name] for name in names if name in req.headers}
            if not given:
                return {}
        else:
            given = req.args.to_dict() if location == "query" else _body(req)
        try:
            return schema.load(given)
        except marshmallow.ValidationError as error:
            faults = sorted(_faults(error.messages, ""))
            raise problems.of_faults("invalid_request", faults) from None


@functools.cache
def _instance_of(schema: type[marshmallow.Schema]) -> marshmallow.Schema:
    return schema()


def _body(request: flask.Request) -> dict[str, Any]:
    data = body_bytes(request)
    if not data:
        return {}
    if not request.is_json:
        advice = "send the body with `Content-Type: application/json`"
        raise Problem("unsupported_media_type", advice)
    return _decode(data)


def body_bytes(request: flask.Request, most: int = limits.BODY_BYTES) -> bytes:
    # A chunked body is cut short in silence, so one more byte is read to tell that it was.
    request.max_content_length = most + 1
    if (request.content_length or 0) <= most:
        try:
            data = request.get_data()
        except Exception:  # each WSGI server has its own errors for a broken chunk
            raise Problem("bad_request", "the body is cut short, or badly chunked") from None
        if len(data) <= most:
            return data
    raise Problem("body_too_large", f"a body has at most {most:,} bytes")


def _decode(data: bytes) -> dict[str, Any]:
    try:
        body = orjson.loads(data.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        raise Problem("invalid_json", f"the body is not JSON in UTF-8: {error}") from None
    if data.count(b"[") + data.count(b"{") > limits.NESTING and _is_too_deep(body):
        raise Problem("invalid_json", f"the body is nested more than {limits.NESTING} deep")
    if not isinstance(body, dict):
        fault = Fault("body", f"expected a JSON object, not {quoted(body)}")
        raise problems.of_faults("invalid_request", [fault])
    return body


def _is_too_deep(body: object) -> bool:
    level = [body]
    for _ in range(limits.NESTING):
        level = [part for holder in level for part in _parts(holder)]
    return any(isinstance(part, dict | list) for part in level)


def _parts(data: object) -> list[Any]:
    if isinstance(data, dict):
        return list(data.values())
    return data if isinstance(data, list) else []


def _faults(messages: Any, where: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, _joined(where, key))
    else:
        for message in messages:
            yield Fault(where or "request", message)


def _joined(where: str, key: str | int) -> str:
    if key == marshmallow.exceptions.SCHEMA:
        return where
    if isinstance(key, int):
        return f"{where}[{key}]"
    return f"{where}.{key}" if where else key
