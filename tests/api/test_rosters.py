import pytest

import hulkcore
from tests.api.support import create
from tests.rosters.helpers import EXAMPLE, roster

FIELD = "/v1/fielded-mission"


def test_the_lists_and_the_check_are_python_s(app):
    assert app.get("/v1/force-lists").json == {"lists": hulkcore.force_lists()}
    saved = EXAMPLE.read_text().encode("utf-16")
    assert app.post("/v1/roster-check", data=saved).json == hulkcore.check_roster(EXAMPLE)


@pytest.mark.parametrize("data", [b"", b"\xff\x00", b'{"army": "\\ud800"}', b'{"\\ud800": 1}'])
def test_a_faulty_roster_gets_200(app, data):
    reply = app.post("/v1/roster-check", data=data)
    assert (reply.status_code, reply.json["roster"]) == (200, None)
    assert reply.json["faults"]


def test_a_fielded_mission_makes_a_game(app):
    force = roster("standard", "recon")
    reply = app.post(FIELD, json={"mission": "decoy", "marines": force}).json
    fielded = hulkcore.field_roster(force, "decoy")
    assert reply == {"mission": fielded, "usual_points": 20, "faults": []}
    assert create(app, mission=reply["mission"]).view()["ruleset"] == "bible"


@pytest.mark.parametrize(
    ("mission", "side", "where"),
    [("decoy", "marines", "mission.victory[0]"), ("x", None, "mission")],
)
def test_a_fault_says_whose_it_is(app, mission, side, where):
    reply = app.post(FIELD, json={"mission": mission, "marines": roster("recon")}).json
    assert reply["mission"] is None
    assert [(each["side"], each["where"]) for each in reply["faults"]] == [(side, where)]
