import contextlib

import pytest

from tests.api.support import serving


@pytest.fixture
def client_with(tmp_path):
    """Gives a test client of a new app with these settings."""
    with contextlib.ExitStack() as stack:
        url = f"sqlite:///{tmp_path}/games.db"
        yield lambda **settings: stack.enter_context(serving(url, **settings))
