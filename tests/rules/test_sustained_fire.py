"""Each miss at one target lowers the score needed, until the run is broken."""

import pytest

from tests.rules.helpers import of_type
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    genestealer,
    piece,
    play,
    position,
    terminator,
)


def firing_range(**keys):
    return position(
        """
        #+...H
        M....G
        N....#
        """,
        M=terminator(EAST),
        N=terminator(EAST),
        G=genestealer(WEST),
        H=genestealer(WEST),
        cp=6,
        **keys,
    )


def miss(game, action="M shoot 5,1"):
    """Returns the score that the shot needed."""
    with dice(game, 1, 2):
        (shot,) = of_type(play(game, action), "shot")
    return shot["needed"]


def test_the_score_falls_from_6_to_3_and_no_further():
    game = firing_range()
    assert [miss(game) for _ in range(6)] == [6, 5, 4, 3, 3, 3]


@pytest.mark.parametrize(("misses", "score"), [(1, 5), (2, 4), (3, 3)])
def test_the_lowered_score_kills_and_one_less_does_not(misses, score):
    for roll, killed in ((score, True), (score - 1, False)):
        game = firing_range()
        for _ in range(misses):
            miss(game)
        with dice(game, 1, roll):
            play(game, "M shoot 5,1")
        assert (piece(game, "G") is None) == killed


def test_a_run_works_on_a_door():
    game = firing_range()
    assert [miss(game, "M shoot 1,0") for _ in range(3)] == [6, 5, 4]


def test_changing_target_starts_again():
    game = firing_range()
    assert [miss(game, f"M shoot 5,{y}") for y in (1, 1, 0, 1)] == [6, 5, 6, 6]


@pytest.mark.parametrize(
    "actions",
    [("M open_door 1,0",), ("M turn north", "M turn east"), ("M overwatch",), ("N turn south",)],
    ids=["door", "turning", "overwatch", "another activation"],
)
def test_another_action_or_another_activation_ends_the_run(actions):
    game = firing_range()
    miss(game)
    play(game, *actions)
    assert miss(game) == 6


def test_attacking_ends_the_run():
    game = position("MG", M=terminator(EAST), G=genestealer(WEST))
    miss(game, "M shoot 1,0")
    with dice(game, 3, 3, 2, 1):
        play(game, "M assault 1,0")
    assert miss(game, "M shoot 1,0") == 6


def test_a_free_shot_has_no_bonus_and_starts_no_run():
    game = firing_range()
    miss(game)
    play(game, "M move 1,1")
    assert [miss(game) for _ in range(3)] == [6, 6, 5]


def test_another_marines_commanded_step_and_free_shot_keep_the_run():
    game = firing_range()
    miss(game)
    play(game, "N move 1,2 cp")
    assert miss(game, "N shoot 5,1") == 6
    assert miss(game) == 5


def test_a_run_begun_with_command_points_survives_the_marines_own_activation():
    game = firing_range()
    assert [miss(game, "M shoot 5,1 cp"), miss(game)] == [6, 5]


def test_a_run_ends_with_the_phase_and_a_new_one_follows_a_moving_target():
    game = firing_range()
    miss(game)
    play(game, "end_turn")
    needed = []
    for x in (4, 3, 2):
        play(game, f"G move {x},1")
        needed.append(miss(game, f"M shoot {x},1"))
    assert needed == [6, 5, 4]
    play(game, "end_turn")
    assert miss(game, "M shoot 2,1") == 6


def test_passing_defending_and_facing_keep_the_run():
    game = position(
        "M..G\nH###",
        M=terminator(EAST),
        G=genestealer(WEST),
        H=genestealer(NORTH),
        turn_of="stealers",
        cp=3,
    )
    play(game, "G move 2,0")
    miss(game, "M shoot 2,0")
    play(game, "G move 1,0", "pass")
    with dice(game, 1, 1, 1, 1):
        play(game, "H assault 0,0", "M face east")
    assert miss(game, "M shoot 1,0") == 5


def test_a_new_model_on_a_dead_targets_square_is_a_new_target():
    game = position("M.GB", M=terminator(EAST), G=genestealer(WEST), B=blip(2))
    miss(game, "M shoot 2,0")
    with dice(game, 5, 1):
        play(game, "M shoot 2,0", "place 2,0", "g4 face west", "g5 face west")
    assert miss(game, "M shoot 2,0") == 6


def test_a_new_target_gets_none_of_the_old_runs_shots():
    game = firing_range()
    assert [miss(game, f"M shoot 5,{y}") for y in (1, 1, 0, 0)] == [6, 5, 6, 5]


def test_the_view_shows_a_run_until_its_door_has_fallen():
    game = firing_range()
    miss(game, "M shoot 1,0")
    assert piece(game, "M")["sustained"] == {"target": None, "at": [1, 0], "shots": 1}
    with dice(game, 5, 1):
        play(game, "M shoot 1,0")
    assert "sustained" not in piece(game, "M")
