"""Overwatch, and the jam die."""

import pytest

from tests.rules.helpers import asked, cost, ids, next_turn, of_type
from tests.second_edition.helpers import BLANK, HIT, JAM, MISS, SUSTAINED, position, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

WATCHER = terminator(EAST, overwatch=True)
NO_EFFECT = (MISS, MISS, BLANK)


def watched(diagram="M....G", facing=WEST, **keys):
    return stealers_phase(diagram, M=WATCHER, G=genestealer(facing), **keys)


def shots(game, action):
    return len(of_type(play(game, action), "shot"))


@pytest.mark.rule("2e.overwatch")
def test_rulebook_example_one_dies_the_next_lives_and_hides_those_behind():
    others = {name: genestealer(NORTH) for name in "ABC"}
    game = stealers_phase("M.....\n#####A\n#####B\n#####C", M=WATCHER, **others)
    with dice(game, HIT, MISS, BLANK):
        play(game, "A move 5,0")
    with dice(game, *NO_EFFECT * 2):
        play(game, "B move 5,1", "B move 5,0", "B move 4,0")
    with dice(game):
        play(game, "C move 5,2", "C move 5,1", "C move 5,0")
    assert (ids(game), piece(game, "M")["overwatch"]) == (["M", "B", "C"], True)


@pytest.mark.rule("2e.overwatch")
@pytest.mark.parametrize("action", ["move 2,0", "turn north", "turn east", "open_door 2,1"])
def test_any_action_draws_a_shot_that_cannot_be_withheld_even_a_free_turn(action):
    game = watched("M..G\n##+#")
    with dice(game, HIT, MISS, BLANK):
        play(game, f"G {action}")
    assert (ids(game), asked(game)) == (["M"], ("stealers", "act"))


@pytest.mark.rule("2e.overwatch")
@pytest.mark.parametrize(
    ("diagram", "action", "expected"),
    [
        ("M" + "." * 12 + "G", "move 12,0", 1),
        ("M" + "." * 13 + "G", "move 13,0", 0),
        ("M./G", "close_door 2,0", 0),
        ("M.+G", "open_door 2,0", 1),
        ("M..G\n###.", "move 3,1", 0),
        ("M.\n.G", "move 0,1", 0),
    ],
    ids=["12", "13", "shuts a door", "opens one", "out of sight", "out of arc"],
)
def test_range_sight_and_arc_are_judged_once_the_action_is_done(diagram, action, expected):
    assert shots(watched(diagram), f"G {action}") == expected


@pytest.mark.rule("2e.overwatch")
def test_it_never_becomes_sustained_fire():
    game = watched()
    with dice(game, *[SUSTAINED, SUSTAINED, BLANK] * 3):
        play(game, "G move 4,0", "G move 3,0", "G move 2,0")
    assert piece(game, "G") is not None


@pytest.mark.rule("2e.overwatch", "2e.jam")
def test_a_second_watcher_fires_at_a_dead_target_and_may_jam():
    game = watched("M...G\nN....", N=WATCHER)
    with dice(game, HIT, MISS, BLANK, MISS, MISS, JAM):
        play(game, "G move 3,0")
    assert (ids(game), [piece(game, name)["jammed"] for name in "MN"]) == (
        ["M", "N"],
        [False, True],
    )


@pytest.mark.rule("2e.overwatch")
@pytest.mark.parametrize("action", ["move 1,0", "turn north", "shoot 1,1", "open_door 1,1"])
def test_any_action_of_his_own_ends_it(action):
    game = position("M.\n#+", M=terminator(EAST))
    play(game, "M overwatch")
    assert piece(game, "M")["overwatch"]
    play(game, f"M {action}")
    assert not piece(game, "M")["overwatch"]


@pytest.mark.rule("2e.overwatch")
@pytest.mark.parametrize("fist", [3, 4], ids=["tie", "win"])
def test_being_attacked_ends_it_before_he_can_fire(fist):
    game = watched("MG")
    with dice(game, 1, 2, 3, fist):
        play(game, "G assault 0,0")
    assert not piece(game, "M")["overwatch"]


@pytest.mark.rule("2e.overwatch")
def test_he_fires_on_a_comrades_attacker_but_only_after_the_blow():
    game = watched("M..G\n###N", SOUTH, N=terminator(NORTH))
    with dice(game, 6, 1, 1, 1, HIT, MISS, BLANK):
        play(game, "G assault 3,1")
    assert ids(game) == ["M"]


@pytest.mark.rule("2e.overwatch")
def test_he_fires_neither_at_a_marine_nor_at_a_blip_as_it_converts():
    game = position("M...+B\nN.####", M=WATCHER, N=terminator(EAST), B=blip())
    with dice(game):
        play(game, "N move 1,1", "end_turn", "B open_door 4,0", "g4 face west")
    assert ids(game) == ["M", "N", "g4"]


@pytest.mark.rule("2e.jam")
@pytest.mark.parametrize("third", range(1, 7))
def test_one_face_of_a_third_die_jams_and_a_double_does_not(third):
    game = watched()
    with dice(game, 2, 2, third):
        play(game, "G move 4,0")
    marine = piece(game, "M")
    assert (marine["jammed"], marine["overwatch"]) == (third == JAM, third != JAM)


@pytest.mark.rule("2e.jam")
def test_the_shot_that_jams_still_kills_and_is_his_last():
    game = watched("M..G.H", H=genestealer(WEST))
    with dice(game, HIT, MISS, JAM):
        play(game, "G move 2,0", "H move 4,0")
    assert ids(game) == ["M", "H"]


@pytest.mark.rule("2e.jam", "2e.record-keeping")
def test_a_jam_stays_from_turn_to_turn_until_a_point_clears_it():
    game = watched()
    with dice(game, MISS, MISS, JAM):
        play(game, "G move 4,0", "end_turn")
    next_turn(game)
    play(game, "M move 1,0")
    assert refusal(game, "M shoot 4,0") == refusal(game, "M overwatch") == "jammed"
    play(game, "M clear_jam")
    assert (piece(game, "M")["ap"], cost(game, "M shoot 4,0")) == (2, 1)
    assert "M overwatch" in legal(game)
