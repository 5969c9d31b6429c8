import flask

from .. import replies
from ..openapi import document
from ..openapi.shapes import ref
from . import web
from .common import Blueprint, reply, service

blueprint = Blueprint("server", __name__, description="The server itself.")

_LINKS = {
    "games": "games.create_game",
    "missions": "missions.list_missions",
    "generator": "generator.get_generator",
    "rulesets": "rulesets.list_rulesets",
    "bots": "bots.list_bots",
    "openapi": "api-docs.openapi_json",
    "health": "server.get_health",
}


@blueprint.route("/")
@blueprint.operation()
@blueprint.response(200, ref("Index"))
def get_index() -> flask.Response:
    """Where to begin

    A browser, which prefers HTML to JSON, gets the game's own client.
    """
    if web.is_page_wanted():
        return web.page()
    links = {name: flask.url_for(endpoint) for name, endpoint in _LINKS.items()}
    version = document.version()
    has_key = service().doorkeeper.has_operator
    index = replies.Index(name="hulkcore", version=version, links=links, has_operator_key=has_key)
    return reply(index)


@blueprint.route("/healthz")
@blueprint.operation("database_unavailable")
@blueprint.response(200, ref("Health"))
def get_health() -> flask.Response:
    """Whether the server can read its database"""
    service().store.ping()
    return reply(replies.Health(status="ok"))
