"""The app factory."""

import flask

from . import handlers
from .openapi import document
from .operation import middleware
from .routes import (
    actions,
    authoring,
    balance,
    biddings,
    bots,
    common,
    docs,
    events,
    games,
    generator,
    index,
    missions,
    orders,
    pictures,
    pieces,
    replays,
    rosters,
    rulesets,
    seats,
    setups,
    web,
)
from .service import Service
from .settings import Settings

_DESCRIBED = tuple(
    resource.blueprint
    for resource in (
        *(games, setups, seats, actions, orders, events, pieces, pictures, replays),
        *(missions, authoring, generator, rosters, biddings, rulesets, bots, balance),
        *(index, middleware),
    )
)
"""In the order of the OpenAPI document."""


def build(settings: Settings) -> flask.Flask:
    """On a database that is prepared. It need not be up."""
    app = flask.Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # its redirect would be the one reply in HTML
    app.extensions[common.SERVICE] = Service(settings)
    for blueprint in _DESCRIBED:
        app.register_blueprint(blueprint)
    app.register_blueprint(document.blueprint(_DESCRIBED))
    app.register_blueprint(docs.blueprint)
    app.register_blueprint(web.blueprint)
    handlers.install(app)
    app.after_request(_add_headers)
    middleware.install(app, settings)
    return app


def _add_headers(response: flask.Response) -> flask.Response:
    """One URL gives each seat its own secrets, so no cache may keep a reply."""
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
