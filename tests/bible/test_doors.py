"""Opening, closing and breaking doors."""

import pytest

from tests.bible.helpers import ap, needed, position, rolling, stealer_turn
from tests.rules.helpers import cost, doors, flames
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    flamer,
    genestealer,
    legal,
    play,
    sergeant,
    terminator,
)

pytestmark = pytest.mark.rule("bible.board.doors")

AHEAD = {"0,0", "1,0", "2,0"}


@pytest.mark.parametrize(("mark", "deed"), [("+", "open_door"), ("/", "close_door")])
@pytest.mark.parametrize(
    ("side", "model", "reached"),
    [
        ("marines", terminator(NORTH), AHEAD),
        ("stealers", genestealer(NORTH), AHEAD),
        ("stealers", blip(), AHEAD | {"0,1", "2,1", "0,2", "1,2", "2,2"}),
    ],
)
def test_a_model_works_a_door_in_front_for_1_and_a_blip_any(mark, deed, side, model, reached):
    game = position("+++\n+P+\n+++".replace("+", mark), turn_of=side, P=model)
    prices = {text.split()[-1]: cost(game, text) for text in legal(game, f"P {deed}")}
    assert prices == dict.fromkeys(reached, 1)


def test_an_open_door_is_plain_floor_and_no_target():
    game = position("M+.", M=terminator(EAST))
    assert legal(game, "M move") == set()
    play(game, "M open_door 1,0")
    assert legal(game, "M shoot") | legal(game, "M assault") == set()
    play(game, "M move 1,0")
    assert ap(game) == 2


def test_a_storm_bolter_breaks_a_door_on_a_6_with_sustained_fire():
    game = position("M.+", M=terminator(EAST))
    assert needed(rolling(game, [5, 5, 1, 5], "M shoot 2,0", "M shoot 2,0")) == [6, 5]
    assert doors(game) == ["destroyed"]


@pytest.mark.parametrize(
    ("side", "model", "too_low", "enough"),
    [
        ("marines", terminator(EAST), [5], [6]),
        ("marines", sergeant(EAST), [4], [5]),
        ("stealers", genestealer(EAST), [5, 5, 5], [1, 6, 1]),
    ],
)
def test_a_door_falls_to_an_assault_score_of_6(side, model, too_low, enough):
    game = position("P+", turn_of=side, P=model)
    rolling(game, too_low, "P assault 1,0")
    assert doors(game) == ["closed"]
    rolling(game, enough, "P assault 1,0")
    assert doors(game) == ["destroyed"]


def test_a_closed_door_holds_back_fire_and_is_unharmed():
    game = position("M..+.", sections="abbbb", M=flamer(EAST))
    rolling(game, [], "M flame 1,0")
    assert (flames(game), doors(game)) == ({(1, 0), (2, 0)}, ["closed"])


def test_self_destruction_breaks_the_open_and_closed_doors_of_its_section():
    game = position("+/M.+", sections="aaaab", M=flamer(WEST))
    rolling(game, [], "M self_destruct")
    assert doors(game) == ["destroyed", "destroyed", "closed"]


def test_overwatch_ignores_a_door_that_closes():
    game = stealer_turn("M./G", M=terminator(EAST, overwatch=True), G=genestealer(WEST))
    assert needed(play(game, "G close_door 2,0")) == []
