import contextlib

import pytest

import hulkcore_api


@pytest.fixture
def client_with(tmp_path):
    """Gives a test client of a new app with these settings."""
    with contextlib.ExitStack() as stack:

        def make(**settings):
            app = hulkcore_api.create_app(f"sqlite:///{tmp_path}/games.db", **settings)
            stack.callback(app.extensions["hulkcore"].store.engine.dispose)
            return app.test_client()

        yield make
