"""Levels and terrain over HTTP, with every reply held to the document."""

import hulkcore
from tests.api.support import create, problem, serving

GALLERY = {
    "ruleset": "bible",
    "board": ["aaab"],
    "levels": [["#ccccc"]],
    "ladders": [[1, 0, 1]],
    "tanks": [{"squares": [[4, 0, 1], [5, 0, 1]]}],
    "start": {
        "command_points": 6,
        "pieces": [
            {
                "id": "M",
                "unit": "terminator",
                "weapons": ["beamer"],
                "at": [0, 0],
                "facing": "east",
            },
            {"id": "G", "unit": "genestealer", "at": [3, 0], "facing": "west"},
        ],
    },
    "victory": [
        {
            "winner": "marines",
            "reason": "wrecked",
            "when": [{"type": "tanks_destroyed", "at_least": 1}],
        }
    ],
}


def test_a_game_on_two_levels_is_played_to_its_end_across_a_restart(database, contract):
    def checked(reply):
        contract.check_reply(reply)
        return reply.json

    with serving(database) as client:
        table = create(client, GALLERY)
        assert checked(table.get("/mission"))["levels"] == ["#ccccc\n"]
        assert checked(table.get("/ruleset"))["ambush"] == "ambush"
        assert problem(table.submit("marines", "M move 1,0,7"))[0] == 422
        routes = checked(table.get("/pieces/M/reach", "marines"))
        route = next(each for each in routes if (each["to"], each["facing"]) == ([2, 0, 1], "east"))
        assert route["cost"] == 1 + 2 + 1  # a step, the ladder and a step
        assert checked(table.submit("marines", *route["actions"]))["stopped"] is None

    with serving(database) as client:
        table = table.through(client)
        assert [each["at"] for each in checked(table.get())["pieces"]] == [[2, 0, 1], [3, 0]]
        assert [3, 0, 1] in checked(table.get("/pieces/M/sight"))["visible"]
        shot = {"type": "shoot", "piece": "M", "at": [4, 0, 1], "cp": True}
        listed = checked(table.get("/actions", "marines"))["actions"]
        assert shot in [each["action"] for each in listed]
        view = checked(table.submit("marines", shot))["view"]  # a beamer cannot miss
        assert view["result"] == {"winner": "marines", "reason": "wrecked"}
        tank = {"kind": "tank", "squares": [[4, 0, 1], [5, 0, 1]], "state": "destroyed"}
        assert tank in view["terrain"]
        assert checked(table.get("/moments"))["version"] == view["version"]
        assert table.get("/picture").mimetype == "image/svg+xml"
        hulkcore.verify(checked(table.get("/record")))


def test_a_broken_link_between_levels_is_pointed_at(client, contract):
    holed = GALLERY | {"board": ["aa#b"], "pitfalls": [[2, 0, 1]]}
    reply = client.post("/v1/mission-check", json=holed)
    contract.check_reply(reply)
    (fault,) = reply.json["faults"]
    assert (fault["where"], fault["squares"]) == ("pitfalls[0]", [[2, 0, 1], [2, 0]])
    assert reply.json["sketch"]["ladders"] == [[1, 0, 1]]
