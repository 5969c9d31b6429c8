"""Pictures over HTTP."""

import pytest

import hulkcore
from tests.api.support import create, problem
from tests.pictures.test_render import hideout


def svg(reply):
    assert (reply.status_code, reply.mimetype) == (200, "image/svg+xml")
    assert reply.headers["Content-Security-Policy"] == "default-src 'none'; sandbox"
    return reply.text


def test_each_caller_gets_its_own_picture_of_a_game(client):
    table, model = create(client, hideout(3, 2)), hulkcore.Game(hideout(3, 2), seed=1)
    table.play("M move 1,0")
    model.apply("M move 1,0")
    for seat in ("marines", "stealers", None):
        assert svg(table.get("/picture", seat)) == hulkcore.render(model, seat=seat)


def test_a_mission_is_drawn_without_its_secrets(client):
    reply = client.post("/v1/pictures", json={"mission": hideout(3, 2), "ruleset": "2e"})
    assert svg(reply) == hulkcore.render(hideout(), ruleset="2e")


@pytest.mark.parametrize("mission", ["examples/missions/black-box.toml", {"board": "1"}])
def test_a_path_or_a_faulty_mission_is_refused(client, mission):
    reply = client.post("/v1/pictures", json={"mission": mission})
    assert problem(reply) == (422, "invalid_mission")
