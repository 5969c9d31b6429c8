import pytest

from tests.api.contract.checking import Contract
from tests.api.support import serving


@pytest.fixture(scope="session")
def contract(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('contract') / 'games.db'}") as client:
        return Contract(client.get("/openapi.json").json)
