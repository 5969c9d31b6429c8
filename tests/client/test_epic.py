import pytest

import hulkcore
from tests.api.epic.tables import DUEL, SHORT
from tests.cli.running import output
from tests.client.games import seated


@pytest.mark.parametrize(
    "move", ["i1 move 50,45", {"type": "move", "piece": "i1", "path": [(50, 45)]}]
)
def test_an_action_is_read_in_epic_s_notation(client, move):
    imperial, _ = seated(client, DUEL)
    with pytest.raises(hulkcore.MalformedAction, match="finite numbers of centimetres"):
        imperial.apply("i1 move nan,45", version=0)
    assert imperial.local().preview(move)["cost"] == 15
    assert imperial.apply(move, version=0)["events"][0]["distance"] == 15


def test_the_command_plays_a_seat_to_the_end(client):
    (rebel,) = seated(client, "convoy", options=SHORT, seats={"imperial": {"bot": "random"}})
    said = output("seat", rebel.url, "heuristic", "--seed", "1", HULKCORE_TOKEN=rebel.token)
    assert "Playing rebel in Convoy (epic)" in said
    assert "drawn (turn_limit)" in said
    hulkcore.verify(rebel.record())
