"""Overwatch and jams."""

import pytest

from tests.marshall.marines.helpers import bug_phase, gun, needed, position, rolling
from tests.rules.helpers import asked, ids, next_turn
from tests.support import EAST, NORTH, WEST, genestealer, legal, piece, play, refusal, terminator

overwatch = pytest.mark.rule("marshall.overwatch")
jam = pytest.mark.rule("marshall.jam", "marshall.weapon.storm-bolter")

WATCHER = terminator(EAST, overwatch=True)


def watched(diagram="M....G", **keys):
    return bug_phase(diagram, **{"M": WATCHER, "G": genestealer(WEST), **keys})


@overwatch
def test_it_costs_2_and_lasts_through_the_bug_phase():
    game = position("M", M=terminator(EAST))
    play(game, "M overwatch")
    assert piece(game, "M")["ap"] == 2
    play(game, "end_turn")
    assert gun(game) == ["overwatch"]
    play(game, "end_turn")
    assert gun(game) == []


@overwatch
def test_he_must_fire_at_each_action_and_never_gains_a_bonus():
    game = watched()
    events = rolling(game, [5, 4, 5, 4, 1, 6], "G move 4,0", "G move 3,0", "G turn east")
    assert (needed(events), ids(game), gun(game)) == ([6, 6, 6], ["M"], ["overwatch"])


@overwatch
@pytest.mark.rule("marshall.weapon.storm-bolter")
def test_it_reaches_12_squares():
    game = watched("M" + "." * 13 + "G")
    rolling(game, [], "G move 13,0")
    assert needed(rolling(game, [1, 2], "G move 12,0")) == [6]


@overwatch
def test_it_covers_only_the_fire_arc():
    game = watched("M.\n..\n..\n.G", G=genestealer(NORTH))
    rolling(game, [], "G move 1,2")
    assert needed(rolling(game, [1, 2], "G move 1,1")) == [6]


@overwatch
def test_a_second_watcher_rolls_and_may_jam_even_if_the_first_has_hit():
    game = watched("M...G\nN....", N=WATCHER)
    rolling(game, [6, 1, 2, 2], "G move 3,0")
    assert (ids(game), gun(game), gun(game, "N")) == (["M", "N"], ["overwatch"], ["jammed"])


@overwatch
def test_he_fires_at_a_friend_who_steps_into_his_arc():
    game = position("M..\n##F", M=WATCHER, F=terminator(NORTH))
    rolling(game, [6, 1], "F move 2,0")
    assert ids(game) == ["M"]


@overwatch
def test_standing_down_is_free_and_does_not_end_the_friends_activation():
    game = position("M..\n##F\n##.", M=WATCHER, F=terminator(NORTH, at=[2, 1]))
    rolling(game, [], "F turn east", "M cancel_overwatch", "F turn north", "F move 2,0")
    assert (gun(game), piece(game, "M")["ap"], piece(game, "F")["ap"]) == ([], 4, 1)


@overwatch
def test_with_the_option_he_may_stand_down_before_any_shot():
    game = watched(options={"hold_fire": True})
    rolling(game, [], "G move 4,0")
    assert (asked(game), legal(game)) == (("marines", "hold_fire"), {"M cancel_overwatch", "pass"})
    rolling(game, [1, 2], "pass")
    rolling(game, [], "G move 3,0", "M cancel_overwatch", "G move 2,0")
    assert (gun(game), asked(game)) == ([], ("stealers", "act"))


@overwatch
def test_being_attacked_ends_it_before_he_can_fire():
    game = watched("MG")
    rolling(game, [3, 1, 1, 3], "G assault 0,0")
    assert (ids(game), gun(game)) == (["M", "G"], [])


@overwatch
def test_any_action_of_his_own_ends_it():
    game = watched(cp=1)
    rolling(game, [1, 2, 1, 2], "G move 4,0", "M shoot 4,0", "G move 3,0")
    assert gun(game) == []


@jam
@pytest.mark.parametrize(("face", "left"), [(1, "MG"), (5, "MG"), (6, "M")])
def test_a_double_jams_the_gun_and_ends_overwatch_but_still_hits(face, left):
    game = watched()
    rolling(game, [face, face], "G move 4,0")
    assert (ids(game), gun(game)) == (list(left), ["jammed"])


@jam
def test_an_aimed_shot_never_jams():
    game = position("M.G", M=terminator(EAST), G=genestealer(WEST))
    rolling(game, [2, 2], "M shoot 2,0")
    assert gun(game) == []


@jam
def test_a_jam_stays_until_1_point_is_spent_and_overwatch_must_then_be_set_again():
    game = position("M..G", M=terminator(EAST, jammed=True), G=genestealer(WEST))
    next_turn(game)
    play(game, "M move 1,0")
    assert {refusal(game, "M shoot 3,0"), refusal(game, "M overwatch")} == {"jammed"}
    play(game, "M clear_jam")
    assert (gun(game), piece(game, "M")["ap"]) == ([], 2)


@jam
def test_it_can_be_cleared_as_a_reaction():
    game = watched(cp=1)
    rolling(game, [2, 2], "G move 4,0", "M clear_jam", "G move 3,0")
    assert gun(game) == []
