"""The Tarantula turret, and the Techmarine's control of it."""

import copy

import pytest

from tests.marshall.marines.helpers import (
    bug_phase,
    gun,
    needed,
    position,
    rolling,
    scores,
    tarantula,
    techmarine,
    unit,
)
from tests.rules.helpers import asked, doors, ids, losses, next_turn, of_type
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)

control = pytest.mark.rule("marshall.tech.turret")
turret = pytest.mark.rule("marshall.unit.tarantula")
bolters = pytest.mark.rule("marshall.weapon.heavy-bolter")


def guarded(diagram="R.....G", **keys):
    return bug_phase(diagram, **{"R": tarantula(EAST), "G": genestealer(WEST), **keys})


def manned(diagram, **keys):
    return position(diagram, **{"T": techmarine(WEST), "R": tarantula(EAST), **keys})


@control
def test_for_4_and_once_in_a_mission_he_sets_it_up_beside_him_facing_as_he_likes():
    game = position(".T..\n+N##", T=techmarine(EAST), N=terminator(EAST))
    assert legal(game, "T deploy_turret") == {"T deploy_turret 0,0", "T deploy_turret 2,0"}
    play(game, "T deploy_turret 0,0")
    name = ids(game)[-1]
    assert legal(game) == {f"{name} face {facing}" for facing in (NORTH, EAST, SOUTH, WEST)}
    play(game, f"{name} face south")
    shown = piece(game, name)
    assert (shown["unit"], shown["at"], shown["facing"]) == ("tarantula", [0, 0], SOUTH)
    assert (gun(game, name), piece(game, "T")["ap"]) == (["overwatch"], 0)
    next_turn(game)
    assert refusal(game, "T deploy_turret 2,0") == "already_used"


@control
def test_for_1_he_turns_it_any_way_from_8_squares_unseen():
    game = manned("T+......R")
    assert refusal(game, "T turn_turret east") == "already_facing"
    play(game, "T turn_turret west")
    assert (piece(game, "R")["facing"], gun(game, "R")) == (WEST, ["overwatch"])
    assert (piece(game, "T")["ap"], asked(game)) == (3, ("marines", "act"))


@control
def test_from_9_squares_he_can_do_nothing():
    game = manned("T........R.G", G=genestealer(WEST))
    refused = {refusal(game, "T turn_turret west"), refusal(game, "T fire_turret 11,0")}
    assert refused == {"no_turret"}


@control
def test_with_several_in_reach_he_chooses_which_to_turn():
    game = manned("TRQP......F", Q=tarantula(WEST), P=tarantula(NORTH), F=tarantula(EAST))
    play(game, "T turn_turret north")
    game = copy.deepcopy(game)
    assert (asked(game), legal(game)) == (("marines", "face"), {"R face north", "Q face north"})
    assert refusal(game, "Q face south") == "wrong_facing"
    play(game, "Q face north")
    assert [piece(game, name)["facing"] for name in "RQ"] == [EAST, NORTH]


@control
@bolters
def test_for_1_he_fires_four_dice_for_a_6_with_no_bonus_and_no_jam():
    game = manned("T+......R.G", G=genestealer(WEST))
    events = rolling(game, [5] * 8 + [1, 1, 1, 6], *["T fire_turret 10,0"] * 3)
    assert (needed(events), ids(game), gun(game, "R")) == ([6] * 3, ["T", "R"], ["overwatch"])
    assert piece(game, "T")["ap"] == 1


@control
@bolters
def test_he_fires_it_only_into_its_own_arc_and_to_12_squares():
    bugs = {name: genestealer(WEST) for name in "ABC"}
    game = manned("TR" + "." * 11 + "A\n#C" + "." * 12 + "\n##" + "." * 12 + "B", **bugs)
    assert legal(game, "T fire_turret") == {"T fire_turret 13,0"}
    refused = [refusal(game, f"T fire_turret {at}") for at in ("14,2", "1,1")]
    assert refused == ["out_of_range", "out_of_arc"]


@control
def test_he_fires_whichever_can_bear_at_a_door_too():
    game = manned("TRQ.+", R=tarantula(NORTH), Q=tarantula(EAST))
    (shot,) = of_type(rolling(game, [1, 1, 6, 1], "T fire_turret 4,0"), "shot")
    assert (shot["piece"], doors(game)) == ("Q", ["destroyed"])


@control
def test_of_two_that_can_bear_he_fires_the_one_with_more_working_guns():
    game = guarded("R....G\nQ.....\nT.....", Q=tarantula(EAST), T=techmarine(EAST), cp=1)
    rolling(game, [2, 2, 1, 2, 1, 2, 1, 2], "G move 4,0")
    (shot,) = of_type(rolling(game, [1, 2, 3, 4], "T fire_turret 4,0"), "shot")
    assert shot["piece"] == "Q"


def test_a_turret_that_house_rules_let_run_out_uses_a_round_a_gun_when_he_fires_it():
    belts = {"weapons": {"heavy-bolter": {"ammo": 3}}}
    game = manned("TR..G", G=genestealer(WEST), house_rules=belts)
    events = rolling(game, [1] * 8, *["T fire_turret 4,0"] * 2)
    assert [shot["ammo"] for shot in of_type(events, "shot")] == [1, 0]
    assert (piece(game, "R")["ammo"], refusal(game, "T fire_turret 4,0")) == (0, "no_ammo")


@control
def test_a_jammed_gun_is_lost_to_him_too():
    game = guarded("R....G\nT.....", T=techmarine(EAST), cp=2)
    rolling(game, [2, 2, 1, 2], "G move 4,0")
    rolling(game, [1, 2], "T fire_turret 4,0")
    rolling(game, [3, 3], "G move 3,0")
    assert refusal(game, "T fire_turret 3,0") == "turret_jammed"


@turret
@bolters
@pytest.mark.parametrize("roll", [[6, 1, 1, 2], [1, 2, 1, 6]])
def test_both_guns_fire_at_a_bug_within_12_squares(roll):
    game = guarded("R" + "." * 13 + "G")
    rolling(game, [], "G move 13,0")
    rolling(game, [5, 4, 5, 4], "G move 12,0")
    rolling(game, roll, "G move 11,0")
    assert ids(game) == ["R"]


@bolters
def test_each_gun_loses_a_die_against_the_bullet_proof():
    game = guarded(G=unit("tyrant-guard", WEST))
    rolling(game, [5, 5], "G move 5,0")
    assert gun(game, "R") == ["overwatch"]


@turret
def test_the_guns_jam_apart_and_clear_themselves_at_the_end_of_the_turn():
    game = guarded()
    rolling(game, [1, 2, 3, 3], "G move 5,0")
    rolling(game, [1, 2, 4, 4], "G move 4,0", "G move 3,0")
    rolling(game, [], "G move 2,0")
    assert gun(game, "R") == ["jammed"]
    play(game, "end_turn")
    assert gun(game, "R") == ["overwatch"]
    rolling(game, [1, 2, 1, 2], "end_turn", "G move 1,0")


@turret
def test_a_single_jam_is_cleared_too():
    game = guarded()
    rolling(game, [3, 3, 1, 2], "G move 5,0", "end_turn", "end_turn")
    assert len(needed(rolling(game, [1, 2, 1, 2], "G move 4,0"))) == 2


@turret
def test_it_takes_no_action_even_with_command_points():
    game = position("R.G\nS..", R=tarantula(EAST), S=sergeant(EAST), G=genestealer(WEST), cp=6)
    assert (legal(game, "R "), piece(game, "R")["ap"]) == (set(), 0)
    game = guarded(cp=6)
    rolling(game, [2, 2, 3, 3], "G move 5,0")
    assert asked(game) == ("stealers", "act")


@turret
def test_it_ignores_friends_and_stays_on_overwatch():
    game = position("R..\n##F", R=tarantula(EAST), F=terminator(NORTH))
    rolling(game, [], "F move 2,0")
    next_turn(game)
    assert gun(game, "R") == ["overwatch"]


@turret
@pytest.mark.parametrize("best", [2, 3])
def test_in_a_fight_it_scores_3_never_wins_and_fires_at_its_attacker(best):
    game = guarded("RG")
    events = rolling(game, [best, 1, 1, 1, 2, 1, 2], "G assault 0,0")
    assert (scores(events), ids(game), gun(game, "R")) == ((best, 3), ["R", "G"], ["overwatch"])


@turret
def test_it_does_not_turn_to_an_attacker_and_falls_to_a_4_as_no_casualty():
    game = guarded("RG", R=tarantula(WEST))
    rolling(game, [3, 1, 1, 4, 1, 1], "G assault 0,0", "G assault 0,0")
    assert (ids(game), losses(game, "marines")) == (["G"], 0)


@turret
def test_events_tell_one_jammed_gun_from_a_jammed_turret():
    game = guarded()
    events = rolling(game, [3, 3, 1, 2], "G move 5,0")
    assert [event["jams"] for event in of_type(events, "barrel_jammed")] == [1]
    assert (of_type(events, "jammed"), piece(game, "R")["jammed"]) == ([], False)
    events = rolling(game, [4, 4], "G move 4,0")
    assert (len(of_type(events, "jammed")), of_type(events, "barrel_jammed")) == (1, [])


@turret
def test_an_event_tells_that_a_new_one_is_on_overwatch():
    events = play(position("T..", T=techmarine(EAST)), "T deploy_turret 1,0")
    (placed,) = of_type(events, "placed")
    assert [event["piece"] for event in of_type(events, "overwatch_set")] == [placed["piece"]]
