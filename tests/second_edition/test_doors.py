"""Doors and bulkheads."""

import pytest

from tests.rules.helpers import doors, entry, ids, losses
from tests.second_edition.helpers import HIT, MISS, SUSTAINED, position, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)


def bulkhead(diagram, x, **keys):
    return position(diagram, doors=[{"at": [x, 0], "bulkhead": True}], **keys)


@pytest.mark.rule("2e.doors")
@pytest.mark.parametrize(("mark", "action"), [("+", "open_door"), ("/", "close_door")])
@pytest.mark.parametrize(
    ("unit", "side", "reach"),
    [
        (terminator(EAST), "marines", "2,0 2,1 2,2"),
        (genestealer(NORTH), "stealers", "0,0 1,0 2,0"),
        (blip(), "stealers", "0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2"),
    ],
)
def test_a_model_works_a_door_in_front_and_a_blip_one_on_any_side(mark, action, unit, side, reach):
    game = position("....\n.X..\n....".replace(".", mark), X=unit, turn_of=side)
    assert legal(game, f"X {action}") == {f"X {action} {square}" for square in reach.split()}


@pytest.mark.rule("2e.doors")
@pytest.mark.parametrize("unit", [genestealer(EAST), blip()])
def test_a_door_does_not_close_on_anybody(unit):
    game = stealers_phase("G/", G=genestealer(EAST), X={**unit, "at": [1, 0]})
    assert refusal(game, "G close_door 1,0") == "occupied"


@pytest.mark.rule("2e.doors")
def test_a_door_is_shot_like_a_genestealer_sustained_fire_and_all():
    game = position("M.+", M=terminator(EAST))
    for state in "closed", "destroyed":
        with dice(game, SUSTAINED, MISS):
            play(game, "M shoot 2,0")
        assert doors(game) == [state]
    play(game, "M move 1,0")
    assert refusal(game, "M close_door 2,0") == "no_open_door"


@pytest.mark.rule("2e.doors")
@pytest.mark.parametrize(
    ("unit", "side", "fails", "succeeds"),
    [
        (terminator(EAST), "marines", [5], [6]),
        (sergeant(EAST), "marines", [4], [5]),
        (genestealer(EAST), "stealers", [5, 5, 5], [1, 1, 6]),
    ],
)
def test_a_close_combat_score_of_6_breaks_a_door(unit, side, fails, succeeds):
    game = position("X+", X=unit, turn_of=side)
    for roll, state in (fails, "closed"), (succeeds, "destroyed"):
        with dice(game, *roll):
            play(game, "X assault 1,0")
        assert doors(game) == [state]


@pytest.mark.rule("2e.bulkheads")
def test_a_bulkhead_starts_open_and_once_a_marine_shuts_it_nobody_opens_or_harms_it():
    game = bulkhead("M.G\n##B", 1, M=terminator(EAST), G=genestealer(WEST), B=blip())
    assert doors(game) == ["open"]
    play(game, "M close_door 1,0")
    assert (doors(game), piece(game, "M")["ap"]) == (["closed"], 3)
    for action in "open_door", "shoot", "assault":
        assert refusal(game, f"M {action} 1,0") == "bulkhead"
    play(game, "end_turn")
    for action in "G open_door", "G assault", "B open_door":
        assert refusal(game, f"{action} 1,0") == "bulkhead"


@pytest.mark.rule("2e.bulkheads")
@pytest.mark.parametrize("unit", [genestealer(EAST), blip()])
def test_the_stealers_cannot_shut_one(unit):
    game = bulkhead("X.", 1, X=unit, turn_of="stealers")
    assert refusal(game, "X close_door 1,0") == "bulkhead"


@pytest.mark.rule("2e.bulkheads", "2e.flame-door")
def test_fire_holds_it_open_like_any_door():
    game = bulkhead("F.", 1, F=flamer(EAST))
    play(game, "F flame 1,0", "pass")
    assert refusal(game, "F close_door 1,0") == "on_fire"


@pytest.mark.rule("2e.bulkheads", "2e.overkill")
def test_a_spare_hit_does_not_harm_it():
    closed = [{"at": [3, 0], "bulkhead": True, "open": False}]
    game = position("M.G.", M=terminator(EAST), G=genestealer(WEST), doors=closed)
    with dice(game, HIT, HIT):
        play(game, "M shoot 2,0")
    assert (doors(game), game.decision) == (["closed"], "act")


@pytest.mark.rule("2e.bulkheads")
def test_on_an_entry_point_it_seals_the_area_and_all_who_wait_there_are_lost():
    game = bulkhead(
        ".M.",
        0,
        M=terminator(WEST),
        B=blip(3, entry="A"),
        G=genestealer(entry="A"),
        C=blip(entry="B"),
        entries=[entry(0, 0, EAST), entry(2, 0, WEST, "B")],
        blips={"per_turn": 1},
    )
    play(game, "M close_door 0,0")
    assert (ids(game), losses(game, "stealers")) == (["M", "C"], 0)
    play(game, "end_turn")
    assert refusal(game, "b5 reinforce A") == "entry_sealed"
    assert legal(game) == {"b5 reinforce B"}
