"""Bulkheads never open, and must be broken. test_chart.py has the shots at them."""

import pytest

from tests.bible.helpers import ap, armed, position, rolling, unit
from tests.rules.helpers import doors
from tests.support import EAST, blip, flamer, genestealer, legal, sergeant, terminator

pytestmark = pytest.mark.rule("bible.board.bulkheads")


def before_one(model, side="marines", **keys):
    return position("M..", turn_of=side, M=model, doors=[{"at": [1, 0], "bulkhead": True}], **keys)


@pytest.mark.parametrize(
    ("model", "side"),
    [(terminator(EAST), "marines"), (genestealer(EAST), "stealers"), (blip(), "stealers")],
)
def test_nobody_opens_or_passes_one(model, side):
    game = before_one(model, side)
    assert legal(game, "M open_door") | legal(game, "M move") == set()


@pytest.mark.parametrize(
    ("model", "side", "too_low", "enough"),
    [
        (terminator(EAST), "marines", [5], [6]),
        (sergeant(EAST), "marines", [4], [5]),
        (unit("assault", EAST), "marines", [3], [4]),
        (genestealer(EAST), "stealers", [5, 5, 5], [1, 6, 1]),
    ],
)
def test_it_falls_to_an_assault_score_of_6_and_is_then_floor(model, side, too_low, enough):
    game = before_one(model, side)
    rolling(game, too_low, "M assault 1,0")
    assert doors(game) == ["closed"]
    rolling(game, enough, "M assault 1,0", "M move 1,0")
    assert doors(game) == ["destroyed"]


@pytest.mark.rule("bible.weapon.chain-fist", "bible.weapon.power-axe")
@pytest.mark.parametrize("weapon", ["chain-fist", "power-axe"])
def test_a_chain_fist_or_an_axe_cuts_it_for_2_with_no_roll(weapon):
    game = before_one(armed(EAST, weapon))
    assert game.preview("M assault 1,0")["kill"] == 1
    rolling(game, [], "M assault 1,0")
    assert (doors(game), ap(game)) == (["destroyed"], 2)


@pytest.mark.parametrize(("roll", "state"), [(4, "closed"), (5, "destroyed")])
@pytest.mark.parametrize(
    ("model", "deed"), [(flamer(EAST), "self_destruct"), (unit("assault", EAST), "detonate")]
)
def test_self_destruction_or_a_hammer_breaks_it_on_a_5(model, deed, roll, state):
    game = before_one(model)
    rolling(game, [roll], f"M {deed}")
    assert doors(game) == [state]


@pytest.mark.parametrize(
    ("weapon", "shot"), [("heavy-flamer", "flame 1,0"), ("frag", "fire 1,0 frag")]
)
def test_fire_and_a_section_grenade_beside_it_do_nothing(weapon, shot):
    bulkhead = [{"at": [2, 0], "bulkhead": True}]
    game = position("M..", sections="abb", M=armed(EAST, weapon), doors=bulkhead)
    rolling(game, [], f"M {shot}")
    assert doors(game) == ["closed"]
