"""Switch."""

import pytest

from tests.bible.psychic.helpers import squares, stealer_table, table
from tests.rules.helpers import asked, doors
from tests.support import WEST, genestealer, piece, play, refusal

pytestmark = pytest.mark.rule("bible.card.switch")

SWITCH = {"marines": ["switch-power"]}
CAST = "M cast switch-power"


@pytest.mark.parametrize(("door", "state"), [("+", "open"), ("/", "closed")])
def test_it_opens_or_closes_a_door(door, state):
    game = table(f"M..{door}.", **SWITCH)
    play(game, f"{CAST} 3,0")
    assert doors(game) == [state]


def test_it_works_on_no_other_feature():
    game = table("Mx%G.", doors=[{"at": [4, 0], "bulkhead": True}], **SWITCH)
    assert squares(game, CAST) == set()


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"G": genestealer(WEST, at=[2, 0])}, "occupied"),
        ({"objects": [{"name": "cat", "at": [2, 0]}]}, "object_in_the_way"),
    ],
)
def test_a_door_does_not_close_on_anyone_or_anything(keys, code):
    assert refusal(table("M./.", **SWITCH, **keys), f"{CAST} 2,0") == code


@pytest.mark.parametrize(
    ("power", "code"), [("jinx", "jinxed"), ("miasma", "miasma"), ("stasis", "stasis")]
)
def test_some_markers_keep_it_from_a_door(power, code):
    game = table("M.+.", "aabb", markers=[(power, 2, 0)], **SWITCH)
    assert refusal(game, f"{CAST} 2,0") == code


def test_a_blip_behind_the_door_is_then_seen():
    game = table("M.+B", **SWITCH)
    play(game, f"{CAST} 2,0")
    assert (piece(game, "B"), asked(game)) == (None, ("stealers", "face"))


def test_as_a_reaction_it_shuts_a_door_on_a_charge():
    game = stealer_table("M./..G", cp=2, **SWITCH)
    play(game, "G move 4,0", f"{CAST} 2,0 cp")
    assert (doors(game), asked(game)) == (["closed"], ("stealers", "act"))
