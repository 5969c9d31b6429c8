"""The endings, the routes and the psykers of The Choir."""

import pytest

import hulkcore
from tests.bible.missions.helpers import model, on_board, turn, wait_out, walk
from tests.missions.helpers import ending
from tests.support import EAST, WEST, dice, play

NAME = "the-choir"
LAST_TURN = 10


def singer(x, y=7):
    return model("hybrid-psyker", (x, y), WEST)


@pytest.mark.parametrize("name", [NAME, "the-reliquary"])
def test_both_sides_play_cards_unless_told_otherwise(name):
    assert hulkcore.Game(name, seed=1).view(None)["psychic"]["hands"].keys() == {
        "marines",
        "stealers",
    }
    assert "psychic" not in hulkcore.Game(name, options={"psychic_cards": False}).view(None)


@pytest.mark.parametrize(
    ("start", "legs"),
    [
        ((4, 6), [{"east": 2, "south": 1}, {"east": 15}]),
        ((4, 6), [{"east": 2, "north": 3}, {"east": 16, "south": 3}]),
        ((4, 8), [{"east": 2, "south": 3}, {"east": 16, "north": 3}]),
    ],
)
def test_the_nave_and_both_aisles_lead_to_the_chapel_in_time(start, legs):
    game = on_board(NAME, M=model("terminator", start, EAST), H=singer(27))
    for leg in legs:
        walk(game, "M", **leg)
    assert turn(game) < LAST_TURN


def test_the_last_psyker_s_death_wins_whatever_else_lives():
    game = on_board(
        NAME,
        M=model("terminator", (21, 7), EAST),
        H=singer(23),
        K=singer(24),
        G=model("genestealer", (27, 7), WEST),
    )
    for square in ("23,7", "24,7"):
        assert ending(game) is None
        with dice(game, 6, 5):
            play(game, f"M shoot {square}")
        while game.decision in ("aura", "react"):
            play(game, "pass")
    assert ending(game) == ("marines", "choir_silenced")


def test_the_stealers_win_by_killing_the_last_marine():
    game = on_board(
        NAME,
        turn_of="stealers",
        M=model("terminator", (9, 7), WEST),
        G=model("genestealer", (10, 7), WEST),
        H=singer(27),
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 9,7")
    assert ending(game) == ("stealers", "wiped_out")


def test_the_stealers_win_when_time_is_up():
    game = on_board(NAME, M=model("terminator", (0, 6), EAST), H=singer(27))
    assert wait_out(game, LAST_TURN) == ("stealers", "too_late")
