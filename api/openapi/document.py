"""The document that the blueprints add their routes to."""

import functools
from collections.abc import Iterable
from importlib import metadata

import flask
import flask_smorest
import orjson

from hulkcore import served
from hulkcore.arena.estimates import Balance
from hulkcore.game.types import Mission, Record, Route, Sight
from hulkcore.rosters.types import RosterCheck

from .. import problems, replies
from ..schemas.games import ClockSettingsSchema
from . import actions, bodies, derived, errors, events, operations, rulesets, streams, terms, views
from .epic import twins
from .shapes import Schema

TOKEN = "seat_token"
OPERATOR_KEY = "operator_key"

_DESCRIPTION = (
    "Play Space Hulk and Epic (unofficial). A request with no token is a spectator's. "
    "Tolerate fields, events, decisions and codes that you do not know: later versions add them."
)
_CREDENTIALS = {
    TOKEN: "A seat's token, from creating a game or from claiming a seat.",
    OPERATOR_KEY: "The key that the server was started with, if any.",
}
_REPLIES = (
    *(Balance, Mission, Record, Route, Sight, problems.FieldError),
    *(served.CreatedGame, served.Choices, served.Outcome, replies.Events),
    replies.Moments,
    *(replies.Games, replies.SeatToken, replies.Ticket, served.OrdersOutcome, replies.Bots),
    replies.Seating,
    *(replies.Generator, replies.GeneratedMission),
    *(replies.Missions, replies.Rulesets, replies.Index, replies.Health, served.Hint),
    *(replies.MissionCheck, replies.MissionText),
    *(replies.ForceLists, RosterCheck, replies.FieldedMission),
    *(served.CreatedBidding, served.BiddingView),
)


@functools.cache
def version() -> str:
    return metadata.version("hulkcore")


def blueprint(described: tuple[flask_smorest.Blueprint, ...]) -> flask.Blueprint:
    """Serves the document of those. It is written when it is first asked for."""
    serving = flask.Blueprint("api-docs", __name__)

    @serving.get("/openapi.json")
    def openapi_json() -> flask.Response:
        return flask.Response(_written(described), mimetype="application/json")

    return serving


@functools.cache
def _written(described: tuple[flask_smorest.Blueprint, ...]) -> bytes:
    """With an app of its own, since one that is serving can be given no more blueprints."""
    api = _start(flask.Flask(__name__, static_folder=None))
    for each in described:
        api.register_blueprint(each)
    return orjson.dumps(api.spec.to_dict(), option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS)


def _start(app: flask.Flask) -> flask_smorest.Api:
    app.config.update(
        API_TITLE="hulkcore",
        API_VERSION=version(),
        API_SPEC_OPTIONS={"info": {"description": _DESCRIPTION}},
        OPENAPI_VERSION="3.1.0",
    )
    plugins = [bodies.Refinements(), operations.Completions()]
    api = flask_smorest.Api(app, spec_kwargs={"extra_plugins": plugins})
    for unused in ("Error", "PaginationMetadata"):  # flask-smorest's own
        api.spec.components.schemas.pop(unused, None)
    for name, description in _CREDENTIALS.items():
        scheme = {"type": "http", "scheme": "bearer", "description": description}
        api.spec.components.security_scheme(name, scheme)
    api.spec.components.schema("ClockSettings", schema=ClockSettingsSchema)
    for name, schema in _schemas().items():
        api.spec.components.schema(name, schema)
    return api


def refusals(codes: Iterable[str]) -> dict[int | str, Schema]:
    """An operation's error responses."""
    return errors.responses(codes)


def _schemas() -> dict[str, Schema]:
    schemas = terms.components() | actions.components() | events.components()
    schemas |= derived.components(*_REPLIES) | rulesets.components()
    whole_view = schemas["View"]
    schemas |= views.components(whole_view) | streams.components() | errors.components()
    return schemas | twins.components(schemas, whole_view)
