"""The Librarian's psi points and powers. His axe is with the melee weapons."""

import pytest

from tests.marshall.marines.helpers import (
    RELOAD,
    bug_phase,
    librarian,
    position,
    rolling,
    thing,
    unit,
)
from tests.rules.helpers import asked, flames, ids, next_turn, of_type, pending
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
    sergeant,
    terminator,
)

time = pytest.mark.rule("marshall.psi.time")
command = pytest.mark.rule("marshall.psi.command")
barrier = pytest.mark.rule("marshall.psi.barrier")
storm = pytest.mark.rule("marshall.psi.storm")


def new_turn(diagram="LS", **keys):
    game = bug_phase(diagram, **{"L": librarian(EAST), "S": sergeant(EAST), **keys})
    play(game, "end_turn")
    return game


def psi(game, name="L"):
    return piece(game, name)["psi"]


def seconds(game):
    return game.view(None)["timer"]["seconds"]


def points(game):
    return [pool["drawn"] for pool in game.view(None)["command_points"].values()]


def barriers(game):
    return game.view(None)["barriers"]


@pytest.mark.rule("marshall.unit.librarian")
def test_he_has_20_points_that_never_come_back():
    game = position("L.", L=librarian(EAST))
    assert (psi(game), piece(game, "L")["weapons"]) == (20, ["storm-bolter", "force-axe"])
    play(game, "L barrier 1,0", "end_turn", "end_turn", "pass")
    assert (psi(game), asked(game)) == (18, ("marines", "act"))


@pytest.mark.rule("marshall.unit.librarian")
def test_with_no_points_he_is_asked_nothing_and_nobody_else_has_powers():
    game = new_turn("LS.G", L=librarian(EAST, psi=0), G=genestealer(WEST))
    assert asked(game) == ("marines", "act")
    assert {refusal(game, "S storm 3,0"), refusal(game, "S barrier 2,0")} == {"unit_cannot"}


@time
def test_one_point_buys_one_minute_before_the_timer_starts_and_for_one_turn():
    game = new_turn()
    play(game, "pass")
    assert (legal(game), game.view(None)["timer"]["running"]) == ({"L buy_time", "pass"}, False)
    play(game, "L buy_time")
    assert (seconds(game), psi(game)) == (120 + 30 + 60, 19)
    assert refusal(game, "L buy_time") == "wrong_decision"
    play(game, "end_turn", "end_turn", "pass", "pass")
    assert (seconds(game), psi(game), asked(game)) == (120 + 30, 19, ("marines", "act"))


@time
def test_each_librarian_may_buy_a_minute():
    game = new_turn("LSK", K=librarian(EAST))
    play(game, "pass", "pass", "L buy_time", "K buy_time")
    assert (seconds(game), psi(game), psi(game, "K")) == (120 + 30 + 120, 19, 19)


@command
@pytest.mark.parametrize("bonus", [1, 3])
def test_up_to_3_points_are_added_before_the_roll(bonus):
    rolls = set()
    for seed in range(40):
        game = new_turn(seed=seed)
        assert (asked(game), points(game)) == (("marines", "inspire"), [0])
        play(game, f"L inspire {bonus}")
        rolls.update(points(game))
    assert (rolls, psi(game)) == ({face + bonus for face in range(1, 7)}, 20 - bonus)


@command
@pytest.mark.parametrize(("has", "most"), [(20, 3), (2, 2)])
def test_he_adds_no_more_than_3_or_than_he_has(has, most):
    game = new_turn(L=librarian(EAST, psi=has))
    assert legal(game) == {"pass", *(f"L inspire {n}" for n in range(1, most + 1))}
    assert refusal(game, f"L inspire {most + 1}") == "wrong_number"


@command
def test_two_librarians_share_the_limit_of_3_which_is_new_each_turn():
    game = new_turn("LSK", K=librarian(EAST))
    play(game, "L inspire 2")
    assert legal(game) == {"K inspire 1", "pass"}
    play(game, "K inspire 1", "pass", "pass")
    next_turn(game)
    assert "L inspire 3" in legal(game)


@command
def test_it_is_for_his_own_squad_which_needs_its_leader():
    squads = {"L": librarian(EAST, squad="red"), "S": sergeant(EAST, squad="blue")}
    assert asked(new_turn(**squads)) == ("marines", "buy_time")
    for seed in range(10):
        game = new_turn("LSR", **squads, R=sergeant(EAST, squad="red"), seed=seed)
        play(game, "L inspire 3")
        pools = game.view(None)["command_points"]
        assert pools["red"]["drawn"] >= 4
        assert pools["blue"]["drawn"] <= 6


@barrier
def test_a_barrier_costs_2_points_and_2_psi_and_reaches_12_squares_unseen():
    game = position("L+" + "." * 12, L=librarian(WEST))
    assert refusal(game, "L barrier 13,0") == "out_of_range"
    play(game, "L barrier 12,0")
    assert (barriers(game), psi(game), piece(game, "L")["ap"]) == ([[12, 0]], 18, 2)


@barrier
def test_it_needs_an_empty_square_and_the_points():
    game = position("LG+..", L=librarian(EAST, psi=3), G=genestealer(WEST))
    play(game, "L barrier 3,0")
    refused = [refusal(game, f"L barrier {x},0") for x in range(1, 5)]
    assert refused == ["occupied", "door_in_the_way", "barrier_in_the_way", "not_enough_psi"]


@barrier
def test_neither_side_enters_it_or_shoots_through_it_until_the_turn_ends():
    game = position("L.W", L=librarian(EAST, psi=2), W=unit("warrior", WEST))
    play(game, "L barrier 1,0")
    assert {refusal(game, "L move 1,0"), refusal(game, "L shoot 2,0")} == {"barrier_in_the_way"}
    play(game, "end_turn")
    assert {refusal(game, "W move 1,0"), refusal(game, "W shoot 0,0")} == {"barrier_in_the_way"}
    play(game, "end_turn")
    assert barriers(game) == []
    assert {"L move 1,0", "L shoot 2,0"} <= legal(game)


@barrier
def test_overwatch_does_not_fire_through_it():
    game = position("L...G", L=librarian(EAST), G=genestealer(WEST))
    rolling(game, [], "L barrier 1,0", "L overwatch", "end_turn", "G move 3,0")
    assert piece(game, "L")["overwatch"]


@barrier
def test_a_shot_does_not_slip_between_it_and_a_model():
    game = position("L..\nN..\n..G", L=librarian(EAST), N=terminator(EAST), G=genestealer(WEST))
    assert "L shoot 2,2" in legal(game)
    play(game, "L barrier 1,0")
    assert refusal(game, "L shoot 2,2") == "barrier_in_the_way"


@barrier
def test_flames_go_neither_through_it_nor_into_it():
    game = position("LM...", L=librarian(EAST), M=flamer(EAST))
    play(game, "L barrier 3,0")
    assert {refusal(game, "M flame 3,0"), refusal(game, "M flame 4,0")} == {"barrier_in_the_way"}
    play(game, "M flame 2,0", "M template north_east", "pass")
    assert flames(game) == {(2, 0)}


@barrier
def test_a_blip_is_seen_through_it():
    game = position("L.B", L=librarian(WEST), B=blip())
    events = play(game, "L barrier 1,0", "L turn east")
    assert [event["piece"] for event in of_type(events, "converted")] == ["B"]


@storm
@pytest.mark.parametrize(("roll", "left"), [(1, "LG"), (2, "L")])
@pytest.mark.parametrize("bug", ["genestealer", "hormagaunt", "termagaunt"])
def test_a_storm_costs_3_points_and_3_psi_and_kills_on_a_2_unseen(roll, left, bug):
    game = position("L+....G", L=librarian(WEST), G=unit(bug, WEST))
    rolling(game, [roll], "L storm 6,0")
    assert (ids(game), psi(game), piece(game, "L")["ap"]) == (list(left), 17, 1)


@storm
def test_it_needs_an_enemy_within_6_squares_and_the_points():
    game = position("LN.....G", L=librarian(EAST), N=terminator(EAST), G=genestealer(WEST))
    refused = [refusal(game, f"L storm {x},0") for x in (1, 2, 7)]
    assert refused == ["no_enemy", "no_enemy", "out_of_range"]
    game = position("LG", L=librarian(EAST, psi=2), G=genestealer(WEST))
    assert refusal(game, "L storm 1,0") == "not_enough_psi"


@storm
@pytest.mark.parametrize(
    "bug",
    [
        *("warrior", "broodlord", "lictor", "patriarch"),
        *("hive-tyrant", "tyrant-guard", "biovore", "spore-mine"),
    ],
)
def test_the_other_bugs_are_immune(bug):
    game = position("L.G", L=librarian(EAST), G=unit(bug, WEST))
    assert refusal(game, "L storm 2,0") == "immune"


@storm
def test_any_blip_dies_whole_and_is_shown_only_if_it_dies():
    game = position("L+B", L=librarian(EAST), B=blip(hides="hive-tyrant"), cp=2)
    assert "hive-tyrant" not in str(
        [rolling(game, [1], "L storm 2,0"), game.view("marines")["pieces"]]
    )
    (death,) = of_type(rolling(game, [2], "L storm 2,0"), "killed")
    assert (ids(game), death["hides"]) == (["L"], "hive-tyrant")


@storm
def test_it_can_answer_a_bug_that_he_sees_outside_his_arc():
    game = bug_phase("L\n.\n.\nG", L=librarian(EAST), G=genestealer(NORTH), cp=3)
    play(game, "G move 0,2")
    assert pending(game)["targets"] == ["G"]
    rolling(game, [2], "L storm 0,2")
    assert ids(game) == ["L"]


@barrier
def test_a_door_does_not_close_through_it():
    game = position("L/.", L=librarian(EAST))
    assert "L close_door 1,0" in legal(game)
    play(game, "L barrier 1,0")
    assert refusal(game, "L close_door 1,0") == "barrier_in_the_way"


@barrier
def test_a_reload_inside_it_can_be_neither_shot_nor_struck():
    game = position("L..", L=librarian(EAST), objects=[thing(RELOAD, at=[1, 0])])
    attacks = {"L shoot_object box", "L assault_object box"}
    assert attacks <= legal(game)
    play(game, "L barrier 1,0")
    assert {refusal(game, attack) for attack in attacks} == {"barrier_in_the_way"}
