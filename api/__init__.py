"""The JSON API. It installs as `hulkcore_api`, so its modules import each other relatively.

`create_app` is its only public name.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import flask


def create_app(database_url: str, **settings: Any) -> "flask.Flask":
    """The WSGI app, on a database that is created or brought up to date.

    The settings are those of `hulkcore serve`. It starts threads, so call it in each worker.
    """
    # Imported here, since every `hulkcore` command may load this package to find `serve`.
    from .app import build
    from .settings import Settings
    from .store import database

    checked = Settings(database=database_url, **settings)
    database.prepare(checked.database)
    return build(checked)
