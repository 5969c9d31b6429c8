import pytest

from tests.api.support import create, serving


@pytest.fixture(scope="session")
def path(tmp_path_factory):
    """The tests share one database, and each has its own games in it."""
    return tmp_path_factory.mktemp("api") / "games.db"


@pytest.fixture(scope="session")
def client(path):
    with serving(path) as client:
        yield client


@pytest.fixture
def table(client):
    return create(client)
