"""The book's table of what each action costs."""

import pytest

from tests.bible.helpers import armed
from tests.bible.terrain.helpers import site
from tests.rules.helpers import cost
from tests.support import NORTH, blip, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.ap-table")

MOVERS = {"marine": terminator(NORTH), "genestealer": genestealer(NORTH), "blip": blip()}
_ROOM = "...\n...\n.P.\n..."
_LADDER, _PITFALL = {"ladders": [[1, 2, 1]]}, {"pitfalls": [[1, 2, 1]]}

# The action, what it needs, and its cost to each mover. A dash in the book is None.
TABLE = [
    ("move 1,1", {}, 1, 1, 1),
    ("move 1,3", {}, 2, 2, 1),
    ("move 0,2", {}, None, 2, 1),
    ("turn east", {}, 1, 0, None),
    ("turn south", {}, 2, 1, None),
    ("shoot 1,0", {"doors": [{"at": [1, 0]}]}, 1, None, None),
    ("overwatch", {}, 2, None, None),
    ("assault 1,1", {"doors": [{"at": [1, 1]}]}, 1, 1, None),
    ("open_door 1,1", {"doors": [{"at": [1, 1]}]}, 1, 1, 1),
    ("close_door 1,1", {"doors": [{"at": [1, 1], "open": True}]}, 1, 1, 1),
    ("climb 1,2,1", {"levels": ["###\n###\n#a#"], **_LADDER}, 2, 2, 2),
    ("climb 1,2,1", {"levels": ["###\n###\n#a#"], **_PITFALL}, None, 3, 3),
]


@pytest.mark.parametrize(
    ("mover", "action", "needs", "price"),
    [
        pytest.param(mover, action, needs, price, id=" ".join([mover, action, *needs]))
        for action, needs, *prices in TABLE
        for mover, price in zip(MOVERS, prices, strict=True)
    ],
)
def test_the_cost_of_an_action(mover, action, needs, price):
    side = "marines" if mover == "marine" else "stealers"
    game = site(_ROOM, turn_of=side, P=MOVERS[mover], **needs)
    assert (cost(game, f"P {action}") if f"P {action}" in legal(game) else None) == price


def test_a_heavy_weapon_costs_2_and_clearing_a_jam_1():
    game = site(
        "P.\nJ.",
        sections="ab\nab",
        P=armed("east", "heavy-flamer"),
        J=terminator(NORTH, jammed=True),
    )
    assert (cost(game, "P flame 1,0"), cost(game, "J clear_jam")) == (2, 1)


@pytest.mark.parametrize(("to", "price"), [("1,1", 1), ("1,3", 2)])
def test_a_step_and_a_shot_cost_as_much_as_the_step(to, price):
    game = site(_ROOM, P=MOVERS["marine"], doors=[{"at": [1, 0]}])
    step = cost(game, f"P move {to}")
    play(game, f"P move {to}")
    assert step + cost(game, "P shoot 1,0") == price
