"""How the client's files are served. tests/browser has what they do."""

import pytest

from tests.api.support import serving

CHROMIUM = "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,*/*;q=0.8"
JAVA = "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('web') / 'games.db'}") as client:
        yield client


def test_a_browser_gets_the_page_and_may_call_no_other_host(client):
    reply = client.get("/", headers={"Accept": CHROMIUM})
    assert reply.mimetype == "text/html"
    assert "default-src 'self';" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("accept", ["", "*/*", "application/json, text/plain, */*", JAVA])
def test_a_program_gets_the_index(client, accept):
    assert client.get("/", headers={"Accept": accept}).json["links"]["games"] == "/v1/games"


def test_a_file_that_has_not_changed_is_not_sent_again(client):
    first = client.get("/web/main.js")
    assert (first.mimetype, first.headers["Cache-Control"]) == ("text/javascript", "no-cache")
    again = client.get("/web/main.js", headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    "name",
    [
        "missing.js",
        "lib",
        "index.html",  # it would lack its policy
        "art/README.md",
        "..%2fapp.py",
        "..%2f..%2fhulkcore/pictures/art/art.css",
        "a%00.js",
        "a" * 5000 + ".js",
    ],
    ids=lambda name: name[:20],
)
def test_nothing_else_is_served(client, name):
    assert client.get(f"/web/{name}").json["code"] == "not_found"
