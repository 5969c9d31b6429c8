"""Falling and jumping down a pitfall, landing, and climbing out."""

import pytest

from tests.bible.helpers import ap, rolling, unit
from tests.bible.terrain.helpers import ANY_FACING, at, facings, is_prone, seen, site, stealer_site
from tests.rules.helpers import asked, cost, flames, ids, losses
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    terminator,
)

pytestmark = pytest.mark.rule("bible.board.pitfalls")

STEP, JUMP = "M move 1,0,1", "M jump 1,0"
HOLE = [1, 0, 1]
FACES = range(1, 7)


def brink(below="...", **others):
    return site("Mo.", below, M=terminator(EAST), **others)


@pytest.mark.parametrize("die", FACES[1:])
def test_a_marine_who_enters_it_stays_up_on_2_or_more(die):
    game = brink()
    rolling(game, [die], STEP)
    rolling(game, [], "M move 2,0,1")
    assert (at(game), ap(game)) == ((2, 0, 1), 2)


@pytest.mark.parametrize("die", FACES)
@pytest.mark.parametrize(("action", "first"), [(STEP, [1]), (JUMP, [])], ids=["fall", "jump"])
def test_he_lands_prone_on_1_to_4_and_else_facing_as_he_likes(action, first, die):
    game = brink()
    rolling(game, [*first, die], action)
    assert (at(game), is_prone(game), ap(game)) == ((1, 0), die <= 4, 3)
    assert facings(game, "M") == (set() if die <= 4 else ANY_FACING)


def test_a_jump_that_he_announces_costs_just_the_step_and_a_later_one_1():
    assert cost(site("Mo", "..", M=terminator(WEST)), JUMP) == 2
    assert legal(site("Mo", "..", M=terminator(NORTH)), "M jump") == set()
    game = brink()
    rolling(game, [2], STEP)
    assert cost(game, JUMP) == 1


@pytest.mark.parametrize(
    "model", [terminator(EAST), unit("power-marine", EAST)], ids=lambda m: m["unit"]
)
def test_a_marine_cannot_climb_it_either_way(model):
    for start in (HOLE, [1, 0]):
        assert legal(site(".o.", "...", M=model | {"at": start}), "M climb") == set()


@pytest.mark.parametrize("die", [1, 2])
def test_on_1_or_2_he_crushes_a_genestealer_and_lies_in_its_place(die):
    game = brink(".G.", G=genestealer(NORTH))
    rolling(game, [die], JUMP)
    assert (ids(game), at(game), is_prone(game), losses(game, "stealers")) == (
        ["M"],
        (1, 0),
        True,
        1,
    )


@pytest.mark.parametrize(("die", "landing"), [(3, 4), (6, 5)])
def test_otherwise_its_player_moves_it_aside_and_he_lands_as_on_an_empty_square(die, landing):
    game = brink(".G.\n.#N", G=genestealer(NORTH), N=terminator(EAST))
    rolling(game, [die], JUMP)
    assert asked(game) == ("stealers", "place")
    assert legal(game) == {"place 0,0", "place 2,0", "place 0,1"}
    rolling(game, [landing], "place 2,0")
    assert (at(game, "G"), piece(game, "G")["facing"]) == ((2, 0), NORTH)
    assert (at(game), is_prone(game)) == ((1, 0), landing <= 4)


def test_a_genestealer_with_nowhere_to_go_dies():
    game = brink("#G#", G=genestealer(NORTH))
    outcomes = game.state.outcomes(game.state.encode(JUMP))
    assert all(len(after.view(0)["pieces"]) == 1 for _, after in outcomes)


@pytest.mark.parametrize("die", [1, 3])
def test_on_1_to_3_he_crushes_a_marine_and_lies_in_his_place(die):
    game = brink(".N.", N=terminator(NORTH))
    rolling(game, [die], JUMP)
    assert (ids(game), at(game), is_prone(game)) == (["M"], (1, 0), True)


@pytest.mark.parametrize("die", [4, 6])
def test_otherwise_both_lie_prone_and_the_stealers_choose_where_he_does(die):
    game = brink(".N.", N=terminator(NORTH))
    rolling(game, [die], JUMP)
    assert (asked(game), legal(game)) == (("stealers", "place"), {"place 0,0", "place 2,0"})
    rolling(game, [], "place 0,0")
    assert [(at(game, name), is_prone(game, name)) for name in "MN"] == [
        ((0, 0), True),
        ((1, 0), True),
    ]


def test_a_marine_with_no_empty_square_beside_him_dies():
    game = brink("#N#", N=terminator(NORTH))
    outcomes = game.state.outcomes(game.state.encode(JUMP))
    assert all([each["id"] for each in after.view(0)["pieces"]] == ["M"] for _, after in outcomes)


@pytest.mark.parametrize(
    ("middle", "end"), [("ho.", (1, 0)), ("h..", (1, 0, 1)), (".h.", (1, 0, 1))]
)
def test_he_falls_further_only_if_he_lands_on_another_pitfall(middle, end):
    game = site("Mo.", middle, "...", M=terminator(EAST))
    rolling(game, [1, 3], "M move 1,0,2")
    assert (at(game), is_prone(game)) == (end, True)


each_stealer = pytest.mark.parametrize(
    "model", [genestealer(EAST), blip(), unit("hybrid", EAST)], ids=lambda m: m["unit"]
)


@each_stealer
def test_stealers_cross_it_with_no_risk(model):
    game = stealer_site("Go.", "...", G=model)
    rolling(game, [], "G move 1,0,1", "G move 2,0,1")
    assert at(game, "G") == (2, 0, 1)


@each_stealer
@pytest.mark.parametrize(
    ("start", "action", "end", "price"),
    [
        ([0, 0, 1], "jump 1,0", (1, 0), 1),
        (HOLE, "jump 1,0", (1, 0), 1),
        ([1, 0], "climb 1,0,1", (1, 0, 1), 3),
    ],
    ids=["announced", "later", "up"],
)
def test_they_jump_down_for_the_step_or_for_1_and_climb_up_for_3(model, start, action, end, price):
    game = stealer_site(".o.", "...", G=model | {"at": start})
    before = ap(game, "G")
    rolling(game, [], f"G {action}")
    assert (at(game, "G"), before - ap(game, "G"), is_prone(game, "G")) == (end, price, False)
    assert facings(game, "G") == (ANY_FACING if "facing" in model else set())


def test_it_blocks_no_sight():
    assert (2, 0) in seen(brink(), level=1)


@pytest.mark.parametrize(
    ("start", "aim", "level"), [([0, 0, 1], "2,0,1", (1,)), ([0, 0], "2,0", ())]
)
def test_fire_does_not_pass_through_it(start, aim, level):
    board = {"sections": "abbb", "levels": ["abbb"]}
    game = site("..o.", "....", M=flamer(EAST, at=start), **board)
    play(game, f"M flame {aim}")
    assert flames(game) == {(x, 0, *level) for x in (1, 2, 3)}


def test_a_stealer_jumps_only_onto_an_empty_square():
    game = stealer_site("Go.", ".M.", G=genestealer(EAST), M=terminator(EAST))
    assert legal(game, "G jump") == set()


@pytest.mark.rule("bible.ambush")
def test_an_ambush_cannot_slip_down_one_that_a_marine_sees():
    cast = {"M": terminator(EAST), "A": {"unit": "ambush"}}
    game = stealer_site("M..o\n###A", "....", options={"ambushes": True}, **cast)
    assert legal(game, "A jump") == set()
