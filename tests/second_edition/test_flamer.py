"""The heavy flamer: chains of markers, the wall of fire that they leave, and reloads."""

import pytest

from tests.rules.helpers import asked, cost, doors, flames, ids, next_turn
from tests.second_edition.helpers import BURNS, SURVIVES, position, stacks
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)


def facing_east(diagram, load=None, **keys):
    stealers = {name: genestealer(WEST) for name in "GHI" if name in diagram}
    return position(diagram, F=flamer(EAST, **(load or {})), **stealers, **keys)


def chain(game, first, *others):
    play(game, f"F flame {first}", *(f"F extend_flame {square}" for square in others))
    if game.decision == "extend_flame":
        play(game, "pass")


def next_squares(game):
    return {text.split()[-1] for text in legal(game, "F extend_flame")}


def survivor(diagram, **keys):
    """The Stealers' phase, with G at 2,0 in a fire that was stacked twice."""
    game = facing_east(diagram, **keys)
    with dice(game, SURVIVES, SURVIVES):
        chain(game, "2,0", "2,0")
        play(game, "end_turn")
    return game


@pytest.mark.rule("2e.flamer")
def test_a_shot_burns_one_square_even_of_his_own_section_for_one_of_12_markers():
    game = facing_east("F...")
    assert piece(game, "F")["ammo"] == 12
    chain(game, "1,0")
    assert (flames(game), piece(game, "F")["ammo"], piece(game, "F")["ap"]) == ({(1, 0)}, 11, 2)


@pytest.mark.rule("2e.flamer")
def test_its_victim_lives_only_on_a_6():
    dead = []
    for roll in range(1, 7):
        game = facing_east("F.G")
        with dice(game, roll):
            chain(game, "2,0")
        dead.append(piece(game, "G") is None)
    assert dead == [True] * 5 + [False]


@pytest.mark.rule("2e.flamer")
def test_it_reaches_12_squares_that_he_can_see():
    game = facing_east("F" + "." * 13 + "\n######.")
    assert "F flame 12,0" in legal(game)
    assert refusal(game, "F flame 13,0") == "out_of_range"
    assert refusal(game, "F flame 6,1") == "out_of_sight"


@pytest.mark.rule("2e.flamer")
@pytest.mark.parametrize(("facing", "action"), [(EAST, "F move 1,0"), (NORTH, "F turn east")])
def test_it_is_fired_neither_on_the_move_nor_on_overwatch(facing, action):
    game = position("F...", F=flamer(facing))
    assert refusal(game, "F overwatch") == "unit_cannot"
    play(game, action)
    assert cost(game, "F flame 3,0") == 2


@pytest.mark.rule("2e.flamer")
def test_it_burns_a_marine_as_it_would_a_genestealer():
    game = facing_east("F.M", M=terminator(EAST))
    with dice(game, BURNS):
        chain(game, "2,0")
    assert ids(game) == ["F"]


@pytest.mark.rule("2e.flame-chain")
def test_rulebook_example_four_markers_kill_three_in_one_shot():
    game = facing_east("F.GH.I")
    with dice(game, BURNS, BURNS, BURNS):
        play(game, "F flame 2,0", "F extend_flame 3,0")
        assert asked(game) == ("marines", "extend_flame")
        assert refusal(game, "F extend_flame 5,0") == "not_adjacent"
        play(game, "F extend_flame 4,0", "F extend_flame 5,0", "pass")
    assert (ids(game), piece(game, "F")["ap"], piece(game, "F")["ammo"]) == (["F"], 2, 8)
    assert flames(game) == {(2, 0), (3, 0), (4, 0), (5, 0)}


@pytest.mark.rule("2e.flame-chain")
def test_each_marker_lies_beside_the_last_and_in_his_arc():
    game = facing_east("F...\n....\n....")
    play(game, "F flame 1,1")
    assert next_squares(game) == {"1,0", "2,0", "1,1", "2,1", "2,2"}
    play(game, "F extend_flame 2,0", "F extend_flame 3,0")
    assert next_squares(game) == {"2,0", "3,0", "2,1", "3,1"}


@pytest.mark.rule("2e.flame-chain")
def test_a_chain_stops_at_12_squares():
    game = facing_east("F" + "." * 13)
    play(game, "F flame 12,0")
    assert refusal(game, "F extend_flame 13,0") == "out_of_range"


@pytest.mark.rule("2e.flame-chain")
def test_a_whole_tank_may_go_in_one_shot():
    game = facing_east("F" + "." * 12)
    play(game, "F flame 1,0", *(f"F extend_flame {x},0" for x in range(2, 13)))
    assert (game.decision, len(flames(game)), piece(game, "F")["ap"]) == ("act", 12, 2)
    assert refusal(game, "F flame 1,0") == "no_ammo"


@pytest.mark.rule("2e.flame-chain", "2e.flame-stack")
@pytest.mark.parametrize(("second", "choices"), [(SURVIVES, {"1,0"}), (BURNS, {"1,0", "3,0"})])
def test_rulebook_example_a_survivor_hides_what_is_beyond_and_gets_one_more_marker(second, choices):
    game = facing_east("F.G.")
    with dice(game, SURVIVES, second):
        play(game, "F flame 2,0")
        assert next_squares(game) == {"1,0", "2,0"}
        play(game, "F extend_flame 2,0")
    assert next_squares(game) == choices


@pytest.mark.rule("2e.flame-chain", "2e.convert-forced")
def test_a_kill_reveals_a_blip_whose_models_keep_off_the_markers_and_burn_next():
    game = facing_east("F.GB.", B=blip(3))
    with dice(game, BURNS, BURNS):
        play(game, "F flame 2,0")
        assert legal(game) == {"place 4,0"}
        play(game, "place 4,0", "g4 face east", "g5 face east", "F extend_flame 3,0", "pass")
    assert ids(game) == ["F", "g5"]


@pytest.mark.rule("2e.flame-stack")
def test_a_square_takes_two_markers_at_most_by_any_route():
    game = facing_east("F...")
    play(game, "F flame 2,0", "F extend_flame 3,0", "F extend_flame 2,0")
    assert refusal(game, "F extend_flame 2,0") == "stack_full"
    play(game, "F extend_flame 1,0")
    assert refusal(game, "F extend_flame 2,0") == "stack_full"
    assert (stacks(game), piece(game, "F")["ammo"]) == ({(1, 0): 1, (2, 0): 2, (3, 0): 1}, 8)


@pytest.mark.rule("2e.flame-block")
def test_once_the_shot_ends_nothing_is_seen_or_flamed_through_the_fire_or_flamed_in_it():
    game = facing_east("F....")
    play(game, "F flame 2,0")
    assert [4, 0] in game.sight("F")["visible"]
    play(game, "pass")
    assert [3, 0] not in game.sight("F")["visible"]
    assert legal(game, "F flame") == {"F flame 1,0"}


@pytest.mark.rule("2e.flame-block")
def test_a_bolter_cannot_shoot_into_the_fire_or_beyond_it():
    game = facing_east("F..G.\nM...H", M=terminator(EAST))
    assert legal(game, "M shoot") == {"M shoot 3,0", "M shoot 4,1"}
    with dice(game, SURVIVES):
        chain(game, "3,1", "3,0")
    assert refusal(game, "M shoot 3,0") == "on_fire"
    assert refusal(game, "M shoot 4,1") == "out_of_sight"


@pytest.mark.rule("2e.flame-block")
def test_nobody_steps_into_fire():
    game = facing_east("F.G\n#+B", B=blip())
    chain(game, "1,0", "1,0")
    assert refusal(game, "F move 1,0") == "on_fire"
    play(game, "end_turn", "B open_door 1,1")
    assert refusal(game, "G move 1,0") == refusal(game, "B move 1,0") == "on_fire"


@pytest.mark.rule("2e.flame-block", "2e.flame-survivor")
def test_not_even_a_survivor_steps_into_more_fire():
    game = facing_east("F.G")
    with dice(game, SURVIVES, SURVIVES):
        chain(game, "1,0", "1,0", "2,0", "2,0")
    play(game, "end_turn")
    assert refusal(game, "G move 1,0") == "on_fire"


@pytest.mark.rule("2e.flame-survivor")
def test_a_survivor_that_leaves_the_fire_is_safe():
    game = survivor("F.G")
    with dice(game):
        play(game, "G move 1,0", "end_turn")
    assert ids(game) == ["F", "G"]


@pytest.mark.rule("2e.flame-survivor")
@pytest.mark.parametrize(("roll", "left"), [(BURNS, ["F"]), (SURVIVES, ["F", "G"])])
def test_one_that_stays_rolls_once_more_as_its_phase_ends(roll, left):
    game = survivor("F.G")
    with dice(game):
        play(game, "G turn north")
    with dice(game, roll):
        play(game, "end_turn")
    assert ids(game) == left


@pytest.mark.rule("2e.flame-survivor", "2e.record-keeping")
def test_a_single_marker_has_gone_before_its_survivor_must_move():
    game = facing_east("F.G")
    with dice(game, SURVIVES):
        chain(game, "2,0")
        next_turn(game)
    assert ids(game) == ["F", "G"]


@pytest.mark.rule("2e.record-keeping", "2e.convert-forced")
def test_a_dying_fire_reveals_a_blip_whose_models_wait_for_their_own_phase():
    game = facing_east("F...\n###B", B=blip())
    chain(game, "2,0", "2,0")
    play(game, "end_turn", "B move 3,0", "end_turn", "g3 face west")
    assert (asked(game), piece(game, "g3")["ap"]) == (("marines", "act"), 0)


@pytest.mark.rule("2e.flame-door", "2e.doors")
def test_no_marker_goes_on_a_closed_door_and_no_fire_follows_when_it_opens():
    game = facing_east("F.+G")
    assert refusal(game, "F flame 2,0") == "door_in_the_way"
    play(game, "F flame 1,0")
    assert next_squares(game) == {"1,0"}
    play(game, "F extend_flame 1,0", "end_turn")
    assert doors(game) == ["closed"]
    play(game, "G open_door 2,0")
    assert flames(game) == {(1, 0)}


@pytest.mark.rule("2e.flame-door")
def test_a_marker_holds_a_door_open_while_it_burns():
    game = facing_east("F/G")
    chain(game, "1,0", "1,0")
    assert refusal(game, "F close_door 1,0") == "on_fire"
    play(game, "end_turn")
    assert refusal(game, "G close_door 1,0") == "on_fire"
    play(game, "end_turn", "F close_door 1,0")
    assert doors(game) == ["closed"]


@pytest.mark.rule("2e.reload")
@pytest.mark.parametrize("ammo", [0, 2])
def test_his_one_reload_takes_four_points_and_wastes_what_was_left(ammo):
    game = facing_east("F..#G", {"ammo": ammo})
    play(game, "F reload")
    assert [piece(game, "F")[key] for key in ("ammo", "ap", "reloads")] == [12, 0, 0]
    next_turn(game)
    chain(game, "2,0")
    assert refusal(game, "F reload") == "no_reload"


@pytest.mark.rule("2e.reload")
@pytest.mark.parametrize(("cp", "is_legal"), [(0, False), (1, True)])
def test_the_four_points_are_spent_at_once_and_may_include_command_points(cp, is_legal):
    game = facing_east("F.", {"ammo": 0}, cp=cp)
    play(game, "F move 1,0")
    assert ("F reload" in legal(game)) == is_legal


@pytest.mark.rule("2e.reload")
@pytest.mark.parametrize(
    ("load", "option", "expected"), [({}, 0, 0), ({}, 3, 3), ({"reloads": 2}, 0, 2)]
)
def test_an_option_or_the_mission_may_change_the_number_of_reloads(load, option, expected):
    game = facing_east("F.", load, options={"spare_loads": option})
    assert piece(game, "F")["reloads"] == expected
