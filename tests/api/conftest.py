"""A test that has a `client`, a `table` or a `database` runs on SQLite and on PostgreSQL."""

import types

import pytest

from hulkcore_api import ledger
from tests.api import databases
from tests.api.contract.checking import Contract
from tests.api.support import create, serving


@pytest.fixture(scope="session")
def cluster():
    with databases.cluster() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('api') / 'games.db'}"


@pytest.fixture
def database(new_database):
    """The URL of an empty one."""
    return new_database()


@pytest.fixture(scope="session")
def shared_database(new_database):
    """That of `client`. Each test has its own games in it."""
    return new_database()


@pytest.fixture(scope="session")
def client(shared_database):
    with serving(shared_database, bot_pace=0) as client:
        yield client


@pytest.fixture
def table(client):
    return create(client)


@pytest.fixture
def moment(monkeypatch):
    """For apps that are made from here on, it is always `moment.now`."""
    moment = types.SimpleNamespace(now=1_800_000_000.0)
    monkeypatch.setattr(ledger, "time", types.SimpleNamespace(time=lambda: moment.now))
    return moment


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """A client for what does not hang on the kind of database."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('app') / 'games.db'}", bot_pace=0) as client:
        yield client


@pytest.fixture
def file(tmp_path):
    """An SQLite database, for a test in which the kind of database plays no part."""
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(scope="session")
def contract(app):
    return Contract(app.get("/openapi.json").json)
