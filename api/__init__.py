"""The JSON API. It installs as `hulkcore_api`, so its modules import each other relatively.

`create_app` is its only public name.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import flask


def create_app(database_url: str, **settings: Any) -> "flask.Flask":
    """The WSGI app, on a database that is created or brought up to date."""
    # Imported here, since every `hulkcore` command may load this package to find `serve`.
    from .app import on_store
    from .settings import Settings
    from .store import database
    from .store.games import GameStore

    checked = Settings(database=database_url, **settings)
    return on_store(GameStore(database.connect(database_url)), checked)
