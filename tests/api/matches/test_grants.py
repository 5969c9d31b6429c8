"""The Commander's grants over HTTP."""

from tests.api.support import create, problem, serving
from tests.support import EAST, WEST, genestealer, mission, sergeant


def test_a_grant_and_its_refusals_keep_to_the_contract(database, contract):
    pieces = {name: sergeant(EAST, squad=name.lower()) for name in "AB"}
    hall = mission("A..G\nB...", ruleset="marshall", cp=1, G=genestealer(WEST), **pieces)
    with serving(database) as client:
        table = create(client, hall, options={"marine_seats": 2, "commander": True})
        listed = table.get("/actions", "marines-1")
        granted = table.submit("marines-1", {"type": "grant_cp", "squad": "b"})
        refused = [table.submit("marines-1", f"grant_cp {squad}") for squad in "abc"]
    for reply in (listed, granted, *refused):
        contract.check_reply(reply)
    assert granted.json["view"]["command_points"]["b"] == {"drawn": 1, "spent": 0, "granted": 1}
    codes = ["wrong_squad", "nothing_to_grant", "unknown_squad"]
    assert list(map(problem, refused)) == [(422, code) for code in codes]
