"""Overwatch and jams, with the answers of the FAQ."""

import itertools

import pytest

from tests.bible.helpers import (
    ap,
    corridor,
    end_phases,
    gun,
    needed,
    points_left,
    position,
    rolling,
    stealer_turn,
)
from tests.rules.helpers import asked, cost, ids, of_type
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    flamer,
    genestealer,
    legal,
    play,
    terminator,
)

# Cover of a hole and of a shaft is in terrain/, and the other side's in test_both_sides.py.
pytestmark = pytest.mark.rule("bible.overwatch")
jam = pytest.mark.rule("bible.jam")


def watcher(facing=EAST):
    return terminator(facing, overwatch=True)


def test_it_costs_2_and_lasts_until_the_stealers_turn_is_over():
    game = position("M.", M=terminator(EAST))
    play(game, "M overwatch")
    assert ap(game) == 2
    end_phases(game, 1)
    assert gun(game) == ["overwatch"]
    end_phases(game, 1)
    assert gun(game) == []


def test_a_flamer_cannot_watch():
    assert legal(position("M.", M=flamer(EAST)), "M overwatch") == set()


def test_each_action_draws_a_free_shot_that_is_never_sustained():
    game = stealer_turn("M....G", M=watcher(), G=genestealer(WEST))
    assert needed(rolling(game, [3, 5] * 3, "G move 4,0", "G move 3,0", "G move 2,0")) == [6] * 3
    rolling(game, [2, 6], "G move 1,0")
    assert (ids(game), gun(game), points_left(game)) == (["M"], ["overwatch"], 0)


@pytest.mark.parametrize(("to", "roll"), [(12, [1, 2]), (13, [])])
def test_it_reaches_12_squares(to, roll):
    game = stealer_turn(corridor(to + 1), M=watcher(), G=genestealer(WEST))
    assert len(needed(rolling(game, roll, f"G move {to},0"))) == bool(roll)


def test_it_covers_only_the_fire_arc():
    game = stealer_turn("M...G", M=watcher(NORTH), G=genestealer(WEST))
    assert needed(play(game, "G move 3,0")) == []


def test_any_action_of_his_own_ends_it():
    game = position("M.", M=terminator(EAST))
    play(game, "M overwatch", "M move 1,0")
    assert gun(game) == []


def test_he_may_give_it_up_for_nothing():
    game = stealer_turn("M...G", M=watcher(NORTH), G=genestealer(WEST), cp=1)
    play(game, "G move 3,0", "M cancel_overwatch")
    assert (gun(game), points_left(game), asked(game)) == ([], 1, ("marines", "react"))


def test_an_assault_ends_the_defenders_overwatch_and_draws_that_of_his_brothers():
    game = stealer_turn("MG\n..\n.N", M=watcher(), N=watcher(NORTH), G=genestealer(WEST))
    events = rolling(game, [4, 1, 1, 4, 1, 2], "G assault 0,0")
    assert [shot["piece"] for shot in of_type(events, "shot")] == ["N"]
    assert (ids(game), gun(game)) == (["M", "N", "G"], [])


def test_a_free_turn_draws_a_shot_which_a_sidestep_saves():
    for actions, shots in [(["G move 2,0", "G turn west"], 2), (["G move 2,0"], 1)]:
        facing = NORTH if shots == 2 else WEST
        game = stealer_turn("M..\n##G", M=watcher(), G=genestealer(facing))
        assert len(needed(rolling(game, [1, 2] * shots, *actions))) == shots


def test_a_genestealer_that_opens_a_door_is_shot_at():
    game = stealer_turn("M.+G", M=watcher(), G=genestealer(WEST))
    rolling(game, [6, 1], "G open_door 2,0")
    assert ids(game) == ["M"]


def test_a_blip_crosses_unseen_behind_a_genestealer():
    game = stealer_turn("####B\nM.G..\n####.", M=watcher(), G=genestealer(WEST), B=blip())
    rolling(game, [], "B move 4,1", "B move 4,2")
    assert ids(game) == ["M", "G", "B"]


def test_a_forced_conversion_draws_no_shot_until_a_new_model_acts():
    game = stealer_turn("M..G.B.", M=watcher(), G=genestealer(NORTH), B=blip(1))
    rolling(game, [6, 2], "G turn west")
    new = ids(game)[-1]
    rolling(game, [], f"{new} face west")
    assert needed(rolling(game, [1, 2], f"{new} move 4,0")) == [6]


@jam
def test_only_a_double_jams_and_a_double_6_kills_first():
    for roll in itertools.combinations_with_replacement(range(1, 7), 2):
        game = stealer_turn("M..G", M=watcher(), G=genestealer(WEST))
        rolling(game, roll, "G move 2,0")
        assert gun(game) == ["jammed" if roll[0] == roll[1] else "overwatch"]
        assert ("G" in ids(game)) == (6 not in roll)


@jam
def test_the_example_in_which_both_watchers_roll_and_jam_though_the_first_kills():
    game = stealer_turn("M...G\nN....", M=watcher(), N=watcher(), G=genestealer(WEST))
    rolling(game, [6, 6, 3, 3], "G move 3,0")
    assert (ids(game), gun(game), gun(game, "N")) == (["M", "N"], ["jammed"], ["jammed"])


@jam
def test_a_jam_stops_all_fire_across_turns_until_he_clears_it_for_1():
    game = stealer_turn("M...G", M=watcher(), G=genestealer(WEST))
    rolling(game, [2, 2], "G move 3,0", "G move 2,0")
    end_phases(game, 1)
    assert legal(game, "M shoot") | legal(game, "M overwatch") == set()
    assert cost(game, "M clear_jam") == 1
    play(game, "M clear_jam")
    assert (gun(game), "M shoot 2,0" in legal(game)) == ([], True)


@jam
def test_aimed_fire_never_jams():
    game = position("M..G", M=terminator(EAST), G=genestealer(SOUTH))
    rolling(game, [2, 2], "M shoot 3,0")
    assert gun(game) == []


def test_he_may_react_after_his_own_shot_and_so_loses_it():
    game = stealer_turn("M...G", M=watcher(), G=genestealer(WEST), cp=1)
    rolling(game, [1, 2], "G move 3,0")
    assert needed(rolling(game, [1, 2], "M shoot 3,0")) == [6]
    assert gun(game) == []


def test_it_fires_at_nothing_when_a_door_is_shut():
    game = stealer_turn("M./G", M=watcher(), G=genestealer(WEST))
    assert needed(rolling(game, [], "G close_door 2,0")) == []
    assert gun(game) == ["overwatch"]
