import pytest

from tests.api.contract.checking import Contract


@pytest.fixture(scope="session")
def contract(client):
    return Contract(client.get("/openapi.json").json)
