"""`hulkcore serve` with a bare Flask app in place of the API: the benchmarks' yardstick."""

from hulkcore_api.command import serve


def build(settings):
    import flask  # as the API is, after the worker's monkey-patching

    app = flask.Flask(__name__)
    app.add_url_rule("/", "hello", lambda: "hello")
    return app


if __name__ == "__main__":
    serve(obj=build)
