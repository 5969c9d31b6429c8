"""The app factory."""

import flask

from . import handlers
from .openapi import document
from .operation import middleware
from .routes import actions, common, docs, events, games, index, missions, pieces, rulesets
from .service import GameService
from .settings import Settings
from .store.games import GameStore


def on_store(store: GameStore, settings: Settings) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # its redirect would be the one reply in HTML
    app.extensions[common.SERVICE] = GameService(store)
    api = document.start(app)
    for resource in (games, actions, events, pieces, missions, rulesets, index):
        api.register_blueprint(resource.blueprint)
    app.register_blueprint(docs.blueprint)
    handlers.install(app)
    app.after_request(_add_headers)
    middleware.install(app, api, settings)
    return app


def _add_headers(response: flask.Response) -> flask.Response:
    """One URL gives each seat its own secrets, so no cache may keep a reply."""
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
