"""The browser client's files. It asks for all else through the public routes."""

from pathlib import Path

import flask
from werkzeug.security import safe_join

import hulkcore

blueprint = flask.Blueprint("web", __name__)

_CLIENT = Path(__file__).parents[1] / "web"
_ART = Path(hulkcore.__file__).parent / "pictures" / "art"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

# The page holds seats' tokens and shows other people's words. So it may call no other host, and
# the browser refuses to read any string as markup.
_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_JAVA_DEFAULT = "text/html, image/gif, image/jpeg"
"""How the `Accept` of Java's HttpURLConnection begins, when its program has set none."""


def is_page_wanted() -> bool:
    request = flask.request
    if request.headers.get("Accept", "").startswith(_JAVA_DEFAULT):
        return False
    return request.accept_mimetypes.best_match(["application/json", "text/html"]) == "text/html"


def page() -> flask.Response:
    html = (_CLIENT / "index.html").read_bytes()
    return flask.Response(html, headers={"Content-Security-Policy": _POLICY}, mimetype="text/html")


@blueprint.get("/web/<path:name>")
def get_file(name: str) -> flask.Response:
    return _file(_CLIENT, name)


@blueprint.get("/web/art/<name>")
def get_art(name: str) -> flask.Response:
    return _file(_ART, name)


def _file(folder: Path, name: str) -> flask.Response:
    path, media_type = safe_join(str(folder), name), _MEDIA_TYPES.get(Path(name).suffix)
    if path is None or media_type is None:
        flask.abort(404)
    try:
        data = Path(path).read_bytes()
    except (OSError, ValueError):
        flask.abort(404)
    response = flask.Response(data, mimetype=media_type)
    response.cache_control.no_cache = True  # checked each time, so an upgrade shows at once
    response.add_etag()
    response.make_conditional(flask.request)
    return response
