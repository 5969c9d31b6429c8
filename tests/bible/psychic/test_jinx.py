"""Jinx."""

import pytest

from tests.bible.helpers import rolling, scores, unit
from tests.bible.psychic.helpers import decline, end_turns, stealer_table, table
from tests.rules.helpers import doors, of_type
from tests.support import EAST, flamer, legal, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.card.jinx")

OVER_T = [("jinx", 1, 0)]


@pytest.mark.parametrize(
    ("model", "action"),
    [
        (terminator(EAST), "T shoot 4,0"),
        (flamer(EAST), "T flame 4,0"),
        (flamer(EAST), "T fire 4,0 heavy-flamer-burst"),
        (flamer(EAST), "T self_destruct"),
    ],
)
def test_no_weapon_in_it_fires(model, action):
    assert action in legal(table("#T..G#M", "#aabb#c", T=model))
    assert refusal(table("#T..G#M", "#aabb#c", T=model, markers=OVER_T), action) == "jinxed"


def test_a_step_in_it_brings_no_shot():
    game = table("MT..G", "aaabb", markers=OVER_T)
    play(game, "T move 2,0")
    assert legal(game, "T shoot") == set()


def test_overwatch_in_it_does_not_fire():
    game = stealer_table("MT..G", "aaabb", T=terminator(EAST, overwatch=True), markers=OVER_T)
    assert of_type(rolling(game, [], "G move 3,0"), "shot") == []


def test_one_outside_shoots_into_it_and_through_it():
    for diagram, square in [("MTG.", "2,0"), ("MT.G", "3,0")]:
        assert f"T shoot {square}" in legal(table(diagram, "aabc", markers=[("jinx", 2, 0)]))


@pytest.mark.parametrize(("door", "action"), [("+", "open_door"), ("/", "close_door")])
def test_its_doors_neither_open_nor_close(door, action):
    game = table(f"M{door}.", "abb", markers=OVER_T)
    assert refusal(game, f"M {action} 1,0") == "jinxed"
    assert f"M {action} 1,0" in legal(table(f"M{door}.", "abb", markers=[("jinx", 0, 0)]))


def test_a_force_weapon_and_powers_work_in_it():
    game = table("MG", marines=["miasma-3", "speed"], markers=OVER_T)
    events = rolling(game, [2, 1, 1, 1], "M assault 1,0", "play miasma-3", "pass")
    assert scores(events + decline(game, "parry")) == (2 + 1 + 3, 1)
    assert "M cast speed 0,0" in legal(game)


def test_a_nemesis_weapon_does_not_fire_after_a_tie():
    game = table("MG", M=unit("grey-knight", EAST), markers=OVER_T)
    events = rolling(game, [3, 4, 1, 1], "M assault 1,0", "pass")
    assert (scores(events), of_type(events, "riposted")) == ((4, 4), [])


@pytest.mark.parametrize(("marked", "state"), [([], "closed"), (OVER_T, "open")])
def test_a_lifts_door_does_not_shut_itself(marked, state):
    game = table("M/.", "abb", lifts=[{"squares": [[2, 0]], "door": [1, 0]}], markers=marked)
    end_turns(game, 2)
    assert doors(game) == [state]
