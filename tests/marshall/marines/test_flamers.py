"""The two flamers, and the fire that they leave."""

import pytest

from tests.marshall.marines.helpers import armed, position, rolling, stacks, unit
from tests.rules.helpers import asked, cost, doors, flames, ids, next_turn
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
    refusal,
    terminator,
)

fire = pytest.mark.rule("marshall.flames")
hand = pytest.mark.rule("marshall.weapon.hand-flamer")
heavy = pytest.mark.rule("marshall.weapon.heavy-flamer")
immolate = pytest.mark.rule("marshall.self-immolate")

HAND_FLAMER = armed(EAST, "hand-flamer", "power-fist")
HALL = ".....\nM....\n....."


def block(x, y):
    return {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}


def burst(at, corner, more=0):
    return [f"M flame {at}", f"M template {corner}", *[f"M extend_flame {at}"] * more, "pass"]


def with_a_survivor(diagram, corner="south_east", facing=WEST):
    """G has lived through a template whose corner is his square, and it is his phase."""
    game = position(diagram, M=flamer(EAST), G=genestealer(facing))
    x, y = piece(game, "G")["at"]
    rolling(game, [1], *burst(f"{x},{y}", corner), "end_turn")
    return game


@hand
def test_a_hand_flamer_fills_one_square_for_2_points_and_one_of_12_shots():
    game = position(HALL, M=HAND_FLAMER)
    rolling(game, [], "M flame 2,1", "pass")
    assert (flames(game), piece(game, "M")["ap"], piece(game, "M")["ammo"]) == ({(2, 1)}, 2, 11)


@hand
@heavy
@pytest.mark.parametrize("marine", [HAND_FLAMER, flamer(EAST)])
def test_the_target_must_be_in_sight_in_arc_and_within_12(marine):
    game = position("..#\nM" + "." * 13 + "\n###.", M=marine)
    assert "M flame 12,1" in legal(game)
    refused = [refusal(game, f"M flame {at}") for at in ("13,1", "0,0", "3,2")]
    assert refused == ["out_of_range", "out_of_arc", "out_of_sight"]


@hand
def test_an_empty_flamer_is_useless_and_the_last_shot_asks_nothing():
    game = position(HALL, M=HAND_FLAMER | {"ammo": 1})
    play(game, "M flame 2,1")
    assert (asked(game), refusal(game, "M flame 1,1")) == (("marines", "act"), "no_ammo")


@heavy
@pytest.mark.parametrize(
    ("corner", "x", "y"),
    [("north_east", 3, 0), ("south_east", 3, 1), ("south_west", 2, 1), ("north_west", 2, 0)],
)
def test_a_heavy_flamer_has_6_templates_of_two_by_two_laid_as_he_chooses(corner, x, y):
    game = position(HALL, M=flamer(EAST))
    play(game, *burst("3,1", corner))
    assert (flames(game), piece(game, "M")["ap"], piece(game, "M")["ammo"]) == (block(x, y), 2, 5)


@heavy
def test_the_template_reaches_a_13th_square_and_a_blip_that_he_cannot_see():
    game = position("M" + "." * 13 + "\n" + "#" * 13 + "B", M=flamer(EAST), B=blip(5))
    rolling(game, [2], *burst("12,0", "south_east"))
    assert (flames(game), ids(game)) == ({(12, 0), (13, 0), (13, 1)}, ["M"])


@heavy
def test_what_falls_on_a_wall_or_a_closed_door_is_wasted():
    game = position("M..+.", M=flamer(EAST))
    assert refusal(game, "M flame 3,0") == "door_in_the_way"
    play(game, *burst("2,0", "north_east"))
    assert (flames(game), doors(game)) == ({(2, 0)}, ["closed"])


@heavy
def test_it_does_not_leak_round_a_corner_that_is_shut():
    game = position("M..#\n###.", M=flamer(EAST))
    play(game, *burst("2,0", "south_east"))
    assert flames(game) == {(2, 0)}


@heavy
def test_he_can_be_caught_by_his_own_template():
    game = position("M.", M=flamer(EAST))
    rolling(game, [2], "M flame 1,0", "M template north_west")
    assert ids(game) == []


@fire
@pytest.mark.parametrize(("roll", "left"), [(1, "MG"), (2, "M")])
@pytest.mark.parametrize("bug", ["genestealer", "broodlord"])
def test_fire_kills_on_a_2_and_is_rolled_once_however_deep_the_stack(roll, left, bug):
    game = position("M.G", M=HAND_FLAMER, G=unit(bug, WEST))
    rolling(game, [roll], "M flame 2,0", "M extend_flame 2,0", "M extend_flame 2,0", "pass")
    assert (ids(game), stacks(game)) == (list(left), {(2, 0): 3})
    assert (piece(game, "M")["ap"], piece(game, "M")["ammo"]) == (2, 9)


@fire
def test_a_stack_goes_only_on_the_square_that_was_aimed_at():
    game = position(HALL, M=HAND_FLAMER)
    play(game, "M flame 2,1")
    assert legal(game) == {"M extend_flame 2,1", "pass"}


@fire
def test_one_template_of_a_stack_goes_at_the_end_of_each_turn():
    game = position(HALL, M=flamer(EAST))
    play(game, *burst("2,1", "south_east", more=1), "end_turn")
    assert stacks(game) == dict.fromkeys(block(2, 1), 2)
    play(game, "end_turn")
    assert (stacks(game), flames(game)) == (dict.fromkeys(block(2, 1), 1), block(2, 1))
    next_turn(game)
    assert flames(game) == set()


@fire
@pytest.mark.parametrize(
    ("at", "corner", "left"), [("2,2", "north_east", block(2, 1)), ("2,1", "north_east", set())]
)
def test_a_later_template_stacks_only_if_it_covers_the_same_squares(at, corner, left):
    game = position("#....\n#....\nM....", M=flamer(EAST))
    play(game, *burst("2,1", "south_east"))
    play(game, *burst(at, corner))
    next_turn(game)
    assert flames(game) == left


@fire
def test_a_small_template_within_a_large_one_is_no_stack():
    game = position("M...\nN...", M=flamer(EAST), N=HAND_FLAMER)
    play(game, *burst("2,0", "south_east"), "N flame 2,1", "pass")
    next_turn(game)
    assert flames(game) == set()


@fire
def test_one_who_is_in_the_flames_can_be_shot_but_nobody_behind_them():
    game = position(
        "N..GH\nM....", M=HAND_FLAMER, N=terminator(EAST), G=genestealer(WEST), H=genestealer(WEST)
    )
    rolling(game, [1, 6, 6], "M flame 3,0", "pass", "N shoot 3,0")
    assert (ids(game), refusal(game, "N shoot 4,0")) == (["M", "N", "H"], "out_of_sight")


@fire
def test_nobody_walks_into_fire_from_outside():
    game = position("M.G", M=HAND_FLAMER, G=genestealer(WEST))
    play(game, "M flame 1,0", "pass")
    assert refusal(game, "M move 1,0") == "on_fire"
    play(game, "end_turn")
    assert refusal(game, "G move 1,0") == "on_fire"


@fire
def test_a_survivor_with_a_way_out_may_take_only_that_and_rolls_nothing():
    game = with_a_survivor("M..G.")
    assert refusal(game, "G move 4,0") == "on_fire"
    rolling(game, [], "G move 2,0")


@fire
@pytest.mark.parametrize(("roll", "left"), [(1, "MG"), (2, "M")])
@pytest.mark.parametrize(
    "diagram", ["MG..", "MG.#\n.#.#"], ids=["a marine behind", "a way out round a corner"]
)
def test_with_no_way_out_he_may_step_through_the_fire_and_rolls_again(diagram, roll, left):
    game = with_a_survivor(diagram, "north_east", EAST)
    rolling(game, [roll], "G move 2,0")
    assert ids(game) == list(left)


@fire
def test_each_action_in_the_fire_is_another_roll():
    game = with_a_survivor("M..G.")
    rolling(game, [1, 2], "G turn north", "G turn east")
    assert ids(game) == ["M"]


@fire
def test_one_who_keeps_still_is_safe_even_in_a_fire_that_lasts():
    game = position("M.G", M=HAND_FLAMER, G=genestealer(WEST))
    rolling(game, [1], "M flame 2,0", "M extend_flame 2,0", "pass", *["end_turn"] * 4)
    assert ids(game) == ["M", "G"]


@fire
def test_a_step_and_its_shot_are_one_action_and_one_roll():
    game = position("MN.G", M=flamer(EAST), N=terminator(EAST), G=genestealer(WEST))
    rolling(game, [1], *burst("1,0", "north_east"))
    rolling(game, [1, 3, 4], "N move 2,0", "N shoot 3,0")
    rolling(game, [3, 4, 2], "N shoot 3,0")
    assert ids(game) == ["M", "G"]


@fire
@pytest.mark.rule("marshall.doors")
def test_flames_rush_into_a_doorway_that_they_overlap_and_shutting_it_changes_nothing():
    game = position("M..+G", M=flamer(EAST), G=genestealer(WEST))
    play(game, *burst("2,0", "north_east"), "end_turn", "G open_door 3,0")
    assert (flames(game), refusal(game, "G move 3,0")) == ({(2, 0), (3, 0)}, "on_fire")
    play(game, "G close_door 3,0", "G open_door 3,0")
    assert flames(game) == {(2, 0), (3, 0)}


@fire
@pytest.mark.rule("marshall.doors")
def test_they_do_not_pass_a_door_that_they_only_lie_beside():
    game = position("M..+G", M=HAND_FLAMER, G=genestealer(WEST))
    play(game, "M flame 2,0", "pass", "end_turn", "G open_door 3,0")
    assert flames(game) == {(2, 0)}


@immolate
def test_pulling_the_hose_costs_1_kills_him_and_stacks_all_his_fuel_on_his_square():
    game = position("MG", M=HAND_FLAMER | {"ammo": 7}, G=genestealer(WEST))
    assert cost(game, "M self_destruct") == 1
    rolling(game, [], "M self_destruct")
    assert (ids(game), stacks(game), flames(game)) == (["G"], {(0, 0): 7}, {(0, 0)})


@immolate
@heavy
def test_a_heavy_flamer_chooses_his_last_template_and_those_under_it_roll():
    game = position("HMG\n...", M=flamer(NORTH), G=genestealer(WEST), H=genestealer(EAST))
    rolling(game, [2], "M self_destruct", "M template south_east")
    assert (ids(game), stacks(game)) == (["H"], dict.fromkeys(block(1, 0), 6))


@immolate
def test_it_takes_a_flamer_with_fuel():
    game = position("MN", M=flamer(EAST, ammo=0), N=terminator(EAST))
    refused = refusal(game, "M self_destruct"), refusal(game, "N self_destruct")
    assert refused == ("no_ammo", "unit_cannot")
