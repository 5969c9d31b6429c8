import pytest

from tests.api.support import serving


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    """For what does not hang on the kind of database."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('epic') / 'games.db'}", bot_pace=0) as client:
        yield client
