"""The OpenAPI document as a page. Swagger UI comes from a package, so no other host is asked."""

from importlib import resources

import flask

blueprint = flask.Blueprint("docs", __name__)

_FILES = {
    "swagger-ui-bundle.js": "text/javascript",
    "swagger-ui.css": "text/css",
    "favicon-32x32.png": "image/png",
}

# The links are relative, so that the page works behind a proxy that serves it under a prefix.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hulkcore API</title>
<link rel="icon" href="docs/favicon-32x32.png">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="viewer"></div>
<noscript>This page needs JavaScript. It shows <a href="openapi.json">openapi.json</a>.</noscript>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
_START = """SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#viewer",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null,
});
"""
# People paste tokens into this page, so the browser is told to send nothing anywhere else.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'"
)


@blueprint.get("/docs")
def get_page() -> flask.Response:
    return flask.Response(_PAGE, headers={"Content-Security-Policy": _POLICY}, mimetype="text/html")


@blueprint.get("/docs/<name>")
def get_file(name: str) -> flask.Response:
    if name == "start.js":
        return flask.Response(_START, mimetype="text/javascript")
    if name not in _FILES:
        flask.abort(404)
    data = (resources.files("flask_swagger_ui") / "dist" / name).read_bytes()
    return flask.Response(data, mimetype=_FILES[name])
