"""The endings and the route of The Long Way Down."""

import hulkcore
from hulkcore.content import document
from tests.bible.missions.helpers import climb, model, on_board, turn, wait_out, walk
from tests.marshall.missions.helpers import march
from tests.missions.helpers import ending
from tests.support import EAST, NORTH, SOUTH, WEST, dice, piece, play

NAME = "the-long-way-down"
LAST_TURN = 16
IN_THE_REAR = {"X": model("terminator", (0, 3, 1), EAST), "Y": model("terminator", (1, 3, 1), EAST)}
BY_THE_CHUTE = {name: model("terminator", (26, y), NORTH) for y, name in enumerate("ABC", start=3)}


def blast(game, name, square):
    with dice(game, 6, 1):
        march(game, name, f"shoot {square}")


def leave(game):
    blast(game, "A", "26,2")
    for steps, name in enumerate("ABC", start=1):
        assert ending(game) is None
        walk(game, name, north=steps)


def test_one_marine_can_wreck_both_lifts_and_get_out_in_time_with_no_command_points():
    game = on_board(NAME, M=model("terminator", (4, 5, 1), EAST), **IN_THE_REAR)
    march(game, "M", "move 5,4,1")
    walk(game, "M", east=13)
    march(game, "M", "turn north", "open_door 18,3,1")
    blast(game, "M", "18,2,1")
    walk(game, "M", south=5)
    march(game, "M", "move 19,10,1")
    climb(game, "M", (19, 10), SOUTH)
    march(game, "M", "move 20,11", "move 20,12", "open_door 20,13")
    blast(game, "M", "20,14")
    walk(game, "M", north=2, east=6, south=4)
    blast(game, "M", "26,15")
    walk(game, "M", south=1)
    lifts = [each["state"] for each in game.view(None)["terrain"] if each["kind"] == "lift"]
    assert (lifts, piece(game, "M"), ending(game)) == (["destroyed"] * 2, None, None)
    assert turn(game) < LAST_TURN


def test_the_third_marine_out_wins_once_both_lifts_are_wrecked():
    game = on_board(
        NAME,
        opened=[(18, 3, 1), (20, 13)],
        U=model("terminator", (18, 4, 1), NORTH),
        L=model("terminator", (20, 12), SOUTH),
        **BY_THE_CHUTE,
    )
    blast(game, "U", "18,2,1")
    blast(game, "L", "20,14")
    leave(game)
    assert ending(game) == ("marines", "escaped")


def test_the_stealers_win_if_all_leave_while_a_lift_works():
    game = on_board(NAME, **BY_THE_CHUTE)
    leave(game)
    assert ending(game) == ("stealers", "lift_left_working")


def test_the_stealers_win_by_killing_the_third_last_marine():
    game = on_board(
        NAME,
        turn_of="stealers",
        M=model("terminator", (15, 5), EAST),
        G=model("genestealer", (16, 5), WEST),
        **IN_THE_REAR,
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 15,5")
    assert ending(game) == ("stealers", "too_few_left")


def test_the_stealers_win_when_time_is_up():
    assert wait_out(on_board(NAME, **BY_THE_CHUTE), LAST_TURN) == ("stealers", "too_late")


def test_the_three_missions_have_every_kind_of_terrain_between_them():
    three = list(map(hulkcore.load_mission, ["cold-sleep", "bad-air", NAME]))
    kinds = {feature.kind for mission in three for feature in document.features(mission)}
    assert kinds == {"ladder", "pitfall", "crate", "rubble", "tank", "shaft", "chute", "lift"}
