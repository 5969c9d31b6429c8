"""Objects that take both hands, and reloads."""

import pytest

from tests.marshall.marines.helpers import (
    MISSILES,
    RELOAD,
    armed,
    bug_phase,
    item,
    position,
    rolling,
    stacks,
    techmarine,
    thing,
    unit,
)
from tests.rules.helpers import cost, flames, ids, next_turn, of_type
from tests.support import (
    EAST,
    WEST,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)

objects = pytest.mark.rule("marshall.objects")
reload = pytest.mark.rule("marshall.reload")

HAND_FLAMER = armed(EAST, "hand-flamer")


@objects
def test_it_is_taken_and_set_down_for_1_with_no_roll_on_his_own_square():
    game = position("M..", M=terminator(EAST), objects=[thing(at=[1, 0])])
    assert refusal(game, "M take box") == "not_underfoot"
    rolling(game, [], "M move 1,0", "M take box", "M move 2,0")
    assert (item(game)["carrier"], refusal(game, "M drop box 1,0")) == ("M", "not_underfoot")
    play(game, "M drop box 2,0")
    assert (item(game)["carrier"], item(game)["at"], piece(game, "M")["ap"]) == (None, [2, 0], 0)


@objects
def test_a_carrier_can_only_move_turn_or_be_rid_of_it():
    loads = [thing(carrier="M"), thing(name="other", at=[1, 0])]
    game = position(
        "NMG\n..+", M=terminator(EAST), N=terminator(EAST), G=genestealer(WEST), objects=loads
    )
    kinds = {action.split()[1] for action in legal(game, "M ")}
    assert kinds == {"move", "turn", "drop", "destroy_object"}
    assert refusal(game, "M open_door 2,1") == "hands_full"


@objects
def test_he_has_no_shot_on_the_move():
    game = position("M..G", M=terminator(EAST), G=genestealer(WEST), objects=[thing(carrier="M")])
    play(game, "M move 1,0")
    assert (refusal(game, "M shoot 3,0"), game.view(None)["free_shot"]) == ("hands_full", None)


@objects
def test_nobody_takes_it_out_of_his_hands():
    game = position("MT", M=terminator(EAST), T=techmarine(WEST), objects=[thing(carrier="M")])
    assert refusal(game, "T take box") == "carried"


@objects
def test_he_loses_a_fight_with_no_roll_and_it_stays_where_he_fell():
    game = bug_phase(
        "MG", M=sergeant(EAST), G=unit("termagaunt", WEST), objects=[thing(carrier="M")]
    )
    rolling(game, [], "G assault 0,0", "end_turn")
    assert (ids(game), item(game)["at"], item(game)["state"]) == (["G"], [0, 0], "in_play")


@objects
def test_bugs_neither_handle_nor_attack_objects():
    loads = [thing(RELOAD, at=[1, 0]), thing(name="other", at=[0, 0])]
    game = bug_phase("W.", W=unit("warrior", EAST), objects=loads)
    attempts = ["W take other", "W shoot_object box", "W assault_object box"]
    assert {refusal(game, action) for action in attempts} == {"unit_cannot"}


@objects
def test_a_holder_destroys_it_with_no_roll():
    game = position("M", M=terminator(EAST), objects=[thing(at=[0, 0])])
    assert refusal(game, "M destroy_object box") == "not_carrying"
    rolling(game, [], "M take box", "M destroy_object box")
    assert (ids(game), item(game)["state"], flames(game)) == (["M"], "destroyed", set())


@objects
def test_what_is_no_reload_is_safe_from_attack_and_from_fire():
    game = position("M.\nN.", M=HAND_FLAMER, N=terminator(EAST), objects=[thing(at=[1, 1])])
    refused = {refusal(game, "N shoot_object box"), refusal(game, "N assault_object box")}
    rolling(game, [], "M flame 1,1", "pass")
    assert (refused, item(game)["state"]) == ({"not_a_reload"}, "in_play")


@objects
@pytest.mark.parametrize(
    ("marine", "actions", "miss", "hit"),
    [
        (terminator(EAST), ["M shoot_object box"], [5, 5], [1, 6]),
        (armed(EAST, "cyclone"), ["M shoot_object box"], [1], [2]),
        (terminator(EAST), ["M assault_object box"], [5], [6]),
        (HAND_FLAMER, ["M flame 1,0", "pass"], [1], [2]),
    ],
)
def test_a_reload_falls_to_the_usual_roll_and_leaves_12_flames(marine, actions, miss, hit):
    game = position("M.", M=marine, objects=[thing(RELOAD, at=[1, 0])])
    rolling(game, miss, *actions)
    assert item(game)["state"] == "in_play"
    game = position("M.", M=marine, objects=[thing(RELOAD, at=[1, 0])])
    rolling(game, hit, *actions)
    fired = int(marine is HAND_FLAMER)
    assert (item(game)["state"], stacks(game)) == ("destroyed", {(1, 0): 12 + fired})


@objects
def test_whoever_stands_on_it_does_not_hide_it_and_dies_with_it():
    game = position(
        "M.Y", M=terminator(EAST), Y=unit("hive-tyrant", WEST), objects=[thing(RELOAD, at=[2, 0])]
    )
    rolling(game, [6, 1], "M shoot_object box")
    assert ids(game) == ["M"]


@objects
def test_it_must_be_in_sight():
    game = position(
        "MG.", M=terminator(EAST), G=genestealer(WEST), objects=[thing(RELOAD, at=[2, 0])]
    )
    refused = refusal(game, "M shoot_object box"), refusal(game, "M assault_object box")
    assert refused == ("out_of_sight", "not_in_front")


@objects
@pytest.mark.rule("marshall.sustain", "marshall.move-shoot")
def test_it_can_be_shot_on_the_move_and_with_sustained_fire():
    game = position("M...", M=terminator(EAST), objects=[thing(RELOAD, at=[3, 0])])
    events = rolling(game, [1, 2] * 4, "M move 1,0", *["M shoot_object box"] * 4)
    assert [event["needed"] for event in of_type(events, "object_attacked")] == [6, 6, 5, 4]


@objects
@pytest.mark.rule("marshall.weapon.assault-cannon")
def test_sustained_fire_at_it_can_blow_a_cannon_up():
    game = position("M..", M=armed(EAST, "assault-cannon"), objects=[thing(RELOAD, at=[2, 0])])
    rolling(game, [1, 1, 1], "M shoot_object box")
    odds = game.preview("M shoot_object box")
    assert (odds["kill"], odds["killed"]) == pytest.approx((1 - 1 / 2**3, 6 / 6**3))
    rolling(game, [1, 1, 1], "M shoot_object box")
    assert (ids(game), item(game)["state"]) == ([], "in_play")


@objects
def test_fire_at_it_and_at_the_bug_on_it_are_separate_runs():
    game = position(
        "M.G", M=terminator(EAST), G=genestealer(WEST), objects=[thing(RELOAD, at=[2, 0])]
    )
    events = rolling(game, [1, 2] * 3, "M shoot 2,0", "M shoot_object box", "M shoot 2,0")
    assert [event["needed"] for event in events if "needed" in event] == [6, 6, 6]


@objects
def test_missiles_explode_as_a_spore_mine_does_and_spare_no_biovore():
    game = position(
        "DV.\nAMB",
        M=terminator(EAST),
        V=unit("biovore", WEST),
        **{name: genestealer(WEST) for name in "ABD"},
        objects=[thing(MISSILES, carrier="M")],
    )
    rolling(game, [4, 3, 6], "M destroy_object box")
    assert (ids(game), flames(game)) == (["A", "D"], set())


@objects
def test_one_reload_sets_off_the_next():
    loads = [thing(MISSILES, at=[2, 0]), thing(RELOAD, "next", at=[3, 0])]
    game = position("M...", M=terminator(EAST), objects=loads)
    rolling(game, [6, 1, 4], "M shoot_object box")
    assert (item(game, "next")["state"], stacks(game)) == ("destroyed", {(3, 0): 12})


@objects
@pytest.mark.parametrize(("roll", "left", "state"), [(3, "M", "in_play"), (4, "", "destroyed")])
@pytest.mark.parametrize("place", [{"carrier": "M"}, {"at": [0, 0]}])
def test_a_spore_mine_can_destroy_a_reload_whether_held_or_not(place, roll, left, state):
    game = bug_phase(
        "MS", M=terminator(EAST), S=unit("spore-mine", WEST), objects=[thing(RELOAD, **place)]
    )
    rolling(game, [1, roll], "S detonate")
    assert (ids(game), item(game)["state"]) == (list(left), state)


@objects
def test_a_reload_that_is_put_into_a_fire_is_rolled_for():
    game = position("M.T", M=HAND_FLAMER, T=techmarine(WEST), objects=[thing(RELOAD, carrier="T")])
    rolling(game, [2], "M flame 1,0", "pass", "T drop box 1,0")
    assert item(game)["state"] == "destroyed"


@objects
def test_so_is_one_that_is_lifted_into_it_but_not_one_that_lay_in_it():
    reloads = [thing(RELOAD, at=[3, 0]), thing(RELOAD, "near", at=[2, 0])]
    game = position("M.T.", M=HAND_FLAMER, T=techmarine(WEST), objects=reloads)
    rolling(game, [1, 1], "M flame 2,0", "pass")
    rolling(game, [1, 1], "T take near", "T drop near 2,0")  # only he rolls, for acting in fire
    assert game.preview("T take box")["killed"] == pytest.approx(1 - 1 / 6 / 6)
    rolling(game, [2, 1], "T take box")  # its flames then reach the other reload
    assert (item(game)["state"], ids(game)) == ("destroyed", ["M"])


@reload
@pytest.mark.parametrize(
    ("weapon", "kind", "full"),
    [("hand-flamer", RELOAD, 12), ("heavy-flamer", RELOAD, 6), ("cyclone", MISSILES, 12)],
)
def test_for_4_a_held_reload_fills_the_gun_and_what_was_left_is_lost(weapon, kind, full):
    game = position("M", M=armed(EAST, weapon, ammo=2), objects=[thing(kind, at=[0, 0])])
    assert refusal(game, "M reload") == "no_reload"
    play(game, "M take box")
    assert refusal(game, "M reload") == "not_enough_points"
    next_turn(game)
    assert cost(game, "M reload") == 4
    play(game, "M reload")
    assert (piece(game, "M")["ammo"], item(game)["state"]) == (full, "used")


@reload
@pytest.mark.parametrize(
    ("marine", "kind", "code"),
    [
        (flamer(EAST, ammo=0), MISSILES, "no_reload"),
        (armed(EAST, "cyclone", ammo=0), RELOAD, "no_reload"),
        (flamer(EAST, ammo=0), None, "no_reload"),
        (flamer(EAST), RELOAD, "already_loaded"),
        (terminator(EAST), RELOAD, "unit_cannot"),
    ],
)
def test_it_must_fit_a_gun_that_needs_it(marine, kind, code):
    assert refusal(position("M", M=marine, objects=[thing(kind, carrier="M")]), "M reload") == code


@objects
@pytest.mark.parametrize(("goes_to", "at_the_bug"), [("4,0", {"M shoot 4,0"}), ("5,1", set())])
def test_the_shot_of_a_reacting_step_may_be_at_a_reload(goes_to, at_the_bug):
    reloads = [thing(RELOAD, at=[3, 0]), thing(name="relic", at=[2, 0])]
    diagram = ".M...G\n#####."
    game = bug_phase(diagram, M=sergeant(EAST), G=genestealer(WEST), cp=2, objects=reloads)
    play(game, f"G move {goes_to}", "M move 0,0")
    assert legal(game) == {"M shoot_object box", "pass"} | at_the_bug
    rolling(game, [6, 1], "M shoot_object box")
    assert (item(game)["state"], game.to_act) == ("destroyed", "stealers")
