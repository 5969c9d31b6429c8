import pytest

from hulkcore.client import Client
from tests.api.processes import running
from tests.client.relay import relaying


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("client"), workers=1, bot_pace=0) as running_server:
        yield running_server


@pytest.fixture
def client(server):
    with Client(server.url) as made:
        yield made


@pytest.fixture
def relay(server):
    with relaying(server) as made:
        yield made


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HULKCORE_TOKEN", raising=False)
