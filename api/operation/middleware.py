"""Put the operator's concerns round the app. As WSGI layers they cost less than Flask's hooks."""

import flask

from ..routes.common import Blueprint
from ..settings import Settings
from . import cors, metrics, rate_limits, requests

blueprint = Blueprint("metrics", __name__, description="For the operator's monitoring.")


@blueprint.route("/metrics")
@blueprint.operation()
@blueprint.response(200, {"type": "string"}, content_type="text/plain")
def get_metrics() -> flask.Response:
    """Counts and timings, in Prometheus's text format"""
    return flask.Response(metrics.exposition(), content_type=metrics.MEDIA_TYPE)


def install(app: flask.Flask, settings: Settings) -> None:
    limited = rate_limits.around(app.wsgi_app, settings)
    shared = cors.around(limited, settings.cors_origin)
    observed = requests.around(shared, app.url_map, settings.trusted_proxies)
    app.wsgi_app = observed  # type: ignore[method-assign, assignment]
